package minimap

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// A room is drawn three characters wide, with one between rooms for the link.
const pitchX, pitchY = 4, 2

// mark is one character of a drawing, and what the legend says of it.
type mark struct {
	glyph   string
	style   text.Style
	meaning string
}

func (m mark) String() string {
	if m.style == 0 {
		return m.glyph
	}
	return m.style.Paint(m.glyph)
}

type canvas struct {
	marks  map[Point]mark
	legend []string
}

// Draw draws the cells on the viewer's own level, north at the top, with a legend of the marks that it uses.
func Draw(cells []Cell) string {
	c := canvas{marks: map[Point]mark{}}
	for _, cell := range cells {
		if cell.Z != 0 {
			continue
		}
		x, y := cell.X*pitchX, cell.Y*pitchY
		left, right := walls(cell)
		c.put(x, y, centre(cell))
		c.put(x-1, y, left)
		c.put(x+1, y, right)
		for _, exit := range cell.Exits {
			if dx, dy, _ := exit.Way.Offset(); exit.Way.Level() {
				c.put(x+dx*pitchX/2, y+dy*pitchY/2, link(exit, cell.InSight))
			}
		}
	}
	return c.String() + strings.Join(c.legend, ", ")
}

// put keeps the first mark at a point, which is the one seen from nearer, except that two diagonals cross.
func (c *canvas) put(x, y int, m mark) {
	at := Point{X: x, Y: y}
	if old, taken := c.marks[at]; taken {
		if pair := old.glyph + m.glyph; pair != `/\` && pair != `\/` {
			return
		}
		m.glyph = "X"
	}
	c.marks[at] = m
	if entry := m.String() + " " + m.meaning; m.meaning != "" && !slices.Contains(c.legend, entry) {
		c.legend = append(c.legend, entry)
	}
}

func (c *canvas) String() string {
	var least, most Point
	for at := range c.marks {
		least, most = Point{X: min(least.X, at.X), Y: min(least.Y, at.Y)}, Point{X: max(most.X, at.X), Y: max(most.Y, at.Y)}
	}
	var out strings.Builder
	for y := least.Y; y <= most.Y; y++ {
		gap := 2
		for x := least.X; x <= most.X; x++ {
			if m, ok := c.marks[Point{X: x, Y: y}]; ok {
				out.WriteString(strings.Repeat(" ", gap) + m.String())
				gap = 0
			} else {
				gap++
			}
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func walls(cell Cell) (left, right mark) {
	switch {
	case !cell.InSight:
		return mark{"(", text.Faint, ") out of sight"}, mark{")", text.Faint, ""}
	case cell.Dark:
		left = mark{":", text.Faint, "darkness"}
	case cell.Smoke:
		left = mark{"~", text.Warning, "smoke"}
	case cell.Fire:
		left = mark{"*", text.Fire, "fire"}
	case cell.Room.Def.Cling:
		return mark{"{", text.Nature, "} no footing"}, mark{"}", text.Nature, ""}
	default:
		return mark{glyph: "["}, mark{glyph: "]"}
	}
	return left, left
}

func centre(cell Cell) mark {
	leads := func(way def.Direction) bool {
		return slices.ContainsFunc(cell.Exits, func(exit *entity.Exit) bool { return exit.Way == way })
	}
	switch {
	case cell.Point == Point{}:
		return mark{"@", text.Heading, "you"}
	case slices.ContainsFunc(cell.Creatures, func(c *entity.Creature) bool { return c.Player != nil }):
		return mark{"P", text.Player, "player"}
	case slices.ContainsFunc(cell.Creatures, func(c *entity.Creature) bool { return !c.Is(def.Peaceful) && c.NPC.Shop == nil }):
		return mark{"m", text.Monster, "monster"}
	case len(cell.Creatures) > 0:
		return mark{"f", text.Good, "friend"}
	case cell.Trap:
		return mark{"!", text.Warning, "trap"}
	case cell.Dark, cell.Smoke, cell.Fire:
		wall, _ := walls(cell)
		return wall
	case leads(def.Up) && leads(def.Down):
		return mark{"%", text.Exit, "up and down"}
	case leads(def.Up):
		return mark{"^", text.Exit, "up"}
	case leads(def.Down):
		return mark{"v", text.Exit, "down"}
	case cell.InSight && slices.ContainsFunc(cell.Room.Named, func(exit *entity.Exit) bool { return !exit.Concealed }):
		return mark{"o", text.Exit, "other way"}
	case cell.Room.Def.Bank && (cell.InSight || !cell.Room.Def.Dark):
		return mark{"$", text.Coin, "bank"}
	default:
		return mark{glyph: " "}
	}
}

func link(exit *entity.Exit, inSight bool) mark {
	switch {
	case exit.Closed:
		return mark{"+", text.Exit, "closed door"}
	case exit.IsClimb():
		return mark{"#", text.Nature, "climb"}
	}
	m := mark{glyph: [...]string{"|", "/", "-", `\`}[exit.Way%4]}
	if !inSight {
		m.style = text.Faint
	}
	return m
}
