package commands

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

func restingVerbs() []verb {
	return []verb{{
		name:     "rest",
		synonyms: []string{"sit", "sleep"},
		syntax:   []string{"rest"},
		help:     "Sit down to heal: of 100 health, ${creatures.healing 100 1} comes back each second, against ${creatures.healing 100 0} on your feet. You get up by yourself when you move, attack or are attacked.",
		pace:     inOrder,
		flags:    anyWords,
		run:      runRest,
	}, {
		name:     "stand",
		synonyms: []string{"wake"},
		syntax:   []string{"stand"},
		help:     "Get up from a rest.",
		pace:     inOrder,
		run:      runStand,
	}, {
		name:     "recall",
		synonyms: []string{"home", "/"},
		syntax:   []string{"recall"},
		help: "Return to the haven at once. It does not work in a fight or for ${world.heat} after one, or while you cling to a face. " +
			"From some areas, coin and loot must be carried out on foot.",
		pace: recovered,
		run:  runRecall,
	}}
}

func runRest(c *call) error {
	switch stance := c.me.Fight.Stance; {
	case c.me.Resting:
		return entity.Refuse("You are already resting. %s", text.Try("stand"))
	case c.me.Room.Def.Cling:
		return entity.Refusal("You can't rest while you are clinging on. Climb to some footing first.")
	case len(combat.Assailants(c.me)) > 0, stance == entity.Swinging, stance == entity.Shooting:
		return entity.Refuse("You can't rest in the middle of a fight. %s", text.Try("flee"))
	}
	combat.Stop(c.me)
	c.me.Resting = true
	rooms.Narrate(c.me, "{actor} [sit] down to rest.")
	return nil
}

func runStand(c *call) error {
	if !c.me.Resting {
		return entity.Refusal("You are already up.")
	}
	c.me.Resting = false
	rooms.Narrate(c.me, "{actor} [stand] up.")
	return nil
}

func runRecall(c *call) error {
	switch me := c.me; {
	case me.Room == c.world.Haven():
		return entity.Refusal("You are already there.")
	case rooms.Barred(me, c.world.Haven()) != nil:
		return rooms.Barred(me, c.world.Haven())
	case me.Room.Def.Cling:
		return entity.Refusal("You can't recall while you are clinging on. Climb to some footing first.")
	case me.InCombat() && len(combat.Assailants(me)) == 0:
		return entity.Refuse("Your blood is still up. You can recall in %s, if nothing else happens.", rooms.Wait(me, me.CombatEndsAt))
	case combat.InDanger(me):
		return entity.Refusal("You can't recall out of danger. Get clear, and wait a few seconds.")
	case me.Room.Def.Area.CarryOut && !me.Room.Def.Haven && hasTakings(me):
		return entity.Refusal("You can't recall from here with coin or loot. Carry it out on foot, or drop it.")
	}
	c.me.Tell("You think of home, and the world folds around you.")
	rooms.Teleport(c.me, c.world.Haven())
	return nil
}

// hasTakings reports whether c carries anything of worth. What is worn was put on in a haven.
func hasTakings(c *entity.Creature) bool {
	return c.Player.Coin > 0 || slices.ContainsFunc(c.Pack, func(it *entity.Item) bool { return !it.Worthless || len(it.Contents) > 0 })
}
