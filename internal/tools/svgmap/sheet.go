package svgmap

import (
	"cmp"
	_ "embed" // for the style sheet
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

//go:embed defs.svg
var defs string

const (
	margin       = 36
	headerHeight = 96
	leastWidth   = 960
)

// draw composes the sheet: the heading, the boxes, each grid of tiles, and the legend.
func (c *chart) draw() []byte {
	_, cells := bounds(c.nodes)
	width := max(leastWidth, cells.x*pitchX)
	for _, grid := range c.tileGrids {
		width = max(width, grid.width())
	}

	var body canvas
	y := headerHeight
	if len(c.nodes) > 0 {
		var boxes canvas
		c.drawFloors(&boxes)
		c.drawLinks(&boxes)
		for _, n := range c.nodes {
			c.drawNode(&boxes, n)
		}
		body.paste(&boxes, point{margin + (width-cells.x*pitchX)/2, y + 16})
		y += cells.y*pitchY + 32
	}
	for _, grid := range c.tileGrids {
		var tiles canvas
		height := c.drawTileGrid(&tiles, grid, width)
		body.paste(&tiles, point{margin, y})
		y += height
	}
	body.line("rule", point{margin, y}, point{margin + width, y})
	var legend canvas
	legendHeight := drawLegend(&legend, width)
	body.paste(&legend, point{margin, y + 26})

	var sheet canvas
	size := point{width + 2*margin, y + 26 + legendHeight}
	name := cmp.Or(c.area.Name, string(c.area.ID))
	sheet.markup(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`, size.x, size.y)
	sheet.tooltip(name)
	sheet.WriteString(defs)
	sheet.markup(`<rect class="paper" width="%d" height="%d"/>`, size.x, size.y)
	sheet.text("title", point{margin, 54}, shorten(name, 28, width-60))
	sheet.text("note", point{margin, 77}, shorten(c.subtitle(), 12, width-60))
	sheet.symbol("compass", point{margin + width - 18, 60})
	sheet.line("rule", point{margin, headerHeight - 4}, point{margin + width, headerHeight - 4})
	sheet.Write(body.Bytes())
	sheet.markup(`</svg>`)
	return sheet.Bytes()
}

func (c *chart) subtitle() string {
	facts := []string{string(c.area.ID), text.Count(c.rooms, "room")}
	if c.area.PvP {
		facts = append(facts, "players can harm each other")
	}
	if text.Plain(c.area.About) != "" {
		facts = append(facts, text.Plain(c.area.About))
	}
	return strings.Join(facts, " · ")
}

// drawLegend fills rows of that width, and returns their height.
func drawLegend(out *canvas, width int) int {
	const rowHeight, sampleWidth = 26, 38
	var at point
	entry := func(meaning string) point {
		span := sampleWidth + measure(meaning, 12) + 20
		if at.x+span > width {
			at = point{0, at.y + rowHeight}
		}
		out.text("note", point{at.x + sampleWidth, at.y + 4}, meaning)
		at.x += span
		return point{at.x - span + 15, at.y}
	}
	newRow := func() { at = point{0, at.y + rowHeight} }

	for _, ground := range def.Dirt.Choices() {
		out.box("room "+ground, entry(ground), 28, 16, 4)
	}
	out.box("room paper haven", entry("haven"), 28, 16, 4)
	out.box("room paper cling", entry("no footing"), 28, 16, 4)
	out.box("signpost", entry("elsewhere"), 28, 16, 8)
	out.box("above", entry("upper floor"), 28, 16, 4)
	out.box("below", entry("lower floor"), 28, 16, 4)

	newRow()
	for _, kind := range [][2]string{
		{"", "exit"}, {"one-way", "one way"}, {"hidden secret", "hidden"}, {"stair", "up or down"},
		{"climb", "rock climb: difficulty, height"}, {"climb tree", "tree"}, {"climb rope", "rope"},
	} {
		centre := entry(kind[1])
		out.line("exit "+kind[0], point{centre.x - 14, centre.y}, point{centre.x + 14, centre.y})
	}

	newRow()
	for _, kind := range [][2]string{
		{"open-door", "open door"}, {"closed-door", "closed"}, {"locked-door", "locked"},
		{"aggressive", "aggressive NPC"}, {"npc", "other NPC"}, {"shop", "shop"}, {"item", "item"},
	} {
		out.symbol(kind[0], entry(kind[1]))
	}
	drawLetter(out, entry("goes on at the same letter"), "A")
	out.symbol("loop", entry("leads back here"))
	return at.y + rowHeight + 6
}
