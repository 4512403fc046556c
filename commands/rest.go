package commands

import (
	"cragwood/internal/game/rest"

	"cragwood/internal/game/interp"
)

func restingVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "rest",
		Synonyms: []string{"sit", "sleep"},
		Syntax:   []string{"rest"},
		Help:     "Sit down to heal: of 100 health, ${creatures.healing 100 1} comes back each second, against ${creatures.healing 100 0} on your feet. You get up by yourself when you move, attack or are attacked.",
		Pace:     interp.AfterQueue,
		Flags:    interp.IgnoresArgs,
		Run:      byMe(rest.Sit),
	}, {
		Name:     "stand",
		Synonyms: []string{"wake"},
		Syntax:   []string{"stand"},
		Help:     "Get up from a rest.",
		Pace:     interp.AfterQueue,
		Run:      byMe(rest.Stand),
	}, {
		Name:     "recall",
		Synonyms: []string{"home", "/"},
		Syntax:   []string{"recall"},
		Help: "Return to the haven at once. It does not work in a fight or for ${world.heat} after one, or while you cling to a face. " +
			"From some areas, coin and loot must be carried out on foot.",
		Pace: interp.AfterRecovery,
		Run:  byMe(rest.Recall),
	}}
}
