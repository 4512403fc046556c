package atlas

import (
	"math"
	"slices"

	"cragwood/internal/def"
)

// layOut gives every node a cell of its own, counted from the top left.
func (c *chart) layOut() {
	// Crossroads make the best beginnings.
	byLinks := slices.Clone(c.nodes)
	slices.SortStableFunc(byLinks, func(a, b *node) int { return len(b.links) - len(a.links) })
	var floors []*floor
	for _, n := range byLinks {
		if n.floor == nil {
			floors = append(floors, newFloor(n))
		}
	}
	slices.SortStableFunc(floors, func(a, b *floor) int { return len(b.nodes) - len(a.nodes) })

	var parts [][]*node
	for _, f := range floors {
		if !f.placed {
			measureHeights(f.nodes[0])
			parts = append(parts, stack(f))
		}
	}
	c.shelve(parts)
}

// measureHeights finds how far above or below first each room lies that is joined to it.
func measureHeights(first *node) {
	seen := map[*node]bool{first: true}
	for queue := []*node{first}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		for _, l := range n.links {
			other, way := l.across(n)
			if seen[other] {
				continue
			}
			seen[other], queue = true, append(queue, other)
			other.level, other.metres = n.level, n.metres
			switch _, _, flights := way.Offset(); {
			case l.exit.Climb == "":
				other.level += flights
			case n == l.from:
				other.metres += rise(l.way, l.exit)
			default:
				other.metres -= rise(l.way, l.exit)
			}
		}
	}
}

// site is a part of the map while its floors are being placed.
type site struct {
	nodes []*node
	// used holds each box, and each cell that a stretched link crosses.
	used map[cell]*floor
}

// stack sets every floor that can be reached from ground near the room that leads to it.
func stack(ground *floor) []*node {
	s := &site{used: map[cell]*floor{}}
	s.place(ground, cell{})
	for i := 0; i < len(s.nodes); i++ {
		n := s.nodes[i]
		for _, l := range n.links {
			if other, way := l.across(n); !other.floor.placed {
				s.place(other.floor, s.bestShift(n, way, other))
			}
		}
	}
	return s.nodes
}

func (f *floor) footprint() (cells []cell) {
	for _, n := range f.nodes {
		cells = append(cells, n.at)
		for _, l := range n.links {
			if l.from == n && l.way.Level() && l.aligned() {
				cells = slices.AppendSeq(cells, l.between())
			}
		}
	}
	return cells
}

func (s *site) place(f *floor, shift cell) {
	for _, n := range f.nodes {
		n.at = n.at.plus(shift)
	}
	for _, at := range f.footprint() {
		s.used[at] = f
	}
	f.placed, s.nodes = true, append(s.nodes, f.nodes...)
}

// bestShift moves to's floor clear of the others, with to as nearly as may be straight above or below from.
func (s *site) bestShift(from *node, way def.Direction, to *node) (best cell) {
	footprint, want := to.floor.footprint(), step(way)
	least := math.MaxInt
	for radius := 0; 2*radius < least; radius++ {
		for offset := range ring(radius) {
			gap := want.plus(offset)
			cost := 2*offset.length() + max(offset.x, -offset.x)
			if gap.y*want.y <= 0 {
				cost += 8 // up should not point down the sheet
			}
			if shift := from.at.plus(gap).minus(to.at); cost < least && s.fits(to.floor, footprint, shift) {
				best, least = shift, cost
			}
		}
	}
	return best
}

// fits wants a clear cell between floors of several rooms, lest they read as one.
func (s *site) fits(f *floor, footprint []cell, shift cell) bool {
	if slices.ContainsFunc(footprint, func(at cell) bool { return s.used[at.plus(shift)] != nil }) {
		return false
	}
	if len(f.nodes) <= 3 {
		return true
	}
	for _, at := range footprint {
		for offset := range ring(1) {
			if other := s.used[at.plus(shift).plus(offset)]; other != nil && len(other.nodes) > 3 {
				return false
			}
		}
	}
	return true
}

// shelve sets the unconnected parts in rows.
func (c *chart) shelve(parts [][]*node) {
	c.taken = lattice{}
	width := max(5, int(math.Sqrt(float64(len(c.nodes)))))
	var next cell
	bottom := 0
	for _, part := range parts {
		corner, size := bounds(part)
		if next.x > 0 && next.x+size.x > width {
			next = cell{0, bottom}
		}
		for _, n := range part {
			n.at = n.at.minus(corner).plus(next)
			c.taken[n.at] = n
		}
		gap := min(1, len(part)-1)
		width, bottom = max(width, size.x), max(bottom, next.y+size.y+gap)
		next.x += size.x + gap
	}
}

func bounds(nodes []*node) (corner, size cell) {
	if len(nodes) == 0 {
		return cell{}, cell{}
	}
	corner, far := nodes[0].at, nodes[0].at
	for _, n := range nodes {
		corner = cell{min(corner.x, n.at.x), min(corner.y, n.at.y)}
		far = cell{max(far.x, n.at.x), max(far.y, n.at.y)}
	}
	return corner, far.minus(corner).plus(cell{1, 1})
}
