package commands

import (
	"fmt"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
)

func sapVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "shield",
		Syntax: []string{"shield"},
		Help: "Spend ${shield.sap} ${words.sap} on ${shield.effect.duration} of shield, at any moment. It stops blows, ${on.archery arrows, |}blasts and new doses of poison or fire. " +
			"It does not stop ${on.archery piercing arrows, |}burning ground, traps or falls, and ${words.sap} does not return behind it. Raise it when a big attack is announced.",
		Run: func(c *interp.Call) error { return combat.Shield(c.Me) },
	}, {
		Name:   "dash",
		Syntax: []string{"dash <direction> [rooms]"},
		Help: "Spend ${dash.sap} ${words.sap} to cross up to ${dash.rooms room} at once, at any moment, with no free blow for your foe, though leaving a melee so slows your steps for a while. Only the ground where you land can hurt you. " +
			"Doors, walls and climbs stop a dash, and dashing from a rock face lets go of it.",
		Run: runDash,
	}, {
		Name:   "cast",
		Syntax: []string{"cast <ability> [on someone]"},
		Help:   "Use one of your class's abilities. Its name alone works too. See abilities for yours.",
		Pace:   interp.AfterRecovery,
		Run:    runCast,
	}, {
		Name:     "abilities",
		Synonyms: []string{"spells"},
		Syntax:   []string{"abilities"},
		Help:     "List what you can spend ${words.sap} on.",
		Run:      runAbilities,
	}}
}

func runDash(c *interp.Call) error {
	way, distance, ok := interp.ParseAim(c.Args)
	if !ok {
		return c.Usage()
	}
	err := combat.Dash(c.Me, way, distance)
	if err == nil {
		c.ForgetQueue() // it was planned for another room
	}
	return err
}

func runCast(c *interp.Call) error {
	if len(c.Args) == 0 {
		return c.Usage()
	}
	var known []string
	for word, ability := range c.Me.Moves() {
		known = append(known, word)
		if strings.HasPrefix(word, strings.Trim(c.Args[0], "'")) {
			return c.Invoke(ability, c.Args[1:])
		}
	}
	return entity.Refuse("You know no %q. As %s you have %s.", text.Shorten(c.Args[0], 30), text.A(string(c.Me.Player.ClassID())), text.List(known, "and"))
}

func runAbilities(c *interp.Call) error {
	rules := c.World.Rules
	for word, ability := range c.Me.Moves() {
		c.Me.Tell(text.Command.Paint(word) + ": " + interp.AbilityHelp(rules, ability))
	}
	if !rules.Off("shield") {
		c.Me.Tell(fmt.Sprintf("%s: Stops most harm for %s. It costs %d %s.", text.Command.Paint("shield"), rules.Effects[rules.Shield.Effect].Duration, rules.Shield.Sap, rules.Words.Sap))
	}
	if !rules.Off("dash") {
		c.Me.Tell(fmt.Sprintf("%s: Crosses up to %s at once. It costs %d %s.", text.Command.Paint("dash"), text.Count(rules.Dash.Rooms, "room"), rules.Dash.Sap, rules.Words.Sap))
	}
	for _, gain := range c.Me.Class().Gains {
		if c.Me.WeaponLevel() < gain.Level {
			c.Me.Tellf("When a weapon skill reaches %d, you gain %s.", gain.Level, text.Command.Paint(string(gain.Ability)))
		}
	}
	if len(interp.MoveWords(c.Me)) == 0 && rules.Off("shield") && rules.Off("dash") {
		c.Me.Tell("You have no abilities.")
	}
	return nil
}
