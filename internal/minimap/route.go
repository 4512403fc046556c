package minimap

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/entity"
)

// mostSearched bounds the search for a route, so that its cost does not follow the size of the world.
const mostSearched = 2000

// Route finds the nearest room that goal accepts, and the exits that lead there.
// It keeps secrets: it uses no exit that starts hidden or locked. The room is nil if there is none.
func Route(from *entity.Room, goal func(*entity.Room) bool) (*entity.Room, []*entity.Exit) {
	cameBy := map[*entity.Room]*entity.Exit{from: nil}
	for queue := []*entity.Room{from}; len(queue) > 0 && len(cameBy) < mostSearched; queue = queue[1:] {
		room := queue[0]
		if goal(room) {
			var route []*entity.Exit
			for exit := cameBy[room]; exit != nil; exit = cameBy[exit.From] {
				route = append(route, exit)
			}
			slices.Reverse(route)
			return room, route
		}
		for exit := range room.Ways() {
			start := entity.InitialState(exit.Def)
			if _, seen := cameBy[exit.To]; !seen && !start.Concealed && !start.Locked {
				cameBy[exit.To], queue = exit, append(queue, exit.To)
			}
		}
	}
	return nil, nil
}

// Directions puts a route in words: "2 north, east, climb up".
func Directions(route []*entity.Exit) string {
	var legs []string
	for len(route) > 0 {
		first := route[0]
		n := 1
		for n < len(route) && !first.IsClimb() && !route[n].IsClimb() && route[n].Way == first.Way {
			n++
		}
		leg := first.Way.String()
		if first.IsClimb() {
			leg = "climb " + leg
		} else if n > 1 {
			leg = strconv.Itoa(n) + " " + leg
		}
		legs, route = append(legs, leg), route[n:]
	}
	return strings.Join(legs, ", ")
}
