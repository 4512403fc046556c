package atlas

import (
	"cmp"
	"iter"
	"slices"

	"cragwood/internal/def"
)

// maxPush is the most rooms that are moved to straighten one link. It keeps a huge maze quick.
const maxPush = 200

// cell is a place for one box. X grows eastward and y southward.
type cell struct{ x, y int }

func (c cell) plus(d cell) cell  { return cell{c.x + d.x, c.y + d.y} }
func (c cell) minus(d cell) cell { return cell{c.x - d.x, c.y - d.y} }
func (c cell) sign() cell        { return cell{cmp.Compare(c.x, 0), cmp.Compare(c.y, 0)} }
func (c cell) length() int       { return max(c.x, -c.x) + max(c.y, -c.y) }

// step is one cell in a direction. Up is toward the top of the sheet.
func step(way def.Direction) cell {
	x, y, z := way.Offset()
	return cell{x, y - z}
}

// ring yields the cells at that many king's moves from the origin.
func ring(radius int) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for y := -radius; y <= radius; y++ {
			stride := 2 * radius
			if y == -radius || y == radius {
				stride = 1
			}
			for x := radius; x >= -radius; x -= stride {
				if !yield(cell{x, y}) {
					return
				}
			}
		}
	}
}

// lattice says which box is in each cell.
type lattice map[cell]*node

// floor is a set of rooms that compass exits join.
type floor struct {
	nodes  []*node
	placed bool
}

// aligned reports whether l's far end lies the way that l leads. Only a
// compass point may be stretched; a diagonal joins neighbours.
func (l *link) aligned() bool {
	gap, want := l.to.at.minus(l.from.at), step(l.way)
	return gap == want || want.length() == 1 && gap.sign() == want
}

// between yields the cells that an aligned link passes through.
func (l *link) between() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for at := l.from.at.plus(step(l.way)); at != l.to.at && yield(at); {
			at = at.plus(step(l.way))
		}
	}
}

// newFloor lays out every room that compass exits join to first. Two-way links
// are followed before one-way ones, which are more often tricks.
func newFloor(first *node) *floor {
	f, taken := &floor{}, lattice{}
	type arrival struct {
		from *node
		by   *link
	}
	var twoWay, oneWay []arrival
	add := func(n *node, at cell) {
		n.floor, n.at, taken[at] = f, at, n
		f.nodes = append(f.nodes, n)
		for _, l := range n.links {
			switch {
			case !l.way.Level():
			case l.back != nil:
				twoWay = append(twoWay, arrival{n, l})
			default:
				oneWay = append(oneWay, arrival{n, l})
			}
		}
	}
	add(first, cell{})
	for len(twoWay)+len(oneWay) > 0 {
		queue := &twoWay
		if len(twoWay) == 0 {
			queue = &oneWay
		}
		next := (*queue)[0]
		*queue = (*queue)[1:]
		if n, way := next.by.across(next.from); n.floor == nil {
			add(n, taken.makeRoom(next.from, step(way)))
		} else if next.by.back != nil {
			taken.straighten(next.by)
		}
	}
	return f
}

// makeRoom frees the cell one step from n, or else finds the nearest that is free.
func (t lattice) makeRoom(n *node, d cell) cell {
	if other := t[n.at.plus(d)]; other != nil {
		_ = t.push(other, d, n) || t.push(n, cell{}.minus(d), other) ||
			t.push(other, cell{d.y, d.x}, n) || t.push(other, cell{-d.y, -d.x}, n)
	}
	for radius := 0; ; radius++ {
		for offset := range ring(radius) {
			if at := n.at.plus(d).plus(offset); t[at] == nil {
				return at
			}
		}
	}
}

// straighten closes a loop whose sides differ in length, by stretching the shorter.
func (t lattice) straighten(l *link) {
	want := step(l.way)
	for tries := 0; tries < 8 && !l.aligned(); tries++ {
		d := want.minus(l.to.at.minus(l.from.at)).sign()
		// Bring the ends into line first, and only then into order.
		if d.x != 0 && d.y != 0 {
			if want.x == 0 {
				d.y = 0
			} else {
				d.x = 0
			}
		}
		if !t.push(l.to, d, l.from) && !t.push(l.from, cell{}.minus(d), l.to) {
			return
		}
	}
}

// push moves n by d, along with all that must go with it so that no aligned
// link is bent. If that would move anchor too, it moves nothing.
func (t lattice) push(n *node, d cell, anchor *node) bool {
	moving := []*node{n}
	drag := func(other *node) {
		if other != nil && !slices.Contains(moving, other) {
			moving = append(moving, other)
		}
	}
	for i := 0; i < len(moving); i++ {
		m := moving[i]
		if m == anchor || len(moving) > maxPush {
			return false
		}
		drag(t[m.at.plus(d)])
		for _, l := range m.links {
			other, way := l.across(m)
			slides := d.length() == 1 && (step(way) == d || step(way.Opposite()) == d)
			if way.Level() && other.floor == m.floor && l.aligned() && !slides {
				drag(other)
			}
		}
	}
	for _, m := range moving {
		delete(t, m.at)
	}
	for _, m := range moving {
		m.at = m.at.plus(d)
		t[m.at] = m
	}
	return true
}
