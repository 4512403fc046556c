package combat

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// React is combat's answer to an event.
func React(event entity.Event) {
	switch e := event.(type) {
	case entity.Entered:
		if e.From != e.Room {
			endBout(e.Who, entity.Withdrew)
			breakOff(e.Who, e.From)
			endEffectsWhere(e.Who, func(effect entity.Effect) bool { return e.Room.World.Rules.Effects[effect.ID].Still })
		}
		if e.Who.Room == e.Room {
			applyGround(e.Who, e.From != nil)
		}
		if e.Who.Room == e.Room && e.From != nil {
			warnComer(e.Who)
			releaseHeld(e.Who, e.From)
		}
	case entity.Attacked:
		resumeShooting(e.Victim, e.By)
	case entity.Departed:
		endBout(e.Who, entity.Withdrew)
		breakOff(e.Who, e.From)
	}
}

// applyGround is what the ground does to a creature that has just come to rest on it.
func applyGround(c *entity.Creature, stepped bool) {
	room := c.Room
	if room.Def.Ground == def.Water {
		douse(c)
	}
	if stepped {
		springTrap(c)
	}
	if c.Room == room && room.Burning() {
		c.JoinHeartbeat()
		burn(c)
	}
}

// Ring runs a timer for an effect, a windup or the ground that has fallen due.
func Ring(w *entity.World, timer entity.Timer) {
	c, room := w.Creature(timer.Creature), w.Room(timer.Room)
	switch {
	case timer.Kind == entity.GroundTimer && room != nil:
		changeGround(room)
	case c == nil || c.Room == nil:
	case timer.Kind == entity.EffectTimer:
		endEffectsWhere(c, func(e entity.Effect) bool { return e.Until <= w.Now })
	case timer.Kind == entity.WindupTimer && c.Windup.At == w.Now:
		finishWindup(c)
	}
}
