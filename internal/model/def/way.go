package def

import (
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
)

// Way is what an exit is called: a direction in full, or a name such as "portal".
//
// Within its room, an exit with a name also has a Direction, from Directions up. That
// is only its place there, which a reload can change, so whatever is kept uses the Way.
type Way string

// MaxNamedExits is how many exits with names one room can have.
const MaxNamedExits = 100

// Way is what an exit in that direction is called.
func (d Direction) Way() Way { return Way(d.String()) }

// Choices lists the ways that need no name.
func (Way) Choices() []string { return North.Choices() }

// These are two patterns because an anchored, counted repeat of all Unicode's letters compiles to megabytes.
var (
	exitName = regexp.MustCompile(`^\pL[\pL\d-]*( [\pL\d-]+){0,2}$`)
	longWord = regexp.MustCompile(`\S{31}`)
)

// WayOf reads a direction in any of its spellings, and takes anything else for a name.
func WayOf(words string) Way {
	if d, ok := ParseDirection(words); ok {
		return d.Way()
	}
	return Way(strings.Join(strings.Fields(strings.ToLower(words)), " "))
}

// UnmarshalText is WayOf for what builders write. What is nearly a direction is a mistake.
func (w *Way) UnmarshalText(b []byte) error {
	way := WayOf(string(b))
	if hint := text.DidYouMean(string(way), way.Choices()); hint != "" && way.Named() {
		return fmt.Errorf("unknown direction %q%s", way, hint)
	}
	if !exitName.MatchString(string(way)) || longWord.MatchString(string(way)) {
		return fmt.Errorf("%q is neither a direction nor an exit's name, which has up to three words of letters, digits and hyphens", text.Shorten(string(b), 40))
	}
	*w = way
	return nil
}

// Named reports whether w is no direction.
func (w Way) Named() bool { return !slices.Contains(w.Choices(), string(w)) }

// opposite finds the other of a pair of names that say which way one goes, and not through what.
func (w Way) opposite() (Way, bool) {
	pairs := [...]Way{"in", "out", "inside", "outside", "fore", "aft", "port", "starboard", "upstairs", "downstairs", "upstream", "downstream"}
	if i := slices.Index(pairs[:], w); i >= 0 {
		return pairs[i^1], true
	}
	return w, false
}

// Opposite is what the way back is called, unless the builder says otherwise.
func (w Way) Opposite() Way {
	if d, ok := ParseDirection(string(w)); ok {
		return d.Opposite().Way()
	}
	back, _ := w.opposite()
	return back
}

// Thing reports whether w names something to go through, as "portal" does and "in" and "north" do not.
func (w Way) Thing() bool {
	_, paired := w.opposite()
	return !paired && w.Named()
}

// Place is Direction.Place for a name: "the portal", "outside".
func (w Way) Place() string {
	switch {
	case w.Thing():
		return "the " + string(w)
	case w == "in", w == "out":
		return string(w) + "side"
	default:
		return string(w)
	}
}

// Heading follows a verb of going: "north", "inside", "through the portal".
func (w Way) Heading() string {
	if w.Thing() {
		return "through " + w.Place()
	}
	return w.Place()
}

// Ways yields the room's exits: the directions in order, and then those with names.
func (r *Room) Ways() iter.Seq2[Direction, *Exit] {
	return func(yield func(Direction, *Exit) bool) {
		for _, way := range slices.Sorted(maps.Keys(r.Exits)) {
			if !yield(way, r.Exits[way]) {
				return
			}
		}
	}
}

// Exit finds an exit by what it is called, or is nil.
func (r *Room) Exit(way Way) *Exit {
	if d, ok := ParseDirection(string(way)); ok {
		return r.Exits[d]
	}
	for _, exit := range r.Exits {
		if exit.Name == way && way != "" {
			return exit
		}
	}
	return nil
}

// AddExit gives the room an exit that it lacks. It reports false if it has too many with names.
func (r *Room) AddExit(way Way, exit *Exit) bool {
	d, ok := ParseDirection(string(way))
	if !ok {
		exit.Name, d = way, Directions
		for r.Exits[d] != nil {
			d++
		}
	}
	if d >= Directions+MaxNamedExits {
		return false
	}
	r.Exits[d] = exit
	return true
}

// Way is what the exit is called, given its place in its room.
func (e *Exit) Way(d Direction) Way {
	if e.Name != "" {
		return e.Name
	}
	return d.Way()
}

// WayBack is what the exit's way back is called, given its place in its room.
func (e *Exit) WayBack(d Direction) Way {
	if e.Back != "" {
		return e.Back
	}
	return e.Way(d).Opposite()
}

// ExitNames lists the names that exits have anywhere in the world, sorted.
func (c *Content) ExitNames() (names []string) {
	for _, room := range c.RoomOrder {
		for _, exit := range room.Exits {
			if exit.Name != "" {
				names = append(names, string(exit.Name))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
