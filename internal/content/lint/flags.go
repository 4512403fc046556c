package lint

import (
	"maps"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// flags warns of conditions that ask for a flag which nothing sets. Flags are not declared, so no other check finds a typo in one.
func (c *checker) flags() {
	set := c.flagsSet()
	test := func(owner any, condition formula.Condition) {
		for _, q := range condition.Queries() {
			if names, isFlag := set[q.Fact]; isFlag && !names[q.Name] {
				c.problems.Warnf(c.places.OfKey(owner, "if"), "nothing sets the flag %s, so it is always 0%s", q.Name, c.flagHint(set, q))
			}
		}
	}
	triggers := func(all []def.Trigger) {
		for i := range all {
			test(&all[i], all[i].If)
		}
	}
	for _, room := range c.world.RoomOrder {
		triggers(room.Triggers)
	}
	for _, item := range sorted(c.world.Items) {
		triggers(item.Triggers)
	}
	for _, npc := range sorted(c.world.NPCs) {
		triggers(npc.Triggers)
		for i := range npc.Topics {
			test(&npc.Topics[i], npc.Topics[i].If)
		}
	}
}

// flagNames holds the names of flags, by the fact that reads them.
type flagNames map[formula.Fact]map[string]bool

func (c *checker) flagsSet() flagNames {
	set, scripts := flagNames{formula.Flag: {}, formula.World: {}}, repeatable(c.world)
	for _, quest := range c.world.Quests {
		for _, step := range quest.Steps {
			scripts = append(scripts, script{actions: step.Do})
		}
	}
	for _, s := range scripts {
		for _, a := range s.actions {
			if a.Set != nil {
				set[formula.Flag][string(a.Set.Flag)] = true
			} else if a.SetWorld != nil {
				set[formula.World][string(a.SetWorld.Flag)] = true
			}
		}
	}
	return set
}

func (c *checker) flagHint(set flagNames, q formula.Query) string {
	// Each search reads every name, so a file full of typos gets only so many.
	const mostHints = 100
	switch {
	case set[formula.World][q.Name]:
		return `; what "set_world" sets is read with world(...)`
	case set[formula.Flag][q.Name]:
		return `; what "set" sets is read with flag(...)`
	case len(c.problems) >= mostHints:
		return ""
	}
	area, name := def.Split(q.Name)
	var neighbours []string
	for _, other := range slices.Sorted(maps.Keys(set[q.Fact])) {
		if otherArea, otherName := def.Split(other); otherArea == area {
			neighbours = append(neighbours, otherName)
		}
	}
	return text.DidYouMean(name, neighbours)
}
