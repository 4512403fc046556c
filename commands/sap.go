package commands

import (
	"fmt"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
)

func sapVerbs() []verb {
	return []verb{{
		name:   "shield",
		syntax: []string{"shield"},
		help: "Spend ${shield.sap} sap on ${shield.effect.duration} of shield, at any moment. It stops blows, arrows, blasts and new doses of poison or fire. " +
			"It does not stop piercing arrows, burning ground, traps or falls, and sap does not return behind it. Raise it when a big attack is announced.",
		run: func(c *call) error { return combat.Shield(c.me) },
	}, {
		name:   "dash",
		syntax: []string{"dash <direction> [rooms]"},
		help: "Spend ${dash.sap} sap to cross up to ${dash.rooms room} at once, at any moment, with no free blow for your foe. Only the ground where you land can hurt you. " +
			"Doors, walls and climbs stop a dash, and dashing from a rock face lets go of it.",
		run: runDash,
	}, {
		name:   "cast",
		syntax: []string{"cast <ability> [on someone]"},
		help:   "Use one of your class's abilities. Its name alone works too. See abilities for yours.",
		pace:   recovered,
		run:    runCast,
	}, {
		name:     "abilities",
		synonyms: []string{"spells"},
		syntax:   []string{"abilities"},
		help:     "List what you can spend sap on.",
		run:      runAbilities,
	}}
}

func runDash(c *call) error {
	way, distance, ok := bearing(c.args)
	if !ok {
		return c.usage()
	}
	err := combat.Dash(c.me, way, distance)
	if err == nil {
		c.forgetQueue() // it was planned for another room
	}
	return err
}

func runCast(c *call) error {
	if len(c.args) == 0 {
		return c.usage()
	}
	var known []string
	for _, id := range c.me.Class().Abilities {
		if known = append(known, string(id)); strings.HasPrefix(string(id), strings.Trim(c.args[0], "'")) {
			return c.invoke(c.world.Rules.Abilities[id], c.args[1:])
		}
	}
	return entity.Refuse("You know no %q. As %s you have %s.", text.Shorten(c.args[0], 30), text.A(string(c.me.Player.ClassID)), text.List(known, "and"))
}

func runAbilities(c *call) error {
	rules := c.world.Rules
	for _, id := range c.me.Class().Abilities {
		c.me.Tell(text.Command.Paint(string(id)) + ": " + abilityHelp(rules.Abilities[id]))
	}
	c.me.Tell(fmt.Sprintf("%s: Stops most harm for %s. It costs %d sap.", text.Command.Paint("shield"), rules.Effects[rules.Shield.Effect].Duration, rules.Shield.Sap))
	c.me.Tell(fmt.Sprintf("%s: Crosses up to %s at once. It costs %d sap.", text.Command.Paint("dash"), text.Count(rules.Dash.Rooms, "room"), rules.Dash.Sap))
	return nil
}
