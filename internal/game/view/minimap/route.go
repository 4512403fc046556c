package minimap

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/game/entity"
)

// maxSearched bounds the search for a route, so that its cost does not follow the size of the world.
const maxSearched = 2000

// Ways is the shortest way from one room to each of those around it.
type Ways struct {
	// Rooms is nearest first.
	Rooms  []*entity.Room
	cameBy map[*entity.Room]*entity.Exit
}

// Survey finds the ways from viewer's room. It keeps secrets: it uses no exit that starts hidden
// or locked, nor one out of a room that is always dark, unless viewer could see there.
func Survey(viewer *entity.Creature) Ways {
	from, bravesDark := viewer.Room, viewer.Light() != nil || viewer.SeesInDark()
	w := Ways{Rooms: []*entity.Room{from}, cameBy: map[*entity.Room]*entity.Exit{from: nil}}
	for i := 0; i < len(w.Rooms) && len(w.Rooms) < maxSearched; i++ {
		if i > 0 && w.Rooms[i].Def.Dark && !bravesDark {
			continue
		}
		for exit := range w.Rooms[i].Ways() {
			start := entity.InitialState(exit.Def)
			if _, seen := w.cameBy[exit.To]; !seen && !start.Concealed && !start.Locked && !exit.Sealed() {
				w.cameBy[exit.To], w.Rooms = exit, append(w.Rooms, exit.To)
			}
		}
	}
	return w
}

// Route is the exits that lead to one of the rooms.
func (w Ways) Route(to *entity.Room) (route []*entity.Exit) {
	for exit := w.cameBy[to]; exit != nil; exit = w.cameBy[exit.From] {
		route = append(route, exit)
	}
	slices.Reverse(route)
	return route
}

// Directions puts a route in words: "2 north, east, climb up".
func Directions(route []*entity.Exit) string {
	var legs []string
	for first, steps := range legsOf(route) {
		leg := first.Name()
		if first.IsClimb() {
			leg = "climb " + leg
		} else if steps > 1 {
			leg = strconv.Itoa(steps) + " " + leg
		}
		legs = append(legs, leg)
	}
	return strings.Join(legs, ", ")
}

// Commands puts a route in a line that can be typed: "2n;open east;e;climb up".
func Commands(route []*entity.Exit) string {
	var commands []string
	for first, steps := range legsOf(route) {
		if first.Def.Door != nil && entity.InitialState(first.Def).Closed {
			commands = append(commands, "open "+first.Name())
		}
		switch {
		case first.IsClimb():
			commands = append(commands, "climb "+first.Name())
		case steps > 1:
			commands = append(commands, strconv.Itoa(steps)+first.Short())
		default:
			commands = append(commands, first.Short())
		}
	}
	return strings.Join(commands, ";")
}

// legsOf yields the first exit of each straight run of plain steps, and how many it has. A door or a climb begins a new one.
func legsOf(route []*entity.Exit) iter.Seq2[*entity.Exit, int] {
	return func(yield func(*entity.Exit, int) bool) {
		for len(route) > 0 {
			first, n := route[0], 1
			for n < len(route) && !first.IsClimb() && !first.Named() && route[n].Way == first.Way && !route[n].IsClimb() && route[n].Def.Door == nil {
				n++
			}
			if !yield(first, n) {
				return
			}
			route = route[n:]
		}
	}
}
