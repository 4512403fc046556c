package combat

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// die settles a death in one step: the loot is shared, and the body goes or wakes.
func die(victim *entity.Creature) {
	w, room := victim.World, victim.Room
	credits := liveCredits(w, victim.Credits)
	victim.Credits = nil
	death := entity.Died{Who: victim, Room: room}
	for _, c := range credits {
		if c.Who > 0 && !victim.IsPet() {
			death.Killers = append(death.Killers, w.Creature(c.Who))
			death.Shares = append(death.Shares, float64(c.Damage)/float64(max(1, totalDamage(credits))))
		}
	}
	if victim.NPC != nil && !victim.IsPet() {
		death.Earners, death.Tokens = judgeParts(victim, credits)
	}
	tellOfDeath(victim, death.Killers)
	countKill(death)
	for _, c := range slices.Concat(room.Creatures, death.Killers) {
		forgetFoe(c, victim)
	}
	if victim.NPC != nil {
		death.Corpse = lootMonster(victim, slices.DeleteFunc(credits, func(c entity.Credit) bool { return c.Who < 0 }), death.Earners)
		if spawn := victim.Spawn(); spawn != nil {
			spawn.Take()
		}
		victim.Remove()
	} else {
		death.Corpse = lootPlayer(victim, credits)
		revive(victim)
	}
	w.Raise(death)
}

func tellOfDeath(victim *entity.Creature, killers []*entity.Creature) {
	rooms.Scene{Actor: victim, Text: victim.World.Rules.Lines.Dies, Style: text.Warning}.Play()
	for _, killer := range killers {
		if (killer.Room != victim.Room || rooms.Groping(killer)) && ifWitness(killer, victim) != nil {
			killer.Tell(text.Warning.Paint(text.Capitalise(rooms.NameFor(killer, victim)) + " is dead!"))
		}
	}
}

// countKill keeps the totals that the leaderboards rank.
func countKill(death entity.Died) {
	if death.Room.Charter().Draft() {
		return
	}
	for _, earner := range death.Earners {
		earner.Player.EditTally().Kills++
	}
	if death.Who.Player != nil {
		for _, killer := range death.Killers {
			killer.Player.EditTally().Duels++
		}
	}
}

// revive wakes a character in the haven, healed and cured, with their equipment.
func revive(c *entity.Creature) {
	c.Body = entity.Body{LastLearnt: c.LastLearnt, LastLearntAdded: c.LastLearntAdded, Cooldowns: c.Cooldowns}
	c.Player.Queue = nil
	c.ClearEffects()
	c.Restore()
	c.Tell(c.World.Rules.Lines.Waking + "\n")
	rooms.Enter(c, c.World.RoomOrHaven(c.World.Rules.World.Wake), c.World.Rules.Lines.Wakes)
}
