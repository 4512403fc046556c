package svgmap

import (
	"slices"

	"cragwood/internal/model/def"
)

// Sizes in pixels.
const (
	boxWidth, boxHeight = 148, 70
	pitchX, pitchY      = 220, 138
	// stairOffset moves up and down aside from north and south.
	stairOffset = 40
	// arrivalOffset moves the end of a one-way link aside from the exit that leaves there.
	arrivalOffset = 18
	bendOffset    = 14
)

// longestRoute is the most cells that a bent link spans. The ends of a longer one are lettered.
const longestRoute = 7

// point is a place on the sheet, in pixels.
type point struct{ x, y int }

func (p point) toward(d cell, pixels int) point { return point{p.x + d.x*pixels, p.y + d.y*pixels} }

func midpoint(a, b point) point { return point{(a.x + b.x) / 2, (a.y + b.y) / 2} }

func (c cell) centre() point { return point{c.x*pitchX + pitchX/2, c.y*pitchY + pitchY/2} }

// port is where a link meets a box, and which way it sets out.
type port struct {
	point
	node *node
	out  cell
}

func (n *node) port(way def.Direction) port {
	d, centre := step(way), n.at.centre()
	p := port{point{centre.x + d.x*boxWidth/2, centre.y + d.y*boxHeight/2}, n, d}
	switch {
	case !way.Level():
		p.x += stairOffset
	case d.length() == 2:
		p.x, p.out.x = p.x-d.x*6, 0 // short of the rounded corner
	}
	return p
}

// ports gives the two ends of l, and whether the far one had to move aside.
func (l *link) ports() (from, to port, crowded bool) {
	from, to = l.from.port(l.way), l.to.port(l.way.Opposite())
	crowded = l.back == nil && !l.to.signpost && l.to.room.Exits[l.way.Opposite()] != nil
	switch {
	case !crowded:
	case to.out.x != 0:
		to.y += to.out.x * arrivalOffset
	case step(l.way).x < 0 || step(l.way).x == 0 && to.out.y < 0:
		to.x -= arrivalOffset
	default:
		to.x += arrivalOffset
	}
	return from, to, crowded
}

// ends is where l is drawn from and to. A bent link leaves the top of a box a little to one side,
// or it would run into another that leaves the bottom of the box above.
func (c *chart) ends(l *link) (from, to port) {
	from, to, crowded := l.ports()
	switch {
	case l.way.Level() || c.straight(l):
	case from.out.y < 0:
		from.x -= bendOffset
	case !crowded:
		to.x -= bendOffset
	}
	return from, to
}

// straight reports whether l can be one line that passes no box.
func (c *chart) straight(l *link) bool {
	if _, _, crowded := l.ports(); crowded || !l.aligned() {
		return false
	}
	return !slices.ContainsFunc(slices.Collect(l.between()), func(at cell) bool { return c.taken[at] != nil })
}

// gutter is the gap before a row or a column.
type gutter struct {
	upright bool
	index   int
}

// router keeps links that share a gutter in separate lanes.
type router map[gutter][]stretch

// stretch is part of a lane that is in use.
type stretch struct{ lane, from, to int }

// lane reserves a stretch of a gutter and gives its coordinate. The middle is left for doors.
func (r router) lane(g gutter, from, to int) int {
	lanes := [...]int{-14, 14, -21, 21, -7, 7, -27, 27}
	from, to = min(from, to), max(from, to)
	var users [len(lanes)]int
	for _, s := range r[g] {
		if s.from <= to && from <= s.to {
			users[s.lane]++
		}
	}
	lane := slices.Index(users[:], slices.Min(users[:]))
	r[g] = append(r[g], stretch{lane, from, to})
	return g.middle() + lanes[lane]
}

func (g gutter) middle() int {
	if g.upright {
		return g.index * pitchX
	}
	return g.index * pitchY
}

func (p port) gutter() gutter {
	if p.out.x != 0 {
		return gutter{true, p.node.at.x + max(0, p.out.x)}
	}
	return gutter{false, p.node.at.y + max(0, p.out.y)}
}

// along is p's coordinate in the direction that g runs.
func (g gutter) along(p point) int {
	if g.upright {
		return p.y
	}
	return p.x
}

// route gives the corners of a path from a to b that keeps to the gutters.
func (r router) route(a, b port) []point {
	first, last := a.gutter(), b.gutter()
	gutters := []gutter{first, last}
	switch {
	case first == last:
		gutters = gutters[:1]
	case first.upright == last.upright:
		// Cross over beside b, on the side that faces a.
		crossing := gutter{!first.upright, b.node.at.x}
		if first.upright {
			crossing.index = b.node.at.y
		}
		if first.along(a.point) >= first.along(b.node.at.centre()) {
			crossing.index++
		}
		gutters = []gutter{first, crossing, last}
	}

	path := []point{a.point}
	for i, g := range gutters {
		at, end := path[len(path)-1], g.along(b.point)
		if i+1 < len(gutters) {
			end = gutters[i+1].middle()
		}
		lane := r.lane(g, g.along(at), end)
		if g.upright {
			path = append(path, point{lane, at.y})
		} else {
			path = append(path, point{at.x, lane})
		}
	}
	if at := path[len(path)-1]; last.upright {
		path = append(path, point{at.x, b.y})
	} else {
		path = append(path, point{b.x, at.y})
	}
	return append(path, b.point)
}
