// Package npc is the minds of NPCs. They act through the same rules as players,
// and know only what they can see. One with nothing to do sets no timer, so an
// empty area costs nothing.
package npc

import (
	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Turn lets an NPC that has recovered do one thing, and asks for its next turn if it wants one.
func Turn(c *entity.Creature) {
	w := c.World
	if leaves := c.Mind.LeavesAt; leaves != 0 && leaves <= w.Now && c.Mind.Target == 0 {
		rooms.Narrate(c, "{actor} [slip] away.")
		c.Remove()
		return
	}
	if c.IsPet() {
		heel(c)
		return
	}
	if c.Mind.Asleep {
		if c.Mind.LeavesAt != 0 {
			c.ScheduleTurn(c.Mind.LeavesAt)
		}
		return
	}
	defer noteStraying(c, c.Mind.Strayed || c.Mind.Target != 0 || c.Mind.Startled || c.Room.Burning() || c.Room.Threatened())
	if c.Is(def.Passive) {
		// It may have been something fiercer before a reload.
		c.Fight.Stance, c.Mind.Target = entity.Idle, 0
	} else if avoidFire(c) || hunt(c) || runIfStartled(c) || lookForPrey(c) || goHome(c) {
		if c.Room != nil && c.Ready() {
			scheduleReaction(c)
		}
		return
	}
	c.SetEpithet("")
	if !doze(c) {
		idle(c)
	}
}

// scheduleReaction gives c a turn once it has had time to react.
func scheduleReaction(c *entity.Creature) {
	c.ScheduleTurn(max(c.ReadyAt, c.World.Now+c.World.Rules.Monsters.Reaction))
}

// Summon makes an NPC appear that no room places. With a span above 0, it leaves after that long.
func Summon(d *def.NPC, room *entity.Room, stay def.Ticks) *entity.Creature {
	c := room.World.NewNPC(d, room)
	Present(c, stay)
	return c
}

// Present is the rest of Summon, for an NPC that has been made already.
func Present(c *entity.Creature, stay def.Ticks) {
	if stay > 0 {
		c.Mind.LeavesAt = c.World.Now + stay
	}
	rooms.Announce(c, nil, "{actor} [appear].")
}

// Respawn brings back what a room lacks. With early set, nothing waits for its time.
func Respawn(room *entity.Room, early bool) {
	for _, c := range room.Populate(early) {
		rooms.Announce(c, nil, "{actor} [appear].")
	}
}

// React is the NPCs' answer to an event.
func React(event entity.Event) {
	switch e := event.(type) {
	case entity.Entered:
		if e.Who.Player != nil && e.Who.Room != nil {
			Notice(e.Who)
			bringPets(e.Who, e.From == nil)
		} else if e.From == nil && e.Who.Room != nil {
			scheduleReaction(e.Who)
		}
	case entity.Walked:
		watchLeave(e.Who, e.Exit)
		follow(e.Who, e.Exit)
	case entity.Attacked:
		provoke(e.Victim, e.By)
		defend(e.Victim, e.By)
		defend(e.By, e.Victim)
	case entity.Departed:
		stablePets(e.Who)
	case entity.Died:
		mourn(e.Who)
	case entity.Struck:
		if c := e.Victim; c.NPC != nil && c.Room != nil && (e.By == nil || !rooms.Sees(c, e.By)) {
			c.Mind.Startled = true
			scheduleReaction(c)
		}
	case entity.Endangered:
		for _, c := range e.Room.NPCs {
			Wake(c)
			scheduleReaction(c)
		}
	}
}

// Notice wakes the NPCs that have something to do now that a character is where they are.
func Notice(player *entity.Creature) {
	for _, c := range player.Room.NPCs {
		if c.Is(def.Aggressive) {
			scheduleReaction(c)
		}
	}
	area := player.Room.Area
	if area.Awake {
		return
	}
	area.Awake = true
	for _, room := range area.Rooms {
		for _, c := range room.NPCs {
			if roams(c) || isSentry(c) {
				scheduleReaction(c)
			}
		}
	}
}

// Resume gives a turn to each NPC that needs one and has none, because its definition changed during a copyover.
func Resume(w *entity.World) {
	for _, c := range w.NPCs() {
		restless := roams(c) && !c.Is(def.Passive) || watchful(c)
		if restless && c.Room.Area.Players > 0 && c.TurnAt <= w.Now {
			scheduleReaction(c)
		}
	}
}

// isSentry reports whether c attacks what it sees in other rooms.
func isSentry(c *entity.Creature) bool {
	return c.Is(def.Aggressive) && (c.Wearing(def.BowSlot) != nil || abilityRange(c) > 0)
}

// abilityRange is how many rooms c's longest attack reaches without a bow.
func abilityRange(c *entity.Creature) (longest int) {
	for _, ability := range c.Moves() {
		if ability.Aim == def.AtFoe || ability.Aim == def.AtPlace {
			longest = max(longest, ability.Range)
		}
	}
	return longest
}

// canReach reports whether c could attack into a room that it sees, from where it stands.
func canReach(c *entity.Creature, line rooms.Sighting) bool {
	if line.Distance <= abilityRange(c) {
		return true
	}
	_, err := combat.Aim(c, line.Room)
	return err == nil && c.Wearing(def.BowSlot) != nil
}

// watchLeave lets hunters see which way their target went.
func watchLeave(target *entity.Creature, exit *entity.Exit) {
	for _, c := range exit.From.NPCs {
		if c.Mind.Target == target.ID && rooms.SawLeave(c, target) {
			c.Mind.LastSeen = exit.To.ID
		}
	}
}

// provoke turns a victim, and its pack, on an attacker that they can make out.
func provoke(victim, by *entity.Creature) {
	if victim.NPC == nil || victim.Room == nil {
		return
	}
	Wake(victim)
	if by == nil || by.Room == nil {
		return
	}
	victim.Mind.UnderFire = by.Room != victim.Room
	turnOn(victim, by)
	if !victim.NPC.Pack {
		return
	}
	for _, mate := range victim.Room.NPCs {
		if mate.NPC.Pack && mate.Mind.Target == 0 && !mate.IsPet() && !victim.IsPet() {
			Wake(mate)
			turnOn(mate, by)
		}
	}
}

func turnOn(c, by *entity.Creature) {
	if c.Is(def.Passive) || c.Is(def.Peaceful) || !perceives(c, by) {
		return
	}
	// A foe within reach matters more than one who is not.
	if old := targetOf(c); old == nil || old == by || !perceives(c, old) || old.Room != c.Room && by.Room == c.Room {
		setTarget(c, by)
	}
	scheduleReaction(c)
}

// perceives reports whether c can see a foe, or is blind and in a melee with it.
func perceives(c, foe *entity.Creature) bool {
	if c.Has(def.Blind) && (c.Fight.Foe != foe.ID || foe.Room != c.Room) {
		return false
	}
	return combat.CanFight(c, foe)
}
