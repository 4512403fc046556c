// Package rest is the ways to recover from a fight: sitting down, and recalling to the haven.
package rest

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// Sit starts a rest, which moving or fighting ends.
func Sit(c *entity.Creature) error {
	switch {
	case c.Resting:
		return entity.Refuse("You are already resting. %s", text.Try("stand"))
	case c.Room.Def.Cling:
		return entity.Refusal("You can't rest while you are clinging on. Climb to some footing first.")
	case len(combat.Assailants(c)) > 0, c.Fight.Stance.Attacks():
		return entity.Refuse("You can't rest in the middle of a fight. %s", text.Try("flee"))
	}
	combat.Stop(c)
	c.Resting = true
	rooms.Narrate(c, "{actor} [sit] down to rest.")
	return nil
}

// Stand ends a rest.
func Stand(c *entity.Creature) error {
	if !c.Resting {
		return entity.Refusal("You are already up.")
	}
	c.Resting = false
	rooms.Narrate(c, "{actor} [stand] up.")
	return nil
}

// Recall takes a character home, unless that would be an escape.
func Recall(c *entity.Creature) error {
	rules := c.World.Rules
	home := c.World.RoomOrHaven(rules.World.Recall)
	switch {
	case c.Room == home:
		return entity.Refusal("You are already there.")
	case rooms.Barred(c, home) != nil:
		return rooms.Barred(c, home)
	case c.Room.Def.Cling:
		return entity.Refusal("You can't recall while you are clinging on. Climb to some footing first.")
	case c.InCombat() && len(combat.Assailants(c)) == 0:
		return entity.Refuse("%s You can recall in %s, if nothing else happens.", rules.Lines.RecallTooSoon, rooms.Wait(c, c.CombatEndsAt))
	case combat.InDanger(c):
		return entity.Refusal("You can't recall out of danger. Get clear, and wait a few seconds.")
	case c.Room.CarriesOut() && carriesValuables(c):
		return entity.Refuse("You can't recall from here with %s or loot. Carry it out on foot, or drop it.", rules.Currency)
	}
	c.Tell(rules.Lines.Recall)
	rooms.Teleport(c, home)
	return nil
}

// carriesValuables reports whether c carries anything of worth. What is worn was put on in a haven.
func carriesValuables(c *entity.Creature) bool {
	return c.Player.Coin() > 0 || len(c.Takings()) > 0 ||
		slices.ContainsFunc(c.Pack, func(it *entity.Item) bool { return !it.State().Worthless || len(it.Contents) > 0 })
}
