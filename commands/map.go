package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/view/minimap"
	"cragwood/rooms"
)

const mapRadius = 3

func mapVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "map",
		Syntax: []string{"map", "map words"},
		Help: "Draw the rooms around you, north at the top. Fire, smoke and creatures show only where you can see them. " +
			"In screen-reader mode the map is always in words.",
		Flags: interp.NeedsSight,
		Run:   runMap,
	}}
}

func runMap(c *interp.Call) error {
	inWords := slices.Equal(interp.SkipWord(c.Args, "in"), []string{"words"})
	if len(c.Args) > 0 && !inWords {
		return c.Usage()
	}
	lines := []string{text.Heading.Paint(c.Me.Room.Def.Name) + ", in " + areaName(c.Me.Room.Def.Area)}
	if inWords || c.Me.ScreenReader() {
		lines = append(lines, mapInWords(c)...)
	} else {
		lines = append(lines, minimap.Draw(minimap.Around(c.Me, mapRadius)))
		for exit := range c.Me.Room.Ways() {
			if !exit.Way.Level() && !exit.Concealed {
				lines = append(lines, describeDirection(c, exit))
			}
		}
	}
	c.Me.Tell(strings.Join(lines, "\n"))
	return nil
}

// mapInWords tells what lies straight along each way out, and then what is in sight off those lines.
func mapInWords(c *interp.Call) (lines []string) {
	told := map[*entity.Room]bool{}
	if here := visibleIn(c, c.Me.Room); len(here) > 0 {
		lines = append(lines, "Here: "+strings.Join(here, ", ")+".")
	}
	for exit := range c.Me.Room.Ways() {
		if exit.Concealed {
			continue
		}
		lines = append(lines, describeDirection(c, exit))
		for _, line := range straightAhead(c, exit) {
			told[line.Room] = true
		}
	}
	for _, line := range rooms.Sight(c.Me.Room) {
		if !told[line.Room] && len(visibleIn(c, line.Room)) > 0 {
			lines = append(lines, sightingLine(c, line)+".")
		}
	}
	return lines
}

// straightAhead is the rooms in sight through an exit, without a bend.
func straightAhead(c *interp.Call, exit *entity.Exit) []rooms.Sighting {
	if exit.Named() {
		return nil
	}
	line := rooms.Straight(c.Me.Room, exit.Way, min(mapRadius, c.World.Rules.Archery.Range))
	if i := slices.IndexFunc(line, func(s rooms.Sighting) bool { return s.Room.Smoky() || !c.Me.SeesIn(s.Room) }); i >= 0 {
		return line[:i+1]
	}
	return line
}

// describeDirection is "North: A barley field, with a grey wolf; then The headland."
func describeDirection(c *interp.Call, exit *entity.Exit) string {
	stages := []string{describeExit(c, exit)}
	for i, line := range straightAhead(c, exit) {
		if i > 0 {
			stages = append(stages, describeExit(c, exit.To.Exits[exit.Way]))
			exit = exit.To.Exits[exit.Way]
		}
		if things := occupants(c, line.Room); len(things) > 0 {
			stages[i] += ", with " + text.List(things, "and")
		}
	}
	for i := len(stages) - 1; i > 0; i-- {
		if stages[i] == stages[i-1] {
			stages[i] = "the same"
		}
	}
	return text.Exit.Paint(text.Capitalise(exit.Name())) + ": " + strings.Join(stages, "; then ") + "."
}
