package career

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
	"cragwood/rooms"
)

// ambusher waits above the way out of a pvp area for those who carry their takings home.
type ambusher struct {
	*player
	plan  tactics.Plan
	needs needs
	// choke is the rooms that every way out goes through, from the inside outward, and post overlooks them.
	choke  []*entity.Room
	post   *entity.Room
	others []*player
}

func playAmbusher(p *player) noChance {
	a := &ambusher{player: p, needs: needs{arrows: p.arrows(p.lingering), supplies: []supply{trap}, essential: trap}}
	if !p.isSold(trap) || p.world.Rules.Off("set") {
		return "there are no traps to buy"
	}
	a.visitTown(a.needs)
	a.findChoke()
	if len(a.choke) == 0 {
		return "no pvp area with monsters has a single way out"
	}
	if _, found := a.victim(p).choose(); !found {
		return tooHard("monster of a pvp area")
	}
	a.plan = tactics.Plan{tactics.Ability}
	for _, kind := range a.needs.arrows {
		a.plan = append(a.plan, tactics.Sting(kind))
	}
	a.plan = append(a.plan, tactics.ShootFromAfar, tactics.Swing)
	for i := range a.Victims {
		a.invite(outing * def.Ticks(i) / def.Ticks(a.Victims))
	}
	a.ledger.enter(p, a.post)
	for {
		a.layTraps()
		a.watch()
		a.rest(a.plan)
		a.visitTown(a.needs)
	}
}

// findChoke finds the rooms that are on the way out from every lair of the nearest pvp area.
func (a *ambusher) findChoke() {
	routes := a.explore(a.me.Room, nil)
	lairs := lists.Filter(routes.rooms, func(room *entity.Room) bool {
		return room.PvP() && a.mayHunt(room) && slices.Contains(a.atlas.lairs, room)
	})
	lairs = lists.Filter(lairs, func(room *entity.Room) bool { return room.Area == lairs[0].Area })
	for i, lair := range lairs {
		way := lists.Map(a.wayOut(lair), func(exit *entity.Exit) *entity.Room { return exit.To })
		if i == 0 {
			a.choke = lists.Filter(way, (*entity.Room).PvP)
		}
		a.choke = lists.Filter(a.choke, func(room *entity.Room) bool { return slices.Contains(way, room) })
	}
	if len(a.choke) == 0 {
		return
	}
	// The post is off the way if it can be, with as much of it in sight as possible.
	a.post = a.choke[len(a.choke)-1]
	widest, end := 0, len(a.choke)-1
	for i, room := range a.choke {
		for exit := range room.Sides() {
			view := len(lists.Filter(rooms.Sight(exit.To), func(line rooms.Sighting) bool { return line.Lower && slices.Contains(a.choke, line.Room) }))
			if view > widest && routes.reach(exit.To) && exit.To.PvP() && !exit.To.Def.Cling && !slices.Contains(a.choke, exit.To) {
				a.post, widest, end = exit.To, view, i+1
			}
		}
	}
	a.choke = a.choke[:max(end, 1)]
}

// victim is a plain player who hunts the area, and does nothing to avoid the ambush.
func (a *ambusher) victim(p *player) *hunter {
	h := plainHunter(p)
	h.prey = func(monster *entity.Creature) bool { return monster.Room.Area == a.post.Area }
	return h
}

func (a *ambusher) invite(delay def.Ticks) {
	other := a.veteran()
	a.others = append(a.others, other)
	a.start(func() {
		// A hunt is given up if the others have just killed everything.
		for a.wait(delay); ; a.wait(def.Minute) {
			a.victim(other).hunt()
		}
	})
}

// layTraps works outward, so as not to tread on them, once everyone has gone in.
func (a *ambusher) layTraps() {
	a.until(def.Minute, func() bool { return !slices.ContainsFunc(a.others, func(p *player) bool { return !a.isInside(p.me) }) })
	count := min(len(a.choke), a.world.Rules.Hazards.Traps, a.count(trap))
	for _, room := range a.choke[len(a.choke)-count:] {
		if a.goTo(room) && a.best(trap) != nil {
			a.do("set #%d", a.best(trap).Serial)
		}
	}
	a.goTo(a.post)
}

func (a *ambusher) isInside(c *entity.Creature) bool {
	return c.Room.Area == a.post.Area && len(a.wayOut(c.Room)) > len(a.wayOut(a.choke[0]))
}

// watch waits until a trap has caught someone with coin, or the traps are gone, and finishes whoever it was.
func (a *ambusher) watch() {
	var caught *entity.Creature
	a.until(outing, func() bool {
		for _, p := range a.others {
			if p.me.Player.Coin() > 0 && p.me.Room.PvP() && (p.me.BarredFromHavens() || slices.Contains(a.choke, p.me.Room) && combat.CanFight(a.me, p.me)) {
				caught = p.me
			}
		}
		return caught != nil || a.threat() != nil || a.world.Now%def.Minute == 0 && !slices.ContainsFunc(a.choke, a.hasTrapIn)
	})
	deaths := a.deaths()
	for end := a.world.Now + def.Minute; caught != nil && caught.Room.PvP() && a.deaths() == deaths && a.world.Now < end; a.wait(def.Tick) {
		if combat.CanFight(a.me, caught) {
			a.fight(caught, a.plan)
		} else if !slices.Contains(a.choke, caught.Room) {
			a.goTo(caught.Room)
		}
	}
}
