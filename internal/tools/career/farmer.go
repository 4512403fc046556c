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

// crowdSize is the fewest monsters that are worth a bomb.
const crowdSize = 3

// farmer softens a crowd from beyond the blast, and cuts down whatever reaches it.
type farmer struct{ *hunter }

func playFarmer(p *player) noChance {
	if !p.isSold(bomb) || p.world.Rules.Off("throw") {
		return "there are no bombs to buy"
	}
	f := farmer{newHunter(p, tactics.Plan{tactics.Answer, tactics.Ability, tactics.ShieldSwings, tactics.Swing})}
	f.needs = needs{arrows: p.arrows(igniting), supplies: []supply{bomb, bomb, bomb, smoke, bomb}, essential: bomb}
	f.prey = func(monster *entity.Creature) bool { return len(gang(monster)) >= crowdSize && !hasBystanders(monster) }
	f.quarry, f.appraise, f.attack = "crowd", f.afterBombs, f.harvest
	return f.hunt()
}

// hasBystanders reports whether a bomb among a crowd would rouse a monster of another kind.
func hasBystanders(member *entity.Creature) bool {
	stranger := func(c *entity.Creature) bool { return isMonster(c) && c.NPC != member.NPC }
	for exit := range member.Room.Sides() {
		if exit.Open() && slices.ContainsFunc(exit.To.NPCs, stranger) {
			return true
		}
	}
	return slices.ContainsFunc(member.Room.NPCs, stranger)
}

// afterBombs forecasts a fight with what the farmer's bombs should leave of a crowd.
func (f farmer) afterBombs(crowd []*entity.Creature) cost {
	const (
		least   = 0.05
		bombing = 10 // seconds
	)
	left := 1.0
	if charge := f.best(bomb); charge != nil && f.repays(charge, crowd) {
		blast := bomb(charge.Def) * (1 - crowd[0].Statf(def.FireResist)/100)
		left = max(least, 1-float64(f.count(bomb))*blast/float64(crowd[0].Health()))
	}
	melee := f.forecast(crowd)
	return cost{seconds: bombing + left*melee.seconds, health: left * left * melee.health}
}

func (f farmer) harvest(monster *entity.Creature) {
	field, crowd, deaths := monster.Room, gang(monster), f.deaths()
	if f.goToNearest(func(room *entity.Room) bool { return overlooks(room, field) }) {
		f.bombard(crowd)
	}
	for _, straggler := range crowd {
		f.defend(f.plan)
		f.until(def.Minute, func() bool { return straggler.Room == nil || !straggler.Room.Burning() || f.threat() != nil })
		if f.deaths() == deaths {
			f.closeIn(straggler)
		}
	}
}

// overlooks reports whether a room is as far from a field as a bomb can be thrown.
func overlooks(room, field *entity.Room) bool {
	if room.Area != field.Area || room.Def.Cling || room.Def.Haven || room.Burning() || len(room.NPCs) > 0 {
		return false
	}
	line, seen := rooms.SightOf(room, field)
	return seen && line.Distance == room.World.Rules.Hazards.ThrowRange
}

// bombard throws bombs while a crowd holds together, sets fire to its ground, and hides from what is left.
func (f farmer) bombard(crowd []*entity.Creature) {
	stand, fired := f.me.Room, false
	for f.me.Room == stand {
		f.until(def.Minute, f.me.Ready)
		thickest := thickestOf(crowd)
		if len(thickest) < crowdSize || !combat.CanFight(f.me, thickest[0]) {
			return
		}
		line, _ := rooms.SightOf(stand, thickest[0].Room)
		charge, cover := f.best(bomb), f.best(smoke)
		switch {
		case charge != nil && f.repays(charge, thickest) && line.Distance <= f.world.Rules.Hazards.ThrowRange && f.clearOfBlast(line):
			f.do("throw #%d at %s", charge.Serial, tactics.Name(f.me, thickest[0]))
			if charge.Exists() {
				return
			}
		case !fired && len(f.needs.arrows) > 0 && line.Distance > 0:
			fired = true
			f.do("shoot %s %s %d", f.needs.arrows[0], line.Way, line.Distance)
		case cover != nil:
			f.do("throw #%d here", cover.Serial)
			f.until(def.Minute, func() bool { return !stand.Smoky() || stand.Burning() })
			return
		default:
			return
		}
	}
}

// repays reports whether a crowd is worth a bomb, since two may be needed.
func (f farmer) repays(charge *entity.Item, crowd []*entity.Creature) bool {
	return f.atlas.bounty(crowd[0])*float64(len(crowd)) > 2*float64(charge.Def.Value)
}

// clearOfBlast reports whether a bomb along a line would spare its thrower, who raises a shield if that is what it takes.
func (f farmer) clearOfBlast(line rooms.Sighting) bool {
	if line.Distance <= 1 && !f.me.Has(def.Shielded) {
		f.send("shield")
	}
	return line.Distance > 1 || f.me.Has(def.Shielded)
}

// thickestOf is the most of a crowd who are alive in one room.
func thickestOf(crowd []*entity.Creature) (thickest []*entity.Creature) {
	for _, c := range crowd {
		together := lists.Filter(crowd, func(other *entity.Creature) bool { return other.Room != nil && other.Room == c.Room })
		if len(together) > len(thickest) {
			thickest = together
		}
	}
	return thickest
}
