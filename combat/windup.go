package combat

import (
	"cmp"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file is an ability between its announcement and its end: waiting, repeating, and being foiled.

// await has an ability fall due after a span.
func await(c *entity.Creature, ability *def.Ability, at Mark, span def.Ticks) {
	c.Windup = entity.Windup{Ability: ability.Name, At: c.World.Now + span, Way: at.Way}
	if at.Who != nil {
		c.Windup.Target = at.Who.ID
	}
	if at.Room != nil {
		c.Windup.Room = at.Room.ID
	}
	noteWinding(c)
	c.World.Schedule(c.Windup.At, entity.Timer{Kind: entity.WindupTimer, Creature: c.ID})
}

// Pending is the ability that c has announced and that is still to go off, or nil.
func Pending(c *entity.Creature) *def.Ability {
	if c.Windup.At == 0 {
		return nil
	}
	return FindAbility(c, c.Windup.Ability)
}

func finishWindup(c *entity.Creature) {
	windup, ability := c.Windup, Pending(c)
	c.Windup = entity.Windup{}
	at := Mark{Who: c.World.Creature(windup.Target), Room: c.World.Room(windup.Room), Way: windup.Way}
	if at.Who != nil && at.Who.Room == nil {
		at.Who = nil
	}
	switch {
	case ability == nil: // a reload took it away
	case windup.Held:
		c.Tellf("Nothing comes, and you give up your %s.", ability.Name)
	case checkReach(c, ability, at) != nil || ability.Aim == def.AtFoe && !ability.Indirect && !CanFight(c, at.Who):
		rooms.Narrate(c, "{actor's} {1} finds nothing but air.", ability.Name)
	default:
		goOff(c, ability, at, windup.Done)
	}
}

// goOff applies an ability that has gone off done times, and sees to the times that are left.
func goOff(c *entity.Creature, ability *def.Ability, at Mark, done int) {
	for {
		if ability.Aim == def.AtFoe && foils(at.Who, c, ability) || ability.Rush && !rush(c, at.Room) {
			foil(c, ability, at.Who)
			return
		}
		if ability.Pounce && ability.Aim == def.AtFoe {
			pounce(c, ability, at)
			return
		}
		applyAbility(c, ability, at, done == 0)
		if done++; done >= ability.Times || c.Room == nil || checkReach(c, ability, at) != nil {
			return
		}
		if ability.Every > 0 {
			await(c, ability, at, ability.Every)
			c.Windup.Done = done
			return
		}
	}
}

// foils reports whether a target has the answer to an ability.
func foils(target, by *entity.Creature, ability *def.Ability) bool {
	return ability.Foil != nil && !ability.Foil.If.IsZero() && ability.Foil.If.Holds(by.World.Hooks.Facts(target, entity.Owner{NPC: by}))
}

// foil ends c's ability for nothing. The target may be nil.
func foil(c *entity.Creature, ability *def.Ability, target *entity.Creature) {
	outcome := cmp.Or(ability.Foil, &def.Foil{})
	c.Windup = entity.Windup{}
	c.ReadyAt = min(c.ReadyAt, c.World.Now+attackTime(c))
	c.ScheduleTurn(c.ReadyAt)
	rooms.Scene{Actor: c, Target: target, Text: cmp.Or(outcome.Message, "{actor's} {1} comes to nothing!"), Words: []string{ability.Name}, Style: text.Good, Heard: true}.Play()
	if outcome.Effect != "" {
		Afflict(c, c, outcome.Effect)
	}
	if len(outcome.Do) > 0 && c.Room != nil {
		var foilers []*entity.Creature
		if target != nil {
			foilers = append(foilers, target)
		}
		c.World.Raise(entity.Invoked{Owner: ownerOf(c, ability), Actions: outcome.Do, By: c, Room: c.Room, On: foilers})
	}
}

// interrupt foils c's windup, if it is fragile.
func interrupt(c *entity.Creature) {
	if ability := Pending(c); ability != nil && ability.Fragile && c.Room != nil {
		foil(c, ability, c.Foe())
	}
}

// releaseHeld lets off, at one who has just come in, what was held for that way.
func releaseHeld(comer *entity.Creature, from *entity.Room) {
	room := comer.Room
	watches := func(c *entity.Creature) bool { return c.Windup.Held && c.Windup.Room == from.ID }
	if !slices.ContainsFunc(room.Creatures, watches) {
		return
	}
	for _, c := range slices.Clone(room.Creatures) {
		ability := Pending(c)
		if !watches(c) || ability == nil || comer.Room != room || !isEnemy(c, comer) || !CanFight(c, comer) || checkArm(c, ability) != nil {
			continue
		}
		if c.Windup.Done++; c.Windup.Done >= ability.Times {
			c.Windup = entity.Windup{}
		}
		single := *ability
		single.Aim = def.AtFoe
		applyAbility(c, &single, Mark{Who: comer}, true)
	}
}
