package entity

import (
	"cmp"
	"math"
	"slices"

	"cragwood/internal/model/def"
)

// Place is where a room is drawn on a client's map: X grows eastward, Y southward and Z upward. No two rooms share one.
type Place struct {
	// Sheet is the number of the room at the origin. A sheet is the rooms of one area that compass exits, ups and downs join.
	Sheet   int
	X, Y, Z int
}

func (p Place) step(way def.Direction) Place {
	x, y, z := way.Offset()
	return Place{p.Sheet, p.X + x, p.Y + y, p.Z + z}
}

// Place lays out the room's sheet when it is first asked for after a load.
func (r *Room) Place() Place {
	if r.Area.atlas == nil {
		r.Area.atlas = newAtlas(r.Area)
	}
	a := r.Area.atlas
	if _, placed := a.places[r]; !placed {
		r.Number()
		// The origin is the room that was numbered first, which no restart or new room changes.
		a.layOut(slices.MinFunc(a.joinedTo(r), func(a, b *Room) int { return cmp.Compare(a.numberOrLast(), b.numberOrLast()) }))
	}
	return a.places[r]
}

func (r *Room) numberOrLast() int { return cmp.Or(r.World.numbers[r.ID], math.MaxInt) }

// atlas is the sheets of one area.
type atlas struct {
	// joins has each exit from both of its ends.
	joins  map[*Room][]join
	places map[*Room]Place
}

type join struct {
	from, to *Room
	way      def.Direction
	hidden   bool
}

func newAtlas(area *Area) *atlas {
	a := &atlas{joins: map[*Room][]join{}, places: map[*Room]Place{}}
	for _, room := range area.Rooms {
		for exit := range room.Sides() {
			if exit.To.Area != area {
				continue
			}
			a.joins[room] = append(a.joins[room], join{room, exit.To, exit.Way, exit.Def.Hidden})
			if exit.Back() == nil {
				a.joins[exit.To] = append(a.joins[exit.To], join{exit.To, room, exit.Way.Opposite(), exit.Def.Hidden})
			}
		}
	}
	return a
}

func (a *atlas) joinedTo(first *Room) []*Room {
	joined, seen := []*Room{first}, map[*Room]bool{first: true}
	for i := 0; i < len(joined); i++ { //nolint:intrange // joined grows
		for _, j := range a.joins[joined[i]] {
			if !seen[j.to] {
				seen[j.to], joined = true, append(joined, j.to)
			}
		}
	}
	return joined
}

// layOut places the nearest rooms first. One whose cell is taken goes further the same way.
// Rooms behind hidden exits come last, so that no gap in the map gives one away.
func (a *atlas) layOut(origin *Room) {
	var plain, hidden []join
	taken := map[Place]bool{}
	put := func(room *Room, at Place) {
		a.places[room], taken[at] = at, true
		for _, j := range a.joins[room] {
			if j.hidden {
				hidden = append(hidden, j)
			} else {
				plain = append(plain, j)
			}
		}
	}
	put(origin, Place{Sheet: origin.Number()})
	for len(plain)+len(hidden) > 0 {
		var j join
		if len(plain) > 0 {
			j, plain = plain[0], plain[1:]
		} else {
			j, hidden = hidden[0], hidden[1:]
		}
		if _, placed := a.places[j.to]; placed {
			continue
		}
		at := a.places[j.from].step(j.way)
		for taken[at] {
			at = at.step(j.way)
		}
		put(j.to, at)
	}
}
