package commands

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/rooms"
)

func restingVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "rest",
		Synonyms: []string{"sit", "sleep"},
		Syntax:   []string{"rest"},
		Help:     "Sit down to heal: of 100 health, ${creatures.healing 100 1} comes back each second, against ${creatures.healing 100 0} on your feet. You get up by yourself when you move, attack or are attacked.",
		Pace:     interp.InOrder,
		Flags:    interp.AnyWords,
		Run:      runRest,
	}, {
		Name:     "stand",
		Synonyms: []string{"wake"},
		Syntax:   []string{"stand"},
		Help:     "Get up from a rest.",
		Pace:     interp.InOrder,
		Run:      runStand,
	}, {
		Name:     "recall",
		Synonyms: []string{"home", "/"},
		Syntax:   []string{"recall"},
		Help: "Return to the haven at once. It does not work in a fight or for ${world.heat} after one, or while you cling to a face. " +
			"From some areas, coin and loot must be carried out on foot.",
		Pace: interp.Recovered,
		Run:  runRecall,
	}}
}

func runRest(c *interp.Call) error {
	switch stance := c.Me.Fight.Stance; {
	case c.Me.Resting:
		return entity.Refuse("You are already resting. %s", text.Try("stand"))
	case c.Me.Room.Def.Cling:
		return entity.Refusal("You can't rest while you are clinging on. Climb to some footing first.")
	case len(combat.Assailants(c.Me)) > 0, stance == entity.Swinging, stance == entity.Shooting:
		return entity.Refuse("You can't rest in the middle of a fight. %s", text.Try("flee"))
	}
	combat.Stop(c.Me)
	c.Me.Resting = true
	rooms.Narrate(c.Me, "{actor} [sit] down to rest.")
	return nil
}

func runStand(c *interp.Call) error {
	if !c.Me.Resting {
		return entity.Refusal("You are already up.")
	}
	c.Me.Resting = false
	rooms.Narrate(c.Me, "{actor} [stand] up.")
	return nil
}

func runRecall(c *interp.Call) error {
	switch me := c.Me; {
	case me.Room == c.World.Haven():
		return entity.Refusal("You are already there.")
	case rooms.Barred(me, c.World.Haven()) != nil:
		return rooms.Barred(me, c.World.Haven())
	case me.Room.Def.Cling:
		return entity.Refusal("You can't recall while you are clinging on. Climb to some footing first.")
	case me.InCombat() && len(combat.Assailants(me)) == 0:
		return entity.Refuse("Your blood is still up. You can recall in %s, if nothing else happens.", rooms.Wait(me, me.CombatEndsAt))
	case combat.InDanger(me):
		return entity.Refusal("You can't recall out of danger. Get clear, and wait a few seconds.")
	case me.Room.Def.Area.CarryOut && !me.Room.Def.Haven && hasTakings(me):
		return entity.Refusal("You can't recall from here with coin or loot. Carry it out on foot, or drop it.")
	}
	c.Me.Tell("You think of home, and the world folds around you.")
	rooms.Teleport(c.Me, c.World.Haven())
	return nil
}

// hasTakings reports whether c carries anything of worth. What is worn was put on in a haven.
func hasTakings(c *entity.Creature) bool {
	return c.Player.Coin() > 0 || slices.ContainsFunc(c.Pack, func(it *entity.Item) bool { return !it.State().Worthless || len(it.Contents) > 0 })
}
