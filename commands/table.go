package commands

import (
	"cmp"
	"slices"
)

// verbGroup is the verbs that help lists under one heading.
type verbGroup struct {
	topic string
	verbs []verb
}

func verbGroups() []verbGroup {
	return []verbGroup{
		{"Moving", slices.Concat(movementVerbs(), climbingVerbs(), restingVerbs(), doorVerbs())},
		{"Looking", slices.Concat(lookVerbs(), scanVerbs(), exploringVerbs(), mapVerbs(), whereVerbs())},
		{"Fighting", slices.Concat(meleeVerbs(), archeryVerbs(), sapVerbs(), consumableVerbs(), tacticVerbs())},
		{"Things", slices.Concat(itemVerbs(), equipmentVerbs(), compareVerbs())},
		{"Yourself", sheetVerbs()},
		{"Trading", slices.Concat(shopVerbs(), bankVerbs())},
		{"Company", slices.Concat(speechVerbs(), whoVerbs(), groupVerbs(), channelVerbs(), letterVerbs())},
		{"Quests", storyVerbs()},
		{"Building", buildingVerbs()},
		{"Settings", slices.Concat(settingVerbs(), aliasVerbs(), credentialVerbs())},
		{"The game", slices.Concat(helpVerbs(), sessionVerbs())},
		{"Wizard", wizardVerbs()},
	}
}

// table is every verb, in the order that abbreviations are tried.
func table() []*verb {
	var verbs []*verb
	for _, group := range verbGroups() {
		for _, v := range group.verbs {
			v.topic = group.topic
			verbs = append(verbs, &v)
		}
	}
	slices.SortStableFunc(verbs, func(a, b *verb) int { return cmp.Compare(rank(a), rank(b)) })
	return verbs
}

// rank fixes who wins an abbreviation. Players' fingers and scripts depend on
// it, so a new verb must never take one that an older verb has.
func rank(v *verb) int {
	favourites := []string{
		"north", "south", "east", "west", "up", "down", "look", "inventory", "kill", "get", "equipment", "score",
		"say", "shoot", "parry", "flee", "cast", "climb", "help", "tell", "reply", "examine", "map", "drop", "wear", "who", "use", "buy",
		"rest", "remove", "consider", "follow", "group", "give", "list", "sell", "open",
	}
	if i := slices.Index(favourites, v.name); i >= 0 {
		return i
	}
	return len(favourites) + int(v.role)
}
