package svgmap

import (
	"slices"

	"cragwood/internal/model/def"
)

// linkNamedExits adds the exits that have names, once those with directions have taken their sides of the boxes.
func (c *chart) linkNamedExits(nodes map[def.RoomID]*node) {
	linked := map[*def.Exit]bool{}
	for _, from := range slices.Clone(c.nodes) {
		for place, exit := range from.room.Ways() {
			if exit.Name == "" || from.signpost || linked[exit] {
				continue
			}
			l := &link{from: from, to: nodes[exit.To], exit: exit}
			if l.to == nil {
				l.to = &node{room: c.world.Rooms[exit.To], signpost: true}
				c.nodes = append(c.nodes, l.to)
			}
			if back := l.to.room.Exit(exit.WayBack(place)); back != nil && back.To == from.room.ID && l.to != from {
				l.back, linked[back] = back, true
			}
			l.way = freeSide(from, l.to)
			c.links = append(c.links, l)
			from.links, l.to.links = append(from.links, l), append(l.to.links, l)
		}
	}
}

// freeSide picks a side of one box to draw a link from, with the opposite side of the other free too if it can be.
func freeSide(from, to *node) def.Direction {
	taken := func(n *node, side def.Direction) bool {
		return slices.ContainsFunc(n.links, func(l *link) bool {
			_, way := l.across(n)
			return way == side
		})
	}
	for _, side := range []def.Direction{def.East, def.West, def.South, def.North, def.Southeast, def.Southwest, def.Northeast, def.Northwest} {
		if !taken(from, side) && !taken(to, side.Opposite()) {
			return side
		}
	}
	return def.East
}

// firm reports whether l says where its rooms lie. A one-way link or one with a name can lead anywhere.
func (l *link) firm() bool { return l.back != nil && l.exit.Name == "" }

// drawName labels a link with its name, and with its way back's if that differs.
func (l *link) drawName(out *canvas, at point, letter string) {
	lines := []string{string(l.exit.Name)}
	if l.back != nil && l.back.Name != l.exit.Name {
		lines = append(lines, string(l.back.Name))
	}
	if letter != "" {
		lines[len(lines)-1] += " · " + letter
	}
	const lineHeight = 12
	out.box("letter", at, max(measure(lines[0], 10), measure(lines[len(lines)-1], 10))+12, len(lines)*lineHeight+5, 7)
	for i, line := range lines {
		out.text("label", point{at.x, at.y + 10 + i*lineHeight - len(lines)*lineHeight/2}, line)
	}
}
