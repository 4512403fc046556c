package svgmap

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// textWidth is the room for words in a box.
const textWidth = boxWidth - 14

// drawFloors tints the sheet behind rooms that stairs lead up or down to.
func (c *chart) drawFloors(out *canvas) {
	for _, n := range c.nodes {
		if n.level == 0 || n.signpost {
			continue
		}
		class := "above"
		if n.level < 0 {
			class = "below"
		}
		const width, height = boxWidth + 28, boxHeight + 28
		out.box(class, n.at.centre(), width, height, 16)
		shares := func(d cell) bool {
			next := c.taken[n.at.plus(d)]
			return next != nil && next.floor == n.floor && !next.signpost
		}
		for _, d := range []cell{{1, 0}, {0, 1}, {1, 1}} {
			if shares(d) && shares(cell{d.x, 0}) && shares(cell{0, d.y}) {
				out.box(class, midpoint(n.at.centre(), n.at.plus(d).centre()), width, height, 0)
			}
		}
	}
}

func (c *chart) drawNode(out *canvas, n *node) {
	centre := n.at.centre()
	class, radius, tags := "room "+roomClass(n.room), 8, n.tags()
	npcs, items := c.spawns(n.room)
	out.markup(`<g>`)
	out.tooltip(c.facts(n.room)...)
	if n.signpost {
		class, radius, tags, npcs, items = "signpost", 18, c.location(n.room), spawns{}, spawns{}
	}
	out.box(class, centre, boxWidth, boxHeight, radius)

	// The tags, the name and the spawns are centred as one block.
	const tagHeight, lineHeight = 12, 14
	name := twoLines(n.room.Name, 12, textWidth-6)
	height := len(name) * lineHeight
	if tags != "" {
		height += tagHeight
	}
	if npcs.count+items.count > 0 {
		height += lineHeight
	}
	at := point{centre.x, centre.y - height/2 - 3}
	if tags != "" {
		at.y += tagHeight
		out.text("tag", at, shorten(tags, 9, textWidth))
	}
	for _, line := range name {
		at.y += lineHeight
		if n.signpost {
			out.text("name elsewhere", at, line)
		} else {
			out.text("name", at, line)
		}
	}
	drawSpawns(out, point{at.x, at.y + lineHeight}, npcs, items)
	out.markup(`</g>`)
}

func roomClass(room *def.Room) string {
	class := escape(string(room.Ground))
	switch {
	case room.Haven:
		return class + " haven"
	case room.Cling:
		return class + " cling"
	default:
		return class
	}
}

// tags says how high a room is and what it offers.
func (n *node) tags() string {
	var tags []string
	if n.level != 0 {
		tags = append(tags, fmt.Sprintf("floor %+d", n.level))
	}
	if height := metres(n.metres); n.metres >= 0.05 {
		tags = append(tags, "+"+height)
	} else if n.metres <= -0.05 {
		tags = append(tags, height)
	}
	if n.room.Haven {
		tags = append(tags, "haven")
	}
	if n.room.Dark {
		tags = append(tags, "dark")
	} else if n.room.MayBeDark() {
		tags = append(tags, "dark at times")
	}
	if n.room.Bank {
		tags = append(tags, "bank")
	}
	if n.room.Board {
		tags = append(tags, "board")
	}
	return strings.Join(tags, " · ")
}

func metres(m float64) string { return strings.TrimSuffix(fmt.Sprintf("%.1f", m), ".0") + " m" }

// location says where to find a room that has no box of its own.
func (c *chart) location(room *def.Room) string {
	if t, tiled := c.tileOf[room.ID]; tiled {
		return fmt.Sprintf("%s %d, %d", t.grid.name, t.at.x, t.at.y)
	}
	if room.Area == c.area {
		return "on this map"
	}
	return "in " + cmp.Or(room.Area.Name, string(room.Area.ID))
}

// spawns sums up a room's NPCs, or its items.
type spawns struct {
	symbol string
	names  []string
	count  int
}

func (s *spawns) add(name string, count int) {
	name = text.Bare(name)
	if count > 1 {
		name = fmt.Sprintf("%d × %s", count, name)
	}
	s.names, s.count = append(s.names, name), s.count+count
}

func (s spawns) String() string { return strings.Join(s.names, ", ") }

func (c *chart) spawns(room *def.Room) (npcs, items spawns) {
	npcs.symbol, items.symbol = "npc", "item"
	for _, s := range room.NPCs {
		npc := c.world.NPCs[s.NPC]
		npcs.add(npc.Name, s.Count)
		if npc.Behaviour == def.Aggressive {
			npcs.symbol = "aggressive"
		} else if npc.Shop != nil && npcs.symbol == "npc" {
			npcs.symbol = "shop"
		}
	}
	for _, s := range room.Items {
		items.add(c.world.Items[s.Item].Name, s.Count)
	}
	return npcs, items
}

// drawSpawns writes one centred line. Beside NPCs, items are only counted.
func drawSpawns(out *canvas, at point, npcs, items spawns) {
	const symbolWidth, gap = 12, 7
	named, tally, tallyWidth := npcs, "", 0
	switch {
	case npcs.count+items.count == 0:
		return
	case npcs.count == 0:
		named = items
	case items.count > 0:
		tally = strconv.Itoa(items.count)
		tallyWidth = gap + symbolWidth + measure(tally, 10)
	}
	names := shorten(named.String(), 10, textWidth-symbolWidth-tallyWidth)
	namesWidth := symbolWidth + measure(names, 10)
	at.x -= (namesWidth + tallyWidth) / 2
	entry := func(x int, symbol, words string) {
		out.symbol(symbol, point{x + 4, at.y - 3})
		out.text("spawns", point{x + symbolWidth, at.y}, words)
	}
	entry(at.x, named.symbol, names)
	if tally != "" {
		entry(at.x+namesWidth+gap, items.symbol, tally)
	}
}

// facts is all that a box or a tile has no room to say.
func (c *chart) facts(room *def.Room) []string {
	facts := []string{room.Name, string(room.ID)}
	npcs, items := c.spawns(room)
	if npcs.count > 0 {
		facts = append(facts, "NPCs: "+npcs.String())
	}
	if items.count > 0 {
		facts = append(facts, "Items: "+items.String())
	}
	if room.Dark {
		facts = append(facts, "Dark")
	} else if room.MayBeDark() {
		facts = append(facts, "Dark if "+room.DarkIf.String())
	}
	if room.FallTo != "" {
		facts = append(facts, "A fall lands in "+string(room.FallTo))
	}
	return facts
}
