package npc

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/dice"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// idle has c stroll if it is time to, and asks for a turn only while there is someone to see it.
func idle(c *entity.Creature) {
	w, area := c.World, c.Room.Area
	if c.Mind.LeavesAt != 0 {
		c.ScheduleTurn(c.Mind.LeavesAt)
	}
	if area.Players == 0 {
		area.Awake = false
		if c.Mind.Post != "" {
			Send(c, nil)
		}
		return
	}
	if c.Mind.Post != "" && !roams(c) {
		c.ScheduleTurn(w.Now + def.Minute) // to see whether the players have gone
	}
	if roams(c) && !c.Is(def.Passive) {
		if c.Mind.WanderAt <= w.Now {
			due := c.Mind.WanderAt != 0
			mean := max(w.Rules.Monsters.Wander, def.Second)
			c.Mind.WanderAt = w.Now + mean/2 + def.Ticks(w.Dice.Int64N(int64(mean)))
			if due && c.Mind.Leader == 0 && (patrol(c) || c.Mind.Post == "" && wander(c)) {
				scheduleReaction(c)
				return
			}
		}
		c.ScheduleTurn(c.Mind.WanderAt)
	}
	if watchful(c) {
		scheduleReaction(c)
	}
}

// watchful reports whether c must keep looking: someone whom it cannot see now may come into view without a step.
func watchful(c *entity.Creature) bool {
	isPlayer := func(other *entity.Creature) bool { return other.Player != nil }
	return isSentry(c) || c.Is(def.Aggressive) && slices.ContainsFunc(c.Room.Creatures, isPlayer)
}

func wander(c *entity.Creature) bool {
	territory := nearHome(c, c.NPC.Wander)
	return stepToAny(c, func(exit *entity.Exit) bool {
		return !exit.IsClimb() && exit.To.Area == c.Room.Area && territory.has(exit.To)
	})
}

// stepToAny takes c through one of the safe exits that fit, if there is one.
func stepToAny(c *entity.Creature, fits func(*entity.Exit) bool) bool {
	var exits []*entity.Exit
	for exit := range c.Room.Ways() {
		if passable(c, exit) && !exit.To.Threatened() && fits(exit) {
			exits = append(exits, exit)
		}
	}
	return len(exits) > 0 && step(c, dice.Pick(c.World.Dice, exits))
}

// inTerritory reports whether c is where it belongs.
func inTerritory(c *entity.Creature) bool {
	home := post(c)
	return home == nil || c.Room == home || !c.Room.Def.Cling && c.Mind.Post == "" && nearHome(c, c.NPC.Wander).has(c.Room)
}

// noteStraying follows a turn. Driven is whether c began it with a cause to leave its territory, other than its own rounds.
func noteStraying(c *entity.Creature, driven bool) {
	c.Mind.Strayed = driven && c.Room != nil && !inTerritory(c)
}

// goHome takes one step back toward c's territory, if it has left it.
func goHome(c *entity.Creature) bool {
	if inTerritory(c) {
		return false
	}
	home := post(c)
	if home.Burning() || home.Threatened() {
		return true // it waits for the fire to pass
	}
	const farthest = 30
	if exit := explore(c, c.Room, farthest).firstStep(home); exit != nil {
		step(c, exit)
	} else if c.Mind.Post != "" {
		c.Mind.Post = c.Room.ID // it has no way to where it was sent
	} else if !c.InCombat() {
		// It fell, or a door shut behind it. Its spawn must not stay empty for ever.
		rooms.Narrate(c, "{actor} [slink] away.")
		rooms.Enter(c, home, "{actor} [return].")
	}
	return true
}

// approach takes one step toward a room, if a way there keeps c near enough to home.
func approach(c *entity.Creature, goal *entity.Room) bool {
	leash := c.NPC.Wander + c.World.Rules.Monsters.Chase
	if goal == nil || goal == c.Room || !nearHome(c, leash).has(goal) {
		return false
	}
	exit := explore(c, c.Room, 2*leash).firstStep(goal)
	return exit != nil && step(c, exit)
}

// stepOutOfSight takes c to where a foe's bow cannot reach, if it can now and there is such a place.
func stepOutOfSight(c, foe *entity.Creature) bool {
	exposed := func(room *entity.Room) bool {
		_, err := combat.Aim(foe, room)
		return err == nil
	}
	return exposed(c.Room) && stepToAny(c, func(exit *entity.Exit) bool { return !exposed(exit.To) })
}

// takeCover hides c from other rooms, so that a monster with nowhere to go is no free kill.
func takeCover(c, foe *entity.Creature) {
	if !c.InCover() {
		rooms.Scene{Actor: c, Target: foe, Text: "{actor} [duck] into cover, out of the line of fire."}.Play()
	}
	c.CoverEnds = c.World.Now + c.World.Rules.Monsters.Grudge
}

// runIfStartled moves c away, or else into cover, after it was hurt by something that it could not see.
func runIfStartled(c *entity.Creature) bool {
	startled := c.Mind.Startled
	c.Mind.Startled = false
	ran := startled && stepToAny(c, func(*entity.Exit) bool { return true })
	if startled && !ran {
		takeCover(c, nil)
	}
	return ran
}

// avoidFire takes c out of a fire, or out of its path unless it is in a melee.
func avoidFire(c *entity.Creature) bool {
	room := c.Room
	if !room.Burning() && (!room.Threatened() || c.Fight.Close) {
		return false
	}
	if stepToAny(c, func(*entity.Exit) bool { return true }) {
		return true
	}
	if !room.Burning() {
		return false
	}
	way, err := combat.Escape(c)
	return err == nil && combat.Walk(c, way) == nil
}
