package career

import (
	"maps"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/feature/crafts"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

// deepestRecipe ends a search among recipes whose parts are made from one another.
const deepestRecipe = 3

// maker comes by things: from a shop, from a spot, or from a recipe.
type maker struct {
	*player
	plan    tactics.Plan
	rules   crafts.Rules
	recipes map[def.ItemID]*crafts.Recipe
	spots   map[def.ItemID][]spot
}

// spot is somewhere to gather, and when it will have regrown for this player.
type spot struct {
	crafts.Spot
	room    *entity.Room
	readyAt def.Ticks
}

func newMaker(p *player, plan tactics.Plan) *maker {
	m := &maker{player: p, plan: plan, recipes: map[def.ItemID]*crafts.Recipe{}, spots: map[def.ItemID][]spot{}}
	rules, on := p.world.Rules.Extra[string(crafts.Section)].(*crafts.Rules)
	if !on || p.world.Rules.Off("make") {
		return m
	}
	m.rules = *rules
	for _, area := range p.world.Defs.Extended {
		if recipes, ok := area.Extra[string(crafts.Recipes)].(*map[def.ItemID]*crafts.Recipe); ok {
			maps.Copy(m.recipes, *recipes)
		}
	}
	for _, d := range p.world.Defs.RoomOrder {
		if spots, ok := d.Extra[string(crafts.Spots)].(*[]crafts.Spot); ok {
			for _, s := range *spots {
				m.spots[s.Item] = append(m.spots[s.Item], spot{Spot: s, room: p.world.Room(d.ID)})
			}
		}
	}
	return m
}

// has counts what the player carries of a kind, apart from what came free.
func (m *maker) has(id def.ItemID) int {
	return len(lists.Filter(m.me.Pack, func(it *entity.Item) bool { return it.Def.ID == id && !it.State().Worthless }))
}

// canGet reports whether the player knows a way to have some of a kind.
func (m *maker) canGet(id def.ItemID, count int, routes routes, depth int) bool {
	return m.has(id) >= count || m.sellerOf(id, routes) != nil || m.spotFor(id, routes) != nil || m.canMake(id, routes, depth)
}

func (m *maker) canMake(id def.ItemID, routes routes, depth int) bool {
	r := m.recipes[id]
	if r == nil || depth >= deepestRecipe || m.craftSkill() < r.Skill || r.Fee > m.me.Player.Coin()+m.me.Player.Bank() {
		return false
	}
	for part, count := range r.Parts {
		if !m.canGet(part, count, routes, depth+1) {
			return false
		}
	}
	return len(r.At) == 0 || slices.ContainsFunc(r.At, func(id def.RoomID) bool { return routes.reach(m.world.Room(id)) })
}

// craftSkill is the level that recipes ask for.
func (m *maker) craftSkill() (best int) {
	for _, skill := range m.rules.Skills {
		best = max(best, int(m.me.Level(skill)))
	}
	return best
}

func (m *maker) sellerOf(id def.ItemID, routes routes) *stall {
	i := slices.IndexFunc(m.atlas.stalls, func(s stall) bool { return slices.Contains(s.Sells, id) && routes.reach(s.room) })
	if i < 0 {
		return nil
	}
	return &m.atlas.stalls[i]
}

// spotFor is the nearest unwatched spot that has a kind now, or nil.
func (m *maker) spotFor(id def.ItemID, routes routes) (nearest *spot) {
	for i := range m.spots[id] {
		s := &m.spots[id][i]
		if s.readyAt <= m.world.Now && m.canVisit(*s, routes) && (nearest == nil || routes.legs[s.room].time < routes.legs[nearest.room].time) {
			nearest = s
		}
	}
	return nearest
}

func (m *maker) canVisit(s spot, routes routes) bool {
	return routes.reach(s.room) && len(m.atlas.watchers[s.room]) == 0
}

// get reports whether the player ends with enough of a kind.
func (m *maker) get(id def.ItemID, count, depth int) bool {
	for m.has(id) < count {
		had, routes := m.has(id), m.explore(m.me.Room, nil)
		switch s := m.spotFor(id, routes); {
		case m.sellerOf(id, routes) != nil:
			m.makeRoomFor(id)
			m.draw(2 * m.world.Defs.Items[id].Value)
			m.buy(func(d *def.Item) float64 { return formula.Truth(d.ID == id) })
		case s != nil:
			m.gather(s)
			continue // another spot may have more
		case m.canMake(id, routes, depth):
			m.make(id, depth)
		}
		if m.has(id) == had {
			return false
		}
	}
	return true
}

// makeRoomFor gives up a remedy, if a kind needs a quickslot and there is none.
func (m *maker) makeRoomFor(id def.ItemID) {
	if spare := m.best(remedy); spare != nil && m.world.Defs.Items[id].Consumable() && gear.Consumables(m.me) >= m.me.Quickslots() {
		m.do("drop #%d", spare.Serial)
	}
}

func (m *maker) gather(s *spot) {
	if m.goTo(s.room) && m.shakeOffPursuer(m.plan) {
		m.do("gather %s", m.world.Defs.Items[s.Item].Name)
		m.wait(def.TicksOf(m.rules.GatherTime))
	}
	s.readyAt = m.world.Now + def.TicksOf(s.Regrows)
}

// make reports whether it got the parts and made the thing.
func (m *maker) make(id def.ItemID, depth int) bool {
	r, had := m.recipes[id], len(m.me.Carried(id))
	for _, part := range lists.SortedKeys(r.Parts) {
		if !m.get(part, r.Parts[part], depth+1) {
			return false
		}
	}
	m.makeRoomFor(id)
	m.draw(r.Fee)
	if len(r.At) == 0 || m.goToNearest(func(room *entity.Room) bool { return slices.Contains(r.At, room.ID) }) {
		m.do("make %s", id)
		m.wait(def.TicksOf(m.rules.MakeTime))
	}
	return len(m.me.Carried(id)) > had
}

// draw fetches coin from the bank, if the purse has less than a sum.
func (p *player) draw(sum int) {
	if lacks := min(sum-p.me.Player.Coin(), p.me.Player.Bank()); lacks > 0 && p.goToNearest(isBank) {
		p.until(def.Minute, func() bool { return !p.me.BarredFromHavens() })
		p.do("withdraw %d", lacks)
	}
}
