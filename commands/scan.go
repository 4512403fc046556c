package commands

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func scanVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "scan",
		Syntax: []string{"scan"},
		Help:   "See who and what is in sight, by direction and distance: creatures, fire and smoke. Closed doors, smoke and sharp corners block your view, and a dark room hides what is in it.",
		Flags:  interp.IgnoresArgs,
		Run:    runScan,
	}}
}

func runScan(c *interp.Call) error {
	sight := sightings(c)
	if err := rooms.CheckSight(c.Me); err != nil && len(sight) == 0 {
		return err
	}
	c.Me.Did(def.Scan)
	var lines []string
	if here := visibleIn(c, c.Me.Room); len(here) > 0 {
		lines = append(lines, "Here: "+strings.Join(here, ", "))
	}
	for _, line := range sight {
		if len(visibleIn(c, line.Room)) > 0 || line.Distance == 1 && !c.Me.SeesIn(line.Room) {
			lines = append(lines, sightingLine(c, line))
		}
	}
	if len(lines) == 0 {
		lines = []string{"You see nobody about."}
	}
	c.Me.Tell(strings.Join(lines, "\n"))
	return nil
}

// sightings lists the rooms that me can make out. From the dark, they are those that are lit.
func sightings(c *interp.Call) []rooms.Sighting {
	if !rooms.HasEyes(c.Me) {
		return nil
	}
	sight := rooms.Sight(c.Me.Room)
	if !c.Me.SeesIn(c.Me.Room) {
		return slices.DeleteFunc(sight, func(line rooms.Sighting) bool { return line.Room.Dark() })
	}
	return sight
}

// sightingLine is "2 rooms north (A dry meadow): a grey wolf, fire".
func sightingLine(c *interp.Call, line rooms.Sighting) string {
	s := text.Exit.Paint(interp.Whereabouts(line))
	if !c.Me.SeesIn(line.Room) {
		return s + ": " + text.Faint.Paint("darkness")
	}
	if !line.Room.Smoky() {
		s += text.Faint.Paint(" (" + line.Room.Def.Name + ")")
	}
	if things := visibleIn(c, line.Room); len(things) > 0 {
		s += ": " + strings.Join(things, ", ")
	}
	return s
}

// visibleIn lists what me can see in a room that is in sight.
func visibleIn(c *interp.Call, room *entity.Room) []string {
	switch {
	case !c.Me.SeesIn(room):
		return nil
	case room.Smoky():
		return []string{text.Warning.Paint("smoke")}
	case room.Burning():
		return append(occupants(c, room), text.Fire.Paint("fire"))
	default:
		return occupants(c, room)
	}
}

// occupants lists the creatures and traps that me can see in a room that is in sight.
func occupants(c *interp.Call, room *entity.Room) (things []string) {
	const maxNamed = 8
	if room.Smoky() || !c.Me.SeesIn(room) {
		return nil
	}
	unnamed, named := 0, map[string]bool{}
	for _, other := range rooms.Visible(c.Me, room) {
		if len(named) == maxNamed && !named[other.Name] {
			unnamed++
			continue
		}
		named[other.Name] = true
		style, name := text.Monster, other.Name
		if other.Player != nil {
			style = text.Player
		}
		if other.Health() < other.Stat(def.Health) {
			name += " (" + other.Condition() + ")"
		}
		things = append(things, style.Paint(name))
	}
	things = text.Fold(things)
	if unnamed > 0 {
		things = append(things, strconv.Itoa(unnamed)+" more")
	}
	for _, it := range room.Items {
		if it.IsTrap() && rooms.SeesItem(c.Me, it) {
			things = append(things, text.Warning.Paint(it.Name()))
		}
	}
	return things
}
