// Package auto does for players what they have asked to have done for them:
// fleeing, looting and following. It is never quicker than typing the command would be.
package auto

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/social"
	"cragwood/internal/model/link"
	"cragwood/rooms"
)

// React takes the automatic actions that an event calls for.
func React(event entity.Event) {
	switch e := event.(type) {
	case entity.Wounded:
		fleeIfWimpy(e.Victim)
	case entity.Died:
		for _, killer := range e.Killers {
			loot(killer, e.Corpse)
		}
	case entity.Walked:
		if e.Who.Player != nil && !e.Who.World.Rules.Off("follow") {
			lead(e.Who, e.Exit)
		}
	}
}

// Typed notes that a player has typed a line. With nothing queued, their next step is their own.
func Typed(c *entity.Creature) {
	if len(c.Player.Queue) == 0 {
		social.TakeLedBy(c)
	}
}

func fleeIfWimpy(c *entity.Creature) {
	if c.Player == nil || c.Room == nil || c.Health() >= c.Player.Settings().Wimpy || c.World.Rules.Off("wimpy") || len(combat.Assailants(c)) == 0 {
		return
	}
	if queue := c.Player.Queue; len(queue) > 0 && queue[0].Verb == "flee" {
		return
	}
	if hasFootpath(c) {
		c.Tell(text.Warning.Paint(c.World.Rules.Lines.Panic))
		c.Player.Queue = []link.Command{{Verb: "flee"}}
		c.ScheduleTurn(c.ReadyAt)
	}
}

func hasFootpath(c *entity.Creature) bool {
	for exit := range c.Room.Ways() {
		if _, err := rooms.Footpath(c, exit.Way); err == nil {
			return true
		}
	}
	return false
}

// loot takes what c has won. What does not fit stays in the corpse, and so reaches their locker.
func loot(c *entity.Creature, corpse *entity.Item) {
	if !c.Player.Settings().Autoloot || c.World.Rules.Off("autoloot") || corpse == nil || !rooms.Sighted(c) || corpse.At().Room != c.Room {
		return
	}
	for _, it := range slices.Clone(corpse.Contents) {
		// A trigger on an earlier item may have carried c off.
		if it.Claim() != c.CharacterID() || corpse.At().Room != c.Room {
			continue
		}
		if err := gear.Take(c, it); err != nil {
			c.Tell(err.Error())
		}
	}
}

// lead takes a walker's followers after them. A move never comes back to whoever
// began it, so each in a ring of followers takes one step.
func lead(walker *entity.Creature, exit *entity.Exit) {
	first := social.TakeLedBy(walker)
	if first == 0 || !behind(walker, first) {
		first = walker.ID
	}
	for _, c := range followers(walker, exit.From) {
		if c.ID != first {
			follow(c, walker, exit, first)
		}
	}
}

// behind reports whether c follows a leader, at any remove. They may have changed leaders while their step was queued.
func behind(c *entity.Creature, leader entity.ID) bool {
	var passed []*entity.Creature
	for c = social.Leader(c); c != nil && !slices.Contains(passed, c); c = social.Leader(c) {
		if c.ID == leader {
			return true
		}
		passed = append(passed, c)
	}
	return false
}

// followers lists those in a room who saw their leader leave it.
func followers(leader *entity.Creature, room *entity.Room) (found []*entity.Creature) {
	for _, c := range room.Creatures {
		if social.Follows(c, leader) && c.Connected() && rooms.SawLeave(c, leader) {
			found = append(found, c)
		}
	}
	return found
}

func follow(c, leader *entity.Creature, exit *entity.Exit, first entity.ID) {
	switch {
	case c.Room != exit.From: // an earlier follower sprang a trigger
	case c.Resting || c.Player.Standing().Frozen || len(c.Player.Queue) > 0 || len(combat.Assailants(c)) > 0:
		c.Tellf("%s goes on without you.", leader.Name)
	case !c.Ready():
		social.SetLedBy(c, first)
		c.Player.Queue = append(c.Player.Queue, link.Parse(exit.Name()).Commands...)
		c.ScheduleTurn(c.ReadyAt)
	default:
		social.SetLedBy(c, first)
		c.Tellf("You follow %s.", leader.Name)
		if err := combat.Walk(c, exit.Way); err != nil {
			c.Tell(err.Error())
		}
	}
}
