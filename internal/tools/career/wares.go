package career

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// supply is a kind of consumable. It rates an item as one of that kind, and gives 0 to any other.
type supply func(*def.Item) float64

func remedy(d *def.Item) float64 {
	if d.Use == nil || !d.Consumable() {
		return 0
	}
	return d.Use.Health.Mean()
}

func bomb(d *def.Item) float64 {
	if d.Bomb == nil {
		return 0
	}
	return d.Bomb.Damage.Mean()
}

func smoke(d *def.Item) float64 {
	if d.Bomb == nil {
		return 0
	}
	return float64(d.Bomb.Smoke)
}

func trap(d *def.Item) float64 {
	if d.Trap == nil {
		return 0
	}
	return d.Trap.Damage.Mean()
}

// best is the best of a supply that the player carries, or nil.
func (p *player) best(kind supply) (best *entity.Item) {
	for _, it := range p.me.Pack {
		if kind(it.Def) > 0 && (best == nil || kind(it.Def) > kind(best.Def)) {
			best = it
		}
	}
	return best
}

func (p *player) count(kind supply) int {
	return len(lists.Filter(p.me.Pack, func(it *entity.Item) bool { return kind(it.Def) > 0 }))
}

// isSold reports whether any shop has a supply.
func (g *game) isSold(kind supply) bool {
	return slices.ContainsFunc(g.atlas.stalls, func(s stall) bool {
		return slices.ContainsFunc(s.Sells, func(id def.ItemID) bool { return kind(g.world.Defs.Items[id]) > 0 })
	})
}

// The arrows that styles ask for, by what they do, since a world can call them anything.
func piercing(a *def.Arrow) bool { return a.Piercing }
func igniting(a *def.Arrow) bool { return a.Ignites > 0 }
func sapping(a *def.Arrow) bool  { return a.Saps > 0 }

func (g *game) lingering(a *def.Arrow) bool {
	return a.Effect != "" && a.Ignites == 0 && g.world.Rules.Effects[a.Effect].Damage > 0
}

// arrows is the career's kind of arrow, if it names one, and otherwise the cheapest that fits each wish.
func (g *game) arrows(wishes ...func(*def.Arrow) bool) (kinds []def.ArrowID) {
	rules := g.world.Rules
	if g.Arrow != "" {
		return []def.ArrowID{g.Arrow}
	}
	for _, fits := range wishes {
		found := lists.Filter(lists.SortedKeys(rules.Arrows), func(kind def.ArrowID) bool { return fits(rules.Arrows[kind]) })
		if len(found) > 0 && !rules.Off("shoot") {
			kinds = append(kinds, slices.MinFunc(found, func(a, b def.ArrowID) int { return rules.Arrows[a].Price - rules.Arrows[b].Price }))
		}
	}
	return kinds
}
