package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/view/minimap"
	"cragwood/rooms"
)

const mapRadius = 3

func mapVerbs() []verb {
	return []verb{{
		name:   "map",
		syntax: []string{"map", "map words"},
		help: "Draw the rooms around you, north at the top. Fire, smoke and creatures show only where you can see them. " +
			"In screen-reader mode the map is always in words.",
		flags: needsSight,
		run:   runMap,
	}}
}

func runMap(c *call) error {
	inWords := slices.Equal(skip(c.args, "in"), []string{"words"})
	if len(c.args) > 0 && !inWords {
		return c.usage()
	}
	lines := []string{text.Heading.Paint(c.me.Room.Def.Name) + ", in " + areaName(c.me.Room.Def.Area)}
	if inWords || c.me.ScreenReader() {
		lines = append(lines, c.mapInWords()...)
	} else {
		lines = append(lines, minimap.Draw(minimap.Around(c.me, mapRadius)))
		for exit := range c.me.Room.Ways() {
			if !exit.Way.Level() && !exit.Concealed {
				lines = append(lines, c.vista(exit))
			}
		}
	}
	c.me.Tell(strings.Join(lines, "\n"))
	return nil
}

// mapInWords tells what lies straight along each way out, and then what is in sight off those lines.
func (c *call) mapInWords() (lines []string) {
	told := map[*entity.Room]bool{}
	if here := c.notable(c.me.Room); len(here) > 0 {
		lines = append(lines, "Here: "+strings.Join(here, ", ")+".")
	}
	for exit := range c.me.Room.Ways() {
		if exit.Concealed {
			continue
		}
		lines = append(lines, c.vista(exit))
		for _, line := range c.straightAhead(exit) {
			told[line.Room] = true
		}
	}
	for _, line := range rooms.Sight(c.me.Room) {
		if !told[line.Room] && len(c.notable(line.Room)) > 0 {
			lines = append(lines, c.sightingLine(line)+".")
		}
	}
	return lines
}

// straightAhead is the rooms in sight through an exit, without a bend.
func (c *call) straightAhead(exit *entity.Exit) []rooms.Sighting {
	line := rooms.Straight(c.me.Room, exit.Way, min(mapRadius, c.world.Rules.Archery.Range))
	if i := slices.IndexFunc(line, func(s rooms.Sighting) bool { return s.Room.Smoky() }); i >= 0 {
		return line[:i+1]
	}
	return line
}

// vista is "North: A barley field, with a grey wolf; then The headland."
func (c *call) vista(exit *entity.Exit) string {
	stages := []string{beyond(exit)}
	for i, line := range c.straightAhead(exit) {
		if i > 0 {
			stages = append(stages, beyond(exit.To.Exits[exit.Way]))
			exit = exit.To.Exits[exit.Way]
		}
		if things := c.occupants(line.Room); len(things) > 0 {
			stages[i] += ", with " + text.List(things, "and")
		}
	}
	for i := len(stages) - 1; i > 0; i-- {
		if stages[i] == stages[i-1] {
			stages[i] = "the same"
		}
	}
	return text.Exit.Paint(text.Capitalise(exit.Way.String())) + ": " + strings.Join(stages, "; then ") + "."
}
