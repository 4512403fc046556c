// Package rooms is about place: what can be seen from where, moving between
// rooms, what lies on the ground, and telling each witness what they perceive.
package rooms

import (
	"math/bits"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Sighting is a room that can be seen from another.
type Sighting struct {
	Room     *entity.Room
	Distance int
	// Way is the first step toward it, and Last the final one.
	Way, Last def.Direction
	// Lower is whether the viewer looks down on it.
	Lower bool

	taken directionSet
	path  [longestSight]def.Direction
}

// longestSight is the most that the rules allow a bow's range and its gain from high ground to come to.
const longestSight = 10

// Path is the steps that lead to the room.
func (s *Sighting) Path() []def.Direction { return s.path[:min(s.Distance, longestSight)] }

// directionSet is the set of directions that a line of sight has taken.
type directionSet uint16

// with adds a direction. It reports false if the line would then bend too far:
// past two neighbouring compass points, or both up and down.
func (b directionSet) with(way def.Direction) (directionSet, bool) {
	const vertical = 1<<def.Up | 1<<def.Down
	b |= 1 << way
	compass := uint8(b)
	switch bits.OnesCount8(compass) {
	case 0, 1:
		return b, b&vertical != vertical
	case 2:
		return b, b&vertical != vertical && compass&bits.RotateLeft8(compass, 1) != 0
	default:
		return b, false
	}
}

// Sight lists the rooms in sight of from, nearest first, as far as any bow
// reaches. A room full of smoke is listed, and hides all that lies beyond it. One that the night hides is not.
func Sight(from *entity.Room) []Sighting {
	lines := sightLines(make([]Sighting, 0, usualLines), from, nil)
	nearest := make([]Sighting, 0, len(lines))
	for _, s := range lines {
		if !slices.ContainsFunc(nearest, func(n Sighting) bool { return n.Room == s.Room }) && !s.Room.LostInNight(s.Distance) {
			nearest = append(nearest, s)
		}
	}
	return nearest
}

// SightOf is the shortest line of sight between two rooms.
func SightOf(from, to *entity.Room) (Sighting, bool) {
	if from == to {
		return Sighting{Room: to}, true
	}
	if found := sightLines(make([]Sighting, 0, usualLines), from, to); len(found) > 0 && found[len(found)-1].Room == to {
		line := found[len(found)-1]
		return line, !to.LostInNight(line.Distance)
	}
	return Sighting{}, false
}

// sightLines follows every line of sight, shortest first, stopping early at goal. It appends to found, which must be empty.
func sightLines(found []Sighting, from, goal *entity.Room) []Sighting {
	if from.Smoky() {
		return nil
	}
	archery := &from.World.Rules.Archery
	found = append(found, Sighting{Room: from})
	for i := 0; i < len(found); i++ { //nolint:intrange // found grows
		at := found[i]
		if at.Distance == archery.Range+archery.HighGround || at.Room.Smoky() {
			continue
		}
		for exit := range at.Room.Sides() {
			next, ok := at.through(exit)
			if !ok || next.Room == from || next.repeats(found) {
				continue
			}
			found = append(found, next)
			if next.Room == goal {
				return found[1:]
			}
		}
	}
	return found[1:]
}

func (s Sighting) through(exit *entity.Exit) (next Sighting, ok bool) {
	next = Sighting{Room: exit.To, Distance: s.Distance + 1, Way: s.Way, Last: exit.Way, Lower: s.Lower || exit.Descends()}
	if s.Distance == 0 {
		next.Way = exit.Way
	}
	next.path = s.path
	if s.Distance < longestSight {
		next.path[s.Distance] = exit.Way
	}
	next.taken, ok = s.taken.with(exit.Way)
	return next, ok && exit.Open()
}

// repeats looks at the latest lines first: on open ground, a repeat is nearly always among them.
func (s Sighting) repeats(found []Sighting) bool {
	for i := range found {
		if other := &found[len(found)-1-i]; other.Room == s.Room && other.taken == s.taken {
			return true
		}
	}
	return false
}

// Straight follows open exits one way, through smoke too, for up to distance rooms.
func Straight(from *entity.Room, way def.Direction, distance int) []Sighting {
	var line []Sighting
	for at := (Sighting{Room: from}); at.Distance < distance; {
		exit := at.Room.Exits[way]
		if exit == nil || !exit.Open() {
			break
		}
		at, _ = at.through(exit)
		line = append(line, at)
	}
	return line
}

// RoundCorners is the shortest way to a room through open exits, however it bends, in no more than some steps.
func RoundCorners(from, to *entity.Room, steps int) (Sighting, bool) {
	found := []Sighting{{Room: from}}
	for i := 0; i < len(found) && found[i].Distance < steps; i++ {
		for exit := range found[i].Room.Sides() {
			next := Sighting{Room: exit.To, Distance: found[i].Distance + 1, Way: found[i].Way, Last: exit.Way}
			if i == 0 {
				next.Way = exit.Way
			}
			switch {
			case !exit.Open() || slices.ContainsFunc(found, func(s Sighting) bool { return s.Room == exit.To }):
			case exit.To == to:
				return next, true
			default:
				found = append(found, next)
			}
		}
	}
	return Sighting{}, false
}
