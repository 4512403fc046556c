package commands

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/rest"

	"cragwood/internal/game/interp"
)

func restingVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "rest",
		Synonyms: []string{"sit", "sleep"},
		Syntax:   []string{"rest"},
		Help:     "Sit down to heal: of 100 ${words.health}, ${creatures.healing 100 1} comes back each second, against ${creatures.healing 100 0} on your feet. ${on.climb It brings back ${climbing.rest_regen} more ${words.gp} a second, too.|} You get up by yourself when you move, attack or are attacked.",
		Pace:     interp.AfterQueue,
		Flags:    interp.IgnoresArgs,
		Run:      byMe(rest.Sit),
	}, {
		Name:     "stand",
		Synonyms: []string{"wake"},
		Syntax:   []string{"stand", "wake <npc>"},
		Help:     "Get up from a rest, or wake someone who is asleep.",
		Pace:     interp.AfterQueue,
		Run:      runStand,
	}, {
		Name:     "recall",
		Synonyms: []string{"home", "/"},
		Syntax:   []string{"recall"},
		Help: "Return to the ${words.haven} at once. It does not work in a fight or for ${world.heat} after one, or while you cling to a face. " +
			"From some areas, ${currency} and loot must be carried out on foot.",
		Pace: interp.AfterRecovery,
		Run:  byMe(rest.Recall),
	}}
}

func runStand(c *interp.Call) error {
	if interp.IsPadding(c.Args) {
		return rest.Stand(c.Me)
	}
	sleeper, err := c.SomeoneFor(interp.SkipWord(c.Args, "up"), func(who *entity.Creature) bool { return who.Mind.Asleep })
	if err != nil {
		return err
	}
	return npc.Rouse(c.Me, sleeper)
}
