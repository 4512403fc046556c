package svgmap

import (
	"cmp"
	"iter"
	"slices"

	"cragwood/internal/model/def"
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
	// tier is the least number of rows by which it must stand above the first floor.
	tier int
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

// arrival is a step along a link.
type arrival struct {
	from *node
	by   *link
}

// walk goes breadth first from a node, along each link for which enter reports
// true. One-way links, which are more often tricks, wait until no others are left.
func walk(first *node, enter func(from, to *node, by *link, way def.Direction) bool) {
	var twoWay, oneWay []arrival
	leave := func(n *node) {
		for _, l := range n.links {
			if l.firm() {
				twoWay = append(twoWay, arrival{n, l})
			} else {
				oneWay = append(oneWay, arrival{n, l})
			}
		}
	}
	for leave(first); len(twoWay)+len(oneWay) > 0; {
		queue := &twoWay
		if len(twoWay) == 0 {
			queue = &oneWay
		}
		next := (*queue)[0]
		*queue = (*queue)[1:]
		if to, way := next.by.across(next.from); enter(next.from, to, next.by, way) {
			leave(to)
		}
	}
}

// markWing finds the rooms that two-way links join to first.
func markWing(first *node) {
	first.wing = first
	walk(first, func(_, to *node, by *link, _ def.Direction) bool {
		if !by.firm() || to.wing != nil {
			return false
		}
		to.wing = first
		return true
	})
}

// newFloor lays out the rooms that compass exits join to first.
func newFloor(first *node) *floor {
	f, taken, wings := &floor{}, lattice{}, map[*node]bool{}
	add := func(n *node, at cell) {
		n.floor, n.at, taken[at], wings[n.wing] = f, at, n, true
		f.nodes = append(f.nodes, n)
	}
	add(first, cell{})
	walk(first, func(from, to *node, by *link, way def.Direction) bool {
		switch twoWay := by.firm(); {
		case !way.Level():
			return false
		case to.floor != nil:
			if twoWay {
				taken.straighten(by)
			}
			return false
		case twoWay:
			taken.makeRoom(from, step(way))
		case wings[to.wing]: // a jump from a window does not make two floors one
			return false
		}
		add(to, taken.nearestFree(from.at.plus(step(way))))
		return true
	})
	return f
}

// makeRoom tries to free the cell one step from n.
func (t lattice) makeRoom(n *node, d cell) {
	other := t[n.at.plus(d)]
	if other == nil || t.push(other, d, n) || t.push(n, cell{}.minus(d), other) {
		return
	}
	if !t.push(other, cell{d.y, -d.x}, n) {
		t.push(other, cell{-d.y, d.x}, n)
	}
}

func (t lattice) nearestFree(to cell) cell {
	for radius := 0; ; radius++ {
		for offset := range ring(radius) {
			if at := to.plus(offset); t[at] == nil && !t.crossed(at) {
				return at
			}
		}
	}
}

// crossed reports whether a stretched link passes through an empty cell.
func (t lattice) crossed(at cell) bool {
	for _, d := range []cell{{1, 0}, {0, 1}} {
		end := at.minus(d)
		for i := 0; i < longestRoute && t[end] == nil; i++ {
			end = end.minus(d)
		}
		if n := t[end]; n != nil && slices.ContainsFunc(n.links, func(l *link) bool {
			other, way := l.across(n)
			return way.Level() && step(way) == d && other.floor == n.floor && l.aligned()
		}) {
			return true
		}
	}
	return false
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
	moving, queue := []*node{n}, []*node{n}
	drag := func(other *node) {
		if other != nil && !slices.Contains(moving, other) {
			moving, queue = append(moving, other), append(queue, other)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		m := queue[0]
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
