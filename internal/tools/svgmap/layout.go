package svgmap

import (
	"cmp"
	"math"
	"slices"

	"cragwood/internal/model/def"
)

// layOut gives every node a cell of its own, counted from the top left.
func (c *chart) layOut() {
	// Crossroads make the best beginnings.
	byLinks := slices.Clone(c.nodes)
	slices.SortStableFunc(byLinks, func(a, b *node) int { return len(b.links) - len(a.links) })
	for _, n := range byLinks {
		if n.wing == nil {
			markWing(n)
		}
	}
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
			rankFloors(measureHeights(f.nodes[0]))
			parts = append(parts, stack(f))
		}
	}
	c.packParts(parts)
}

// measureHeights finds how far above or below first each room lies that is joined to it, and returns them all.
func measureHeights(first *node) []*node {
	joined := []*node{first}
	seen, entered := map[*node]bool{first: true}, map[*floor]bool{first.floor: true}
	walk(first, func(from, to *node, by *link, way def.Direction) bool {
		if seen[to] {
			return false
		}
		seen[to], to.level, to.metres = true, from.level, from.metres
		_, _, flights := way.Offset()
		if !entered[to.floor] {
			entered[to.floor], to.floor.tier = true, from.floor.tier+flights
		}
		joined = append(joined, to)
		switch {
		case by.exit.Climb == "":
			to.level += flights
		case from == by.from:
			to.metres += rise(by.way, by.exit)
		default:
			to.metres -= rise(by.way, by.exit)
		}
		return true
	})
	return joined
}

// rankFloors moves floors apart until every way up leads to a higher tier, so
// that a short route up a cliff leaves room for the stages of a long one.
func rankFloors(nodes []*node) {
	const passes = 12
	for range passes {
		settled := true
		for _, n := range nodes {
			for _, l := range n.links {
				above, way := l.across(n)
				if way != def.Up || l.back == nil || above.floor == n.floor || above.floor.tier > n.floor.tier {
					continue
				}
				settled = false
				if above.floor.tier > 0 {
					above.floor.tier = n.floor.tier + 1
				} else {
					n.floor.tier = above.floor.tier - 1
				}
			}
		}
		if settled {
			return
		}
	}
	for _, n := range nodes { // the stairs go round in a circle
		n.floor.tier = 0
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
	seen := map[*node]bool{ground.nodes[0]: true}
	walk(ground.nodes[0], func(from, to *node, by *link, way def.Direction) bool {
		if !to.floor.placed {
			s.place(to.floor, s.bestShift(from, way, to))
			s.reserve(by)
		}
		first := !seen[to]
		seen[to] = true
		return first
	})
	return s.nodes
}

func (f *floor) footprint() (cells []cell) {
	for _, n := range f.nodes {
		cells = append(cells, n.at)
		for _, l := range n.links {
			if l.from == n && l.to.floor == f && l.aligned() {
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

// reserve keeps later floors off a link that can be straight.
func (s *site) reserve(l *link) {
	if l.aligned() {
		for at := range l.between() {
			s.used[at] = cmp.Or(s.used[at], new(floor))
		}
	}
}

// bestShift moves to's floor clear of the others, with to as nearly as may be where that way leads.
func (s *site) bestShift(from *node, way def.Direction, to *node) (best cell) {
	footprint, want := to.floor.footprint(), step(way)
	if !way.Level() {
		want.y *= max(1, want.y*(from.floor.tier-to.floor.tier))
	}
	goesOn := slices.ContainsFunc(to.links, func(l *link) bool {
		next, onward := l.across(to)
		return onward == way && !next.floor.placed
	})
	least := math.MaxInt
	for radius := 0; 2*radius < least; radius++ {
		for offset := range ring(radius) {
			gap := want.plus(offset)
			cost := 2*offset.length() + max(offset.x, -offset.x)
			if gap.x*want.x+gap.y*want.y <= 0 {
				cost += 8 // up should not point down the sheet
			}
			if goesOn && s.used[from.at.plus(gap).plus(step(way))] != nil {
				cost += 6 // a tall climb needs headroom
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

// packParts sets the unconnected parts in rows.
func (c *chart) packParts(parts [][]*node) {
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
		width, bottom = max(width, size.x), max(bottom, next.y+size.y)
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
