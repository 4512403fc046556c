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
		withTopic("Moving", movementVerbs(), runningVerbs(), climbingVerbs(), routeVerbs(), restingVerbs(), doorVerbs()),
		withTopic("Looking", lookVerbs(), scanVerbs(), exploringVerbs(), mapVerbs(), whereVerbs(), weatherVerbs(), lookingHabits()),
		withTopic("Fighting", meleeVerbs(), archeryVerbs(), sapVerbs(), consumableVerbs(), tacticVerbs()),
		withTopic("Things", itemVerbs(), equipmentVerbs(), compareVerbs()),
		withTopic("Yourself", scoreVerbs(), techniqueVerbs()),
		withTopic("Trading", shopVerbs(), bankVerbs()),
		withTopic("Company", speechVerbs(), whoVerbs(), groupVerbs(), channelVerbs(), talkingHabits()),
		withTopic("Quests", questVerbs()),
		withTopic("Building", wizard.BuildingVerbs()),
		withTopic("Settings", settingVerbs(), aliasVerbs(), credentialVerbs()),
		withTopic("The game", helpVerbs(), sessionVerbs()),
		withTopic("Wizard", wizard.Verbs()),
	)
	return interp.Override(own, extensions.Verbs)
}

// withTopic puts verbs under one heading of help.
func withTopic(topic string, lists ...[]interp.Verb) []interp.Verb {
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
