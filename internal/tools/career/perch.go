package career

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
	"cragwood/rooms"
)

// perch is a room with a shot at a lair whose monsters cannot walk to it.
type perch struct {
	room, lair *entity.Room
	// earned and spent are the coin and the time of all visits so far.
	earned int
	spent  def.Ticks
}

// promise is the coin a tick that a perch has paid. One that has not been tried comes first.
func (s *perch) promise() float64 { return (float64(s.earned) + 1) / (float64(s.spent) + 1) }

// playPerch tries every perch, and then keeps to those that have paid best.
func playPerch(p *player) noChance {
	p.visitTown(needs{arrows: []def.ArrowID{def.NormalArrow}})
	perches := p.findPerches()
	if len(perches) == 0 {
		return "no monster can be shot from where it cannot walk"
	}
	for {
		var best *perch
		for _, s := range perches {
			if slices.ContainsFunc(s.lair.NPCs, isMonster) && (best == nil || s.promise() > best.promise()) {
				best = s
			}
		}
		if best != nil {
			began, coin := p.world.Now, p.me.Player.Coin()
			p.shootFrom(best)
			best.earned, best.spent = max(0, best.earned+p.me.Player.Coin()-coin), best.spent+p.world.Now-began
		}
		p.wait(pace)
	}
}

func (p *player) findPerches() (perches []*perch) {
	if p.me.Wearing(def.BowSlot) == nil || p.world.Rules.Off("shoot") {
		return nil
	}
	for _, room := range p.explore(p.me.Room, nil).rooms {
		if room.Def.Haven || !p.isQuiet(room) {
			continue
		}
		for _, line := range rooms.Sight(room) {
			harmless := func(c *entity.Creature) bool {
				return isMonster(c) && !c.Is(def.Passive) && p.atlas.bounty(c) > 0 && reach(c) < line.Distance && !canWalk(c, room)
			}
			known := slices.ContainsFunc(perches, func(s *perch) bool { return s.lair == line.Room })
			if !known && p.mayHunt(line.Room) && line.Distance <= p.world.Rules.Archery.Range && slices.ContainsFunc(line.Room.NPCs, harmless) {
				perches = append(perches, &perch{room: room, lair: line.Room})
			}
		}
	}
	return perches
}

// canWalk reports whether a monster could come to a room, within its leash and by the climbs that it has a skill for.
func canWalk(monster *entity.Creature, goal *entity.Room) bool {
	reached := []*entity.Room{monster.Room}
	for range monster.NPC.Wander + monster.World.Rules.Monsters.Chase {
		for _, room := range slices.Clone(reached) {
			for exit := range room.Ways() {
				able := !exit.IsClimb() || monster.Skill(exit.Def.Climb.Skill()) > 0
				if able && exit.Open() && !exit.To.Def.Haven && !monster.BarredAsNPC(exit.To) && !slices.Contains(reached, exit.To) {
					reached = append(reached, exit.To)
				}
			}
		}
	}
	return slices.Contains(reached, goal)
}

// shootFrom shoots whatever shows itself in the lair, until that is empty or nothing has died for some time.
func (p *player) shootFrom(s *perch) {
	const patience = 3 * def.Minute
	plan := tactics.Plan{tactics.Ability, tactics.Shoot(def.NormalArrow), tactics.Swing}
	p.rest(plan)
	if !p.goTo(s.room) {
		return
	}
	p.ledger.enter(p, s.lair)
	kills := p.me.Player.Tally().Kills
	for deadline := p.world.Now + patience; p.me.Room == s.room && p.world.Now < deadline && slices.ContainsFunc(s.lair.NPCs, isMonster); p.wait(pace) {
		p.defend(plan)
		shown := slices.DeleteFunc(slices.Clone(s.lair.NPCs), func(c *entity.Creature) bool { return !combat.CanFight(p.me, c) })
		if len(shown) > 0 {
			p.fight(slices.MinFunc(shown, func(a, b *entity.Creature) int { return a.Health() - b.Health() }), plan)
		}
		if now := p.me.Player.Tally().Kills; now > kills {
			kills, deadline = now, p.world.Now+patience
		}
	}
}
