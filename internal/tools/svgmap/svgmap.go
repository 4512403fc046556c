// Package svgmap draws an area as an SVG map.
//
// Rooms joined by compass exits make a floor, laid out on a lattice with north
// at the top. Floors joined by up and down are set above and below one another
// on the same sheet, so a cliff reads as a cliff. A link that cannot be straight
// runs along the gutters between rooms, never under one. Large grids are drawn
// apart, as tiles.
package svgmap

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// Draw writes the map of one area.
func Draw(w io.Writer, world *def.Content, id def.AreaID) error {
	area := world.Areas[id]
	if area == nil {
		var ids []string
		for _, known := range slices.Sorted(maps.Keys(world.Areas)) {
			ids = append(ids, string(known))
		}
		hint := text.DidYouMean(string(id), ids)
		if hint == "" {
			hint = "; the areas include " + text.List(ids[:min(len(ids), 12)], "and")
		}
		return fmt.Errorf("there is no area %q%s", id, hint)
	}
	c := newChart(world, area)
	if c.rooms == 0 {
		return fmt.Errorf("area %s has no rooms to draw", id)
	}
	c.layOut()
	_, err := w.Write(c.draw())
	return err
}

// chart is an area as boxes and the links between them.
type chart struct {
	world     *def.Content
	area      *def.Area
	rooms     int
	nodes     []*node
	links     []*link
	tileGrids []*tileGrid
	tileOf    map[def.RoomID]tile
	taken     lattice
}

// node is one box.
type node struct {
	room *def.Room
	// signpost marks a box that stands for a room drawn elsewhere: in another area, or in a tileGrid.
	signpost bool
	links    []*link

	at     cell
	floor  *floor
	wing   *node   // stands for all the rooms that can be walked to and back from
	level  int     // flights of stairs above the first room
	metres float64 // climbed from the first room
}

// link is an exit, together with its way back if it has one.
type link struct {
	from, to   *node
	way        def.Direction
	exit, back *def.Exit
}

// across gives the node at the other end from n, and the direction in which it lies.
func (l *link) across(n *node) (*node, def.Direction) {
	if n == l.from {
		return l.to, l.way
	}
	return l.from, l.way.Opposite()
}

func (l *link) hidden() bool { return l.exit.Hidden || l.back != nil && l.back.Hidden }

// rise is the metres gained by a climb, negative for a descent.
func rise(way def.Direction, e *def.Exit) float64 {
	if way == def.Down || way.Level() && e.Descends {
		return -e.Height
	}
	return e.Height
}

func newChart(world *def.Content, area *def.Area) *chart {
	c := &chart{world: world, area: area}
	var rooms []*def.Room
	for _, room := range world.RoomOrder {
		if room.Area == area {
			rooms = append(rooms, room)
		}
	}
	c.rooms = len(rooms)
	c.findTileGrids(rooms)

	nodes := map[def.RoomID]*node{}
	for _, room := range rooms {
		if _, tiled := c.tileOf[room.ID]; !tiled {
			nodes[room.ID] = &node{room: room}
			c.nodes = append(c.nodes, nodes[room.ID])
		}
	}
	type doorway struct {
		node *node
		way  def.Direction
	}
	linked := map[doorway]bool{}
	for _, from := range slices.Clone(c.nodes) {
		for way := range def.Directions {
			exit := from.room.Exits[way]
			if exit == nil || linked[doorway{from, way}] {
				continue
			}
			l := &link{from: from, to: nodes[exit.To], way: way, exit: exit}
			if l.to == nil {
				l.to = &node{room: world.Rooms[exit.To], signpost: true}
				c.nodes = append(c.nodes, l.to)
			}
			if back := l.to.room.Exits[way.Opposite()]; back != nil && back.To == from.room.ID && l.to != from {
				l.back = back
				linked[doorway{l.to, way.Opposite()}] = true
			}
			c.links = append(c.links, l)
			from.links, l.to.links = append(from.links, l), append(l.to.links, l)
		}
	}
	c.linkNamedExits(nodes)
	return c
}
