package lint

import (
	"maps"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
)

// flags warns of conditions that ask for a flag which nothing sets. Flags are not declared, so no other check finds a typo in one.
func (c *checker) flags() {
	set := c.flagsSet()
	read := func(at content.Position, e formula.Expression) {
		for _, q := range e.Queries() {
			if !set.has(q) {
				c.problems.Warnf(at, "nothing sets the flag %s, so it is always 0%s", q.Name, c.flagHint(set, q))
			}
		}
	}
	test := func(owner any, condition formula.Condition) { read(c.places.OfKey(owner, "if"), condition.Expression) }
	for _, s := range allScripts(c.world) {
		for a := range def.AllActions(s.actions) {
			for _, e := range a.Expressions() {
				read(c.places.Of(a), e)
			}
		}
	}
	triggers := func(all []def.Trigger) {
		for i := range all {
			test(&all[i], all[i].If)
		}
	}
	for _, area := range sorted(c.world.Areas) {
		triggers(area.Triggers)
	}
	prose := func(owner any, key, description string) {
		for _, e := range def.ProseExpressions(description) {
			read(c.places.OfKey(owner, key), e)
		}
	}
	for _, room := range c.world.RoomOrder {
		triggers(room.Triggers)
		read(c.places.OfKey(room, "dark_if"), room.DarkIf.Expression)
		prose(room, "description", room.Description)
		for _, detail := range room.Details {
			prose(room, "details", detail)
		}
	}
	for _, item := range sorted(c.world.Items) {
		triggers(item.Triggers)
		prose(item, "description", item.Description)
		prose(item, "presence", item.Presence)
		prose(item, "text", item.Text)
	}
	for _, npc := range sorted(c.world.NPCs) {
		triggers(npc.Triggers)
		prose(npc, "description", npc.Description)
		prose(npc, "presence", npc.Presence)
		for i := range npc.Topics {
			test(&npc.Topics[i], npc.Topics[i].If)
		}
	}
}

// flagNames holds the names of flags, by the fact that reads them.
type flagNames map[formula.Fact]map[string]bool

// has reports whether anything sets what q reads. It is true of whatever is not a flag.
func (set flagNames) has(q formula.Query) bool {
	names, isFlag := set[q.Fact]
	// An NPC in the player's place has its own flags read by flag(...), and a room's own flags are the room's.
	mayBeOwn := q.Fact == formula.Flag || q.Fact == formula.Room
	return !isFlag || names[q.Name] || mayBeOwn && set[formula.Own][q.Name] || q.Fact == formula.Own && (set[formula.Flag][q.Name] || set[formula.Room][q.Name])
}

func (c *checker) flagsSet() flagNames {
	set := flagNames{formula.Flag: {}, formula.World: {}, formula.Own: {}, formula.Room: {}}
	for _, s := range allScripts(c.world) {
		for a := range def.AllActions(s.actions) {
			if change, fact := a.FlagChange(); change != nil {
				set[fact][string(change.Flag)] = true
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
	case set[formula.Room][q.Name]:
		return `; what "set_room" sets is read with room(...)`
	case set[formula.Own][q.Name]:
		return `; what "set_own" sets is read with own(...)`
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
