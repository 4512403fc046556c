// Package staff is what the staff's decisions do to the game: roles, bans, the
// lock, snoops, test items and the countdown to a shutdown. Whom and where each
// role can reach is for the wizard verbs to say.
package staff

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Frozen is what a frozen player is told, on coming in and on trying anything.
const Frozen = "You have been frozen by the staff, and can only quit."

// React is the staff's answer to an event.
func React(event entity.Event) {
	switch e := event.(type) {
	case entity.Entered:
		if e.Who.Player != nil && (e.From == nil || e.From.Area != e.Room.Area) {
			LeaveBehind(e.Who, e.From)
		}
		if e.Who.Player != nil && e.From == nil {
			remind(e.Who)
			PutOutOfDraft(e.Who)
		}
	case entity.Received:
		destroyIfOutside(e.Who, e.Item)
	case entity.Departed:
		StopSnooping(e.Who)
	}
}

// remind tells someone who has just come in what they could not otherwise know.
func remind(c *entity.Creature) {
	warn := func(applies bool, line string) {
		if applies {
			c.Tell(text.Warning.Paint(line))
		}
	}
	w, standing := c.World, c.Player.Standing()
	warn(standing.Wizinvis, "You are invisible.")
	warn(standing.MutedAt(w.Wall), mutedNotice(c))
	warn(standing.Frozen, Frozen)
	warn(c.Role() == def.Admin && LockOf(w) != Open, "The game is "+LockOf(w).String()+".")
	if ShuttingDown(w) {
		warn(true, Warning(w))
	}
}

// Announce tells everyone in the game.
func Announce(w *entity.World, line string) {
	line = text.Warning.Paint(line)
	for _, c := range w.Online {
		c.Tell(line)
	}
}

// EndFights takes a creature out of its fight, and ends the attacks of all who can reach it.
func EndFights(c *entity.Creature) {
	standDown(c)
	around := slices.Clone(c.Room.Creatures)
	for _, line := range rooms.Sight(c.Room) {
		around = append(around, line.Room.Creatures...)
	}
	for _, other := range around {
		if other.Fight.Foe == c.ID || other.Mind.Target == c.ID {
			standDown(other)
		}
	}
}

func standDown(c *entity.Creature) {
	c.Fight, c.Windup, c.Mind.Target = entity.Fight{}, entity.Windup{}, 0
	if c.Player != nil {
		c.Player.Queue = nil
		c.Touch()
	}
}

// Purge removes an NPC with no death and no loot. If a room placed it, it comes back in its own time.
func Purge(who *entity.Creature) {
	rooms.Narrate(who, who.World.Rules.Lines.Vanishes)
	EndFights(who)
	if spawn := who.Spawn(); spawn != nil {
		spawn.Take()
	}
	who.Remove()
}
