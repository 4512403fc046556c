package commands

import (
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

func movementVerbs() []interp.Verb {
	var verbs []interp.Verb
	for way := range def.Directions {
		verbs = append(verbs, interp.Verb{
			Name:     way.String(),
			Synonyms: []string{way.Short()},
			Syntax:   []string{way.String()},
			Help:     "Walk " + way.String() + ". A step takes a moment in a fight or a pvp area, and walking out of a melee gives your foe a free blow. A speedwalk such as 3n2e takes several steps.",
			Pace:     interp.AfterRecovery,
			Flags:    interp.IgnoresArgs,
			Run:      func(c *interp.Call) error { return step(c, way) },
		})
	}
	return append(verbs, interp.Verb{
		Name:     "go",
		Synonyms: []string{"walk", "enter", "leave", "out"},
		Syntax:   []string{"go <direction>", "go <place>"},
		Help:     "Walk in a direction, through a door, or into a place next door: `enter gate`. A direction alone does the same, and so does the name of an exit that has one, such as a portal. Where there is only one way out, `leave` takes it.",
		Pace:     interp.AfterRecovery,
		Run:      runGo,
	}, interp.Verb{
		Name:   "flee",
		Syntax: []string{"flee", "flee <direction>"},
		Help:   "Try to leave a melee without the free blow that walking out would give your foe. ${Stat.dexterity} helps, and each foe hinders. Your foes take ${melee.head_start} to recover, but you hit less hard for a while. ${on.dash A dash always gets you out.|}",
		Pace:   interp.AfterRecovery,
		Run:    runFlee,
	})
}

// step allows "down stairs", but not words that ask for another way or for more steps.
func step(c *interp.Call, way def.Direction) error {
	for _, arg := range c.Args {
		other, isWay := def.ParseDirection(arg)
		if _, isCount := interp.ParsePositive(arg); isWay && other != way || isCount && arg != "1" {
			return entity.Refusal(text.Backticks("Take one step at a time, or several as in `north;east` or `3n2e`."))
		}
	}
	return combat.Walk(c.Me, way)
}

func runGo(c *interp.Call) error {
	if words := strings.Join(interp.SkipWord(c.Args, "the", "my"), " "); words == "group" || words == "party" {
		return c.Redirect("ungroup") // "leave group"
	}
	way, err := wayNamed(c, c.Args)
	if err != nil {
		return err
	}
	return combat.Walk(c.Me, way)
}

func runFlee(c *interp.Call) error {
	if len(c.Args) > 0 {
		way, ok := parseExit(c, c.Args)
		if !ok {
			return c.Usage()
		}
		return combat.Flee(c.Me, way)
	}
	if c.Me.Opponent() == nil && !combat.InDanger(c.Me) {
		return entity.Refusal("There is nothing to flee from.")
	}
	way, err := combat.Escape(c.Me)
	if err != nil {
		return err
	}
	return combat.Flee(c.Me, way)
}
