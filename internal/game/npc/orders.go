package npc

import (
	"cmp"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// This file is what triggers can tell an NPC to do.

// post is the room that c keeps to: where it has been sent, or else its home. It is nil if a reload has removed that.
func post(c *entity.Creature) *entity.Room {
	return cmp.Or(c.World.Room(c.Mind.Post), c.World.Room(c.Mind.Home))
}

// Send has c walk to a room and stay there, for as long as there are players in its area. Nil sends it home.
func Send(c *entity.Creature, to *entity.Room) {
	c.Mind.Post, c.Mind.Leader = "", 0
	if to != nil {
		c.Mind.Post = to.ID
	}
	scheduleReaction(c)
}

// Step takes c through an exit now, if it can go, and it stays where that leads.
func Step(c *entity.Creature, way def.Direction) {
	if exit := c.Room.Exit(way); exit != nil && passable(c, exit) && step(c, exit) && c.Room != nil {
		c.Mind.Post = c.Room.ID
		scheduleReaction(c)
	}
}

// SetOn has c hunt a foe, if it may attack them.
func SetOn(c, foe *entity.Creature) {
	if foe != nil && combat.CanFight(c, foe) {
		setTarget(c, foe)
		c.ScheduleTurn(c.ReadyAt)
	}
}

// Calm ends c's hunt.
func Calm(c *entity.Creature) { c.Mind.Target, c.Fight = 0, entity.Fight{} }

// follow takes a leader's followers after them.
func follow(leader *entity.Creature, exit *entity.Exit) {
	follows := func(c *entity.Creature) bool {
		return c.Mind.Leader == leader.ID && c.Mind.Target == 0 && !c.Mind.Asleep && !c.IsPet()
	}
	for _, c := range lists.Filter(exit.From.NPCs, follows) {
		if c.Room == exit.From && leader.Room == exit.To && exit.To != exit.From {
			Step(c, exit.Way)
		}
	}
}

// roams reports whether c moves about by itself.
func roams(c *entity.Creature) bool { return c.NPC.Wander > 0 || len(c.NPC.Patrol) > 0 }

// patrol sends c on to its next stop, and reports whether it has one.
func patrol(c *entity.Creature) bool {
	stops := c.NPC.Patrol
	if len(stops) == 0 {
		return false
	}
	c.Mind.Post = stops[c.Mind.Stop%len(stops)]
	c.Mind.Stop = (c.Mind.Stop + 1) % len(stops)
	return true
}
