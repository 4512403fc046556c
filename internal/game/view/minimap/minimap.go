// Package minimap lays out the rooms around a character. The lie of the land is
// known as far as open exits lead; fire, smoke and creatures only where they are in sight.
package minimap

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Point is a place in rooms from the viewer: X grows eastward, Y southward and Z upward.
type Point struct{ X, Y, Z int }

// Step is the point one room that way.
func (p Point) Step(way def.Direction) Point {
	x, y, z := way.Offset()
	return Point{p.X + x, p.Y + y, p.Z + z}
}

// Cell is one room of a map.
type Cell struct {
	Point
	Room *entity.Room
	// Via is the last step of the way here, and nil for the viewer's room.
	Via *entity.Exit
	// Exits leaves out those that are concealed, and those with names, which lead off the map.
	Exits []*entity.Exit
	// The rest is zero for a room that is not in sight. Darkness or smoke hides all else.
	InSight, Dark, Smoke, Fire, Trap bool
	// Creatures leaves out the viewer.
	Creatures []*entity.Creature

	steps int
}

// Around maps the rooms within radius steps of viewer, nearest first, starting
// with their own. Where two rooms fall on one point, the nearer has it. The
// blind get no map, nor do those in the dark, and those in smoke get only their own room.
func Around(viewer *entity.Creature, radius int) []Cell {
	if viewer.Room == nil || rooms.Groping(viewer) {
		return nil
	}
	cells := []Cell{{Room: viewer.Room}}
	placed, taken := map[*entity.Room]bool{viewer.Room: true}, map[Point]bool{{}: true}
	sight := rooms.Sight(viewer.Room)
	for i := 0; i < len(cells); i++ { //nolint:intrange // cells grows
		room := cells[i].Room
		if i == 0 || slices.ContainsFunc(sight, func(s rooms.Sighting) bool { return s.Room == room }) {
			cells[i].perceive(viewer)
		}
		// Whether a room out of sight has a light in it is nothing that viewer could know.
		if cells[i].Dark || !cells[i].InSight && room.Unlit() && !viewer.SeesInDark() {
			continue
		}
		// Out of view, there is no telling whether a door has been opened or a hidden way found.
		inView := cells[i].InSight && !cells[i].Smoke
		for exit := range room.Sides() {
			if exit.Concealed || exit.Def.Hidden && !inView && i > 0 {
				continue
			}
			cells[i].Exits = append(cells[i].Exits, exit)
			at, steps := cells[i].Step(exit.Way), cells[i].steps+1
			shut := exit.Closed || exit.Def.Door != nil && !inView
			if steps <= radius && !shut && !viewer.Room.Smoky() && !placed[exit.To] && !taken[at] {
				placed[exit.To], taken[at] = true, true
				cells = append(cells, Cell{Point: at, Room: exit.To, Via: exit, steps: steps})
			}
		}
	}
	return cells
}

func (c *Cell) perceive(viewer *entity.Creature) {
	c.InSight, c.Dark = true, !viewer.SeesIn(c.Room)
	c.Smoke = !c.Dark && c.Room.Smoky()
	if c.Dark || c.Smoke {
		return
	}
	c.Fire = c.Room.Burning()
	c.Creatures = rooms.Visible(viewer, c.Room)
	c.Trap = slices.ContainsFunc(c.Room.Items, func(it *entity.Item) bool { return it.IsTrap() && rooms.SeesItem(viewer, it) })
}
