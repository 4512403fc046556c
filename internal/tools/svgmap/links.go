package svgmap

import (
	"fmt"
	"strings"

	"cragwood/internal/model/def"
)

// stub is the length of a link that ends in a letter or a loop.
const stub = 20

// drawLinks draws every line, and then what stands on the lines.
func (c *chart) drawLinks(out *canvas) {
	var marks canvas
	lanes, letters := router{}, 0
	for _, l := range c.links {
		from, to := c.ends(l)
		class, letter := l.class(), ""
		// A mark stands in the gutter next to the room that the link leaves.
		mark := from.toward(from.out, (pitchY-boxHeight)/2)

		out.markup(`<g>`)
		out.tooltip(string(l.from.room.ID), c.describe(l.way, l.exit))
		switch {
		case l.from == l.to:
			out.line(strings.TrimSuffix(class, " one-way"), from.point, from.toward(from.out, stub-8))
			marks.symbol("loop", from.toward(from.out, stub))
		case c.straight(l):
			out.line(class, from.point, to.point)
			mark = midpoint(from.point, to.point)
		case l.to.at.minus(l.from.at).length() <= longestRoute:
			path := lanes.route(from, to)
			out.line(class, path...)
			mark = markOn(path, l)
		default:
			letter, letters = letterLabel(letters), letters+1
			mark = from.toward(from.out, stub+6)
			out.line(strings.TrimSuffix(class, " one-way"), from.point, mark)
			out.line(class, to.toward(to.out, stub+6), to.point)
			drawLetter(&marks, to.toward(to.out, stub+6), letter)
		}
		out.markup(`</g>`)
		l.drawMarks(&marks, from, to, mark, letter)
	}
	out.Write(marks.Bytes())
}

// markOn picks the middle of a bent link's longest leg, which for a climb's label should run across the sheet.
func markOn(path []point, l *link) (mark point) {
	longest := -1
	for i := 1; i < len(path); i++ {
		leg := cell{path[i].x - path[i-1].x, path[i].y - path[i-1].y}
		if length := leg.length(); length > longest && (l.exit.Climb == "" || leg.y == 0) {
			// Off centre, so as to miss the links that cross a gutter in its middle.
			longest, mark = length, path[i-1].toward(leg.sign(), min(length/2, 72))
		}
	}
	return mark
}

func (l *link) class() string {
	class := "exit"
	switch {
	case l.exit.Climb != "":
		class += " " + climbClass(l.exit.Climb)
	case !l.way.Level():
		class += " stair"
	case l.hidden():
		class += " secret"
	}
	if l.hidden() {
		class += " hidden"
	}
	if l.back == nil {
		class += " one-way"
	}
	return class
}

func climbClass(terrain def.Terrain) string {
	if terrain == def.Tree || terrain == def.Rope {
		return "climb " + string(terrain)
	}
	return "climb"
}

// drawMarks puts the link's chief mark at a point. A door that is not chief goes against the room.
func (l *link) drawMarks(out *canvas, from, to port, at point, letter string) {
	doorAt := from.toward(from.out, 9)
	switch e := l.exit; {
	case l.from == l.to:
	case e.Name != "":
		l.drawName(out, at, letter)
	case e.Climb != "":
		top, bottom := fmt.Sprint(e.Climb, " ", e.Difficulty), strings.TrimSuffix(metres(e.Height)+" · "+letter, " · ")
		out.box(climbClass(e.Climb)+" pill", at, max(measure(top, 10), measure(bottom, 10))+12, 29, 7)
		out.text("label", point{at.x, at.y - 2}, top)
		out.text("label", point{at.x, at.y + 10}, bottom)
	case letter != "":
		drawLetter(out, at, letter)
	case e.Door != nil:
		doorAt = at
	}
	if !l.way.Level() && l.exit.Climb == "" && l.from != l.to {
		out.symbol(l.way.String(), from.toward(from.out, 9))
		if l.back != nil {
			out.symbol(l.way.Opposite().String(), to.toward(to.out, 9))
		}
	}
	if door := l.exit.Door; door != nil {
		out.symbol(doorState(door)+"-door", doorAt)
	}
}

func doorState(door *def.Door) string {
	switch {
	case door.Locked:
		return "locked"
	case door.Open:
		return "open"
	default:
		return "closed"
	}
}

func drawLetter(out *canvas, at point, letter string) {
	out.box("letter", at, max(18, measure(letter, 10)+8), 18, 9)
	out.text("label", point{at.x, at.y + 4}, letter)
}

// letterLabel counts A to Z, then AA.
func letterLabel(n int) string {
	last := string(rune('A' + n%26))
	if n < 26 {
		return last
	}
	return letterLabel(n/26-1) + last
}

// describe puts an exit into words.
func (c *chart) describe(way def.Direction, e *def.Exit) string {
	facts := []string{fmt.Sprint(string(e.Way(way)), " to ", strings.TrimPrefix(string(e.To), string(c.area.ID)+":"))}
	add := func(holds bool, fact string) {
		if holds {
			facts = append(facts, fact)
		}
	}
	add(e.Climb != "", fmt.Sprint(e.Climb, " ", e.Difficulty, ", ", metres(e.Height)))
	add(e.NoFloat, "no floating")
	add(e.NoAids, "no aids")
	if e.Door != nil {
		add(true, doorState(e.Door)+" "+e.Door.Name)
		add(e.Door.Key != "", "key "+string(e.Door.Key))
	}
	add(e.Hidden, "hidden")
	add(e.OneWay, "one way")
	return strings.Join(facts, ", ")
}
