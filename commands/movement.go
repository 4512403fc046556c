package commands

import (
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

func movementVerbs() []verb {
	var verbs []verb
	for way := range def.Directions {
		verbs = append(verbs, verb{
			name:     way.String(),
			synonyms: []string{way.Short()},
			syntax:   []string{way.String()},
			help:     "Walk " + way.String() + ". A step takes a moment in a fight or a pvp area, and walking out of a melee gives your foe a free blow. A speedwalk such as 3n2e takes several steps.",
			pace:     recovered,
			flags:    anyWords,
			run:      func(c *call) error { return c.step(way) },
		})
	}
	return append(verbs, verb{
		name:     "go",
		synonyms: []string{"walk", "enter", "leave", "out"},
		syntax:   []string{"go <direction>", "go <place>"},
		help:     "Walk in a direction, through a door, or into a place next door: `enter gate`. A direction alone does the same. Where there is only one way out, `leave` takes it.",
		pace:     recovered,
		run:      runGo,
	}, verb{
		name:   "flee",
		syntax: []string{"flee", "flee <direction>"},
		help:   "Try to leave a melee without the free blow that walking out would give your foe. Dexterity helps, and each foe hinders. A dash always gets you out.",
		pace:   recovered,
		run:    runFlee,
	})
}

// step allows "down stairs", but not words that ask for another way or for more steps.
func (c *call) step(way def.Direction) error {
	for _, arg := range c.args {
		other, isWay := def.ParseDirection(arg)
		if _, isCount := positive(arg); isWay && other != way || isCount && arg != "1" {
			return entity.Refusal(text.Backticks("Take one step at a time, or several as in `north;east` or `3n2e`."))
		}
	}
	return combat.Walk(c.me, way)
}

func runGo(c *call) error {
	if words := strings.Join(skip(c.args, "the", "my"), " "); words == "group" || words == "party" {
		return c.instead("ungroup") // "leave group"
	}
	way, err := c.wayNamed(c.args)
	if err != nil {
		return err
	}
	return combat.Walk(c.me, way)
}

func runFlee(c *call) error {
	if len(c.args) > 0 {
		way, ok := direction(c.args)
		if !ok {
			return c.usage()
		}
		return combat.Flee(c.me, way)
	}
	if c.me.Opponent() == nil && !combat.InDanger(c.me) {
		return entity.Refusal("There is nothing to flee from.")
	}
	way, err := combat.Escape(c.me)
	if err != nil {
		return err
	}
	return combat.Flee(c.me, way)
}
