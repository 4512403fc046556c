package climbing

import (
	"iter"
	"slices"

	"cragwood/internal/game/entity"
)

// line is pitches, one after another.
type line []*entity.Exit

// largestFace bounds a search of a face, so that its cost does not follow the size of the world.
const largestFace = 64

// climbsFrom yields the climbs that can be taken from a room.
func climbsFrom(room *entity.Room) iter.Seq[*entity.Exit] {
	return func(yield func(*entity.Exit) bool) {
		for exit := range room.Sides() {
			if exit.IsClimb() && exit.Open() && !yield(exit) {
				return
			}
		}
	}
}

// linesFrom is the shortest line to each room of the faces that adjoin a room, and to the footing at their edges, nearest first.
// It takes only the pitches that suit, unless that is nil.
func linesFrom(from *entity.Room, suits func(*entity.Exit) bool) []line {
	lines, seen := []line{nil}, []*entity.Room{from}
	for i := 0; i < len(lines) && len(lines) < largestFace; i++ {
		if i > 0 && !seen[i].Def.Cling {
			continue
		}
		for exit := range climbsFrom(seen[i]) {
			if !slices.Contains(seen, exit.To) && (suits == nil || suits(exit)) {
				lines, seen = append(lines, append(slices.Clip(lines[i]), exit)), append(seen, exit.To)
			}
		}
	}
	return lines[1:]
}
