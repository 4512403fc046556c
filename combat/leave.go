package combat

import (
	"slices"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
	"cragwood/skills"
)

// Assailants lists those who are in a melee with c, and could strike it as it leaves.
func Assailants(c *entity.Creature) []*entity.Creature {
	var found []*entity.Creature
	for _, other := range c.Room.Creatures {
		stance := other.Fight.Stance
		if other.Fight.Foe == c.ID && (stance == entity.Swinging || stance == entity.Guarding) && CanFight(other, c) {
			found = append(found, other)
		}
	}
	return found
}

// InDanger reports whether leaving the game, or recalling, would be an escape for c.
func InDanger(c *entity.Creature) bool {
	return c.InCombat() || c.BarredFromHavens() || c.Afflicted() || c.Room.Burning() || len(Assailants(c)) > 0 || attacking(c) || hunted(c)
}

// attacking reports whether c is swinging or shooting, with or without result.
func attacking(c *entity.Creature) bool {
	return c.Fight.Stance.Attacks() && CanFight(c, c.Foe())
}

// hunted reports whether a monster that is after c has it in sight.
func hunted(c *entity.Creature) bool {
	hunts := func(npc *entity.Creature) bool { return npc.Mind.Target == c.ID && CanFight(npc, c) }
	return slices.ContainsFunc(c.Room.NPCs, hunts) ||
		slices.ContainsFunc(rooms.Sight(c.Room), func(line rooms.Sighting) bool { return slices.ContainsFunc(line.Room.NPCs, hunts) })
}

// Withdraw gives c's foes their free blow at its back. It reports whether c is still there to leave.
func Withdraw(c *entity.Creature) bool {
	room := c.Room
	for _, foe := range Assailants(c) {
		// One who is aiming at the ground has no blow to spare for those who leave it.
		if foe.Held() == def.BowSlot || foe.Windup.Room == room.ID {
			continue
		}
		rooms.Scene{Actor: foe, Target: c, Text: "{actor} [get] a free blow at {target's} back!", Style: text.Warning}.Play()
		strike(foe, c, partingBlow, nil)
		if c.Room != room {
			return false
		}
	}
	return true
}

// Walk is rooms.Walk by direction. It returns the refusal if there is no way to walk there.
func Walk(c *entity.Creature, way def.Direction) error {
	exit, err := rooms.Footpath(c, way)
	if err == nil {
		rooms.Walk(c, exit, "leave")
	}
	return err
}

// Escape picks a way for c to run: any footpath, and one that is not burning if it can.
func Escape(c *entity.Creature) (def.Direction, error) {
	if c.Has(def.Rooted) {
		return 0, c.World.HeldFast()
	}
	var safe, burning []def.Direction
	for exit := range c.Room.Ways() {
		if _, err := rooms.Footpath(c, exit.Way); err != nil {
			continue
		}
		if exit.To.Burning() {
			burning = append(burning, exit.Way)
		} else {
			safe = append(safe, exit.Way)
		}
	}
	for _, ways := range [][]def.Direction{safe, burning} {
		if len(ways) > 0 {
			return dice.Pick(c.World.Dice, ways), nil
		}
	}
	return 0, entity.Refusal("There is nowhere that you can run to.")
}

// Flee tries to leave without a free blow. Failing costs the time of a step.
func Flee(c *entity.Creature, way def.Direction) error {
	exit, err := rooms.Footpath(c, way)
	if err != nil {
		return err
	}
	foes := Assailants(c)
	if len(foes) > 0 && !skills.NewCheck("flee", c.Rule(&c.World.Rules.Melee.Flee, nil), c.Statf(def.Dexterity), float64(len(foes))).Roll(c, nil) {
		c.Recover(rooms.StepTime(c))
		rooms.Narrate(c, "{actor} [try] to flee, but [find] no opening.")
		return nil
	}
	if !c.RunLeaveTriggers(exit) {
		return nil
	}
	c.Tellf("You flee %s!", exit.Heading())
	if c.Player != nil && len(foes) > 0 {
		gainHeadStart(c, foes)
	}
	rooms.WalkUnchecked(c, exit, "flee")
	return nil
}

// gainHeadStart buys a fleeing character time. The effect keeps them from spending it on free shots.
func gainHeadStart(c *entity.Creature, foes []*entity.Creature) {
	rules := &c.World.Rules.Melee
	for _, foe := range foes {
		foe.Recover(rules.HeadStart)
		rooms.Scene{Actor: foe, Target: c, Text: "{actor} [are] caught on the wrong foot.", Noise: rooms.OthersBusiness}.Play()
	}
	if rules.FleeEffect != "" {
		Afflict(c, c, rules.FleeEffect)
	}
}

// breakOff ends c's attacks, and the melee around it in the room that it has left.
func breakOff(c *entity.Creature, left *entity.Room) {
	disengage(c)
	c.Windup = entity.Windup{}
	if left == nil {
		return
	}
	for _, other := range left.Creatures {
		if other.Fight.Foe != c.ID {
			continue
		}
		other.Fight.Close = false
		if other.Fight.Stance != entity.Shooting {
			disengage(other)
		}
	}
}
