package npc

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// Wake wakes an NPC that is asleep, and keeps one that is awake from dropping off for a while.
func Wake(c *entity.Creature) {
	c.Mind.SleepsAt = c.World.Now + c.World.Rules.Monsters.Wakeful
	if c.Mind.Asleep {
		c.Mind.Asleep = false
		rooms.Narrate(c, "{actor} [wake] up.")
		scheduleReaction(c)
	}
}

// Sleep sends an NPC to sleep, and ends its hunt.
func Sleep(c *entity.Creature) {
	if !c.Mind.Asleep {
		Calm(c)
		rooms.Narrate(c, "{actor} [fall] asleep.")
		c.Mind.Asleep = true
	}
}

// Rouse is a character's waking an NPC.
func Rouse(by, c *entity.Creature) error {
	if !c.Mind.Asleep {
		return entity.Refuse("%s is not asleep.", c.The())
	}
	rooms.Scene{Actor: by, Target: c, Text: "{actor} [shake] {target}."}.Play()
	Wake(c)
	return nil
}

// Awake is nil unless c is asleep, and so cannot be dealt with.
func Awake(c *entity.Creature) error {
	if c.Mind.Asleep {
		return entity.Refuse("%s is asleep. %s", c.The(), text.Try("wake "+c.Keywords()[0]))
	}
	return nil
}

// doze puts a sleeper that has nothing to do back to sleep, in its own time. It reports whether c is asleep.
func doze(c *entity.Creature) bool {
	switch {
	case !c.NPC.Asleep || c.IsPet():
	case c.Mind.SleepsAt <= c.World.Now:
		Sleep(c)
	default:
		c.ScheduleTurn(c.Mind.SleepsAt)
	}
	return c.Mind.Asleep
}
