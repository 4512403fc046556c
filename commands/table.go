// Package commands has the verbs that players type, each with its help. A verb parses
// its arguments and finds its targets; the packages of the rules decide what happens.
package commands

import (
	"slices"

	"cragwood/commands/internal/wizard"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/plugin"
)

// Table is every verb of a game with those extensions, in the order that help lists them.
func Table(extensions *plugin.Set) []interp.Verb {
	own := slices.Concat(
		under("Moving", movementVerbs(), climbingVerbs(), restingVerbs(), doorVerbs()),
		under("Looking", lookVerbs(), scanVerbs(), exploringVerbs(), mapVerbs(), whereVerbs()),
		under("Fighting", meleeVerbs(), archeryVerbs(), sapVerbs(), consumableVerbs(), tacticVerbs()),
		under("Things", itemVerbs(), equipmentVerbs(), compareVerbs()),
		under("Yourself", sheetVerbs()),
		under("Trading", shopVerbs(), bankVerbs()),
		under("Company", speechVerbs(), whoVerbs(), groupVerbs(), channelVerbs()),
		under("Quests", storyVerbs()),
		under("Building", wizard.BuildingVerbs()),
		under("Settings", settingVerbs(), aliasVerbs(), credentialVerbs()),
		under("The game", helpVerbs(), sessionVerbs()),
		under("Wizard", wizard.Verbs()),
	)
	return interp.Override(own, extensions.Verbs)
}

// under puts verbs under one heading of help.
func under(topic string, lists ...[]interp.Verb) []interp.Verb {
	verbs := slices.Concat(lists...)
	for i := range verbs {
		verbs[i].Topic = topic
	}
	return verbs
}

// byMe makes a verb of an action that takes no arguments.
func byMe(act func(*entity.Creature) error) func(*interp.Call) error {
	return func(c *interp.Call) error { return act(c.Me) }
}
