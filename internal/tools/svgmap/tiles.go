package svgmap

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

const (
	// maxBoxes is the size past which a grid is drawn as tiles.
	maxBoxes   = 30
	tileSize   = 32
	axisWidth  = 28
	axisHeight = 56
	keyWidth   = 380
)

var cellName = regexp.MustCompile(`^(.+)-(\d{1,4})-(\d{1,4})$`)

// tileGrid is a grid that is too large for boxes.
type tileGrid struct {
	name  string
	tiles []tile
	size  cell
}

// tile is one room of a tileGrid. Its column and row count from 1.
type tile struct {
	grid *tileGrid
	room *def.Room
	at   cell
}

func (grid *tileGrid) width() int { return axisWidth + grid.size.x*tileSize }

func (t tile) centre() point {
	return point{axisWidth + t.at.x*tileSize - tileSize/2, axisHeight + t.at.y*tileSize - tileSize/2}
}

func (c *chart) findTileGrids(rooms []*def.Room) {
	tileGrids := map[string]*tileGrid{}
	for _, room := range rooms {
		_, name := def.Split(room.ID)
		m := cellName.FindStringSubmatch(name)
		if m == nil || c.area.Grids[m[1]] == nil {
			continue
		}
		grid := cmp.Or(tileGrids[m[1]], &tileGrid{name: m[1]})
		x, _ := strconv.Atoi(m[2]) // the pattern lets through only small numbers
		y, _ := strconv.Atoi(m[3])
		grid.tiles, grid.size = append(grid.tiles, tile{grid, room, cell{x, y}}), cell{max(grid.size.x, x), max(grid.size.y, y)}
		tileGrids[grid.name] = grid
	}
	c.tileOf = map[def.RoomID]tile{}
	for _, name := range slices.Sorted(maps.Keys(tileGrids)) {
		if grid := tileGrids[name]; len(grid.tiles) > maxBoxes {
			slices.SortFunc(grid.tiles, func(a, b tile) int { return cmp.Or(a.at.y-b.at.y, a.at.x-b.at.x) })
			c.tileGrids = append(c.tileGrids, grid)
			for _, t := range grid.tiles {
				c.tileOf[t.room.ID] = t
			}
		}
	}
}

// kind is what tiles have in common when they come from one entry of a legend.
type kind struct{ name, class, npcs, items string }

// drawTileGrid draws the tiles, a key to their kinds, and a list of the exits that
// are not plain steps to a neighbour. It returns the height of all that.
func (c *chart) drawTileGrid(out *canvas, grid *tileGrid, width int) int {
	out.text("heading", point{0, 24}, shorten(fmt.Sprintf("%s, %d × %d", grid.name, grid.size.x, grid.size.y), 17, width))
	for x := 1; x <= grid.size.x; x++ {
		out.text("tag", point{tile{at: cell{x, 0}}.centre().x, axisHeight - 6}, strconv.Itoa(x))
	}
	for y := 1; y <= grid.size.y; y++ {
		out.text("tag", point{axisWidth / 2, tile{at: cell{0, y}}.centre().y + 3}, strconv.Itoa(y))
	}

	var marks, key canvas
	const rowHeight = tileSize + 4
	bottom := axisHeight + grid.size.y*tileSize
	at := point{axisWidth, bottom} // of the key, which goes beside the tiles if it can
	if grid.width()+keyWidth <= width {
		at = point{grid.width() + tileSize, axisHeight + tileSize/2 - rowHeight}
	}
	seen := map[kind]bool{}
	var notes []string
	for _, t := range grid.tiles {
		out.markup(`<g>`)
		out.tooltip(c.facts(t.room)...)
		c.drawTile(out, t.room, t.centre())
		out.markup(`</g>`)

		npcs, items := c.spawns(t.room)
		if k := (kind{t.room.Name, roomClass(t.room), npcs.String(), items.String()}); !seen[k] {
			seen[k], at.y = true, at.y+rowHeight
			c.drawTile(&key, t.room, point{at.x + tileSize/2, at.y})
			words := slices.Delete(c.facts(t.room), 1, 2) // all but the id
			key.text("note", point{at.x + tileSize + 10, at.y + 4}, shorten(strings.Join(words, " · "), 12, width-at.x-tileSize-10))
		}
		notes = append(notes, c.drawTileExits(&marks, t)...)
	}
	out.Write(marks.Bytes())
	out.Write(key.Bytes())
	y := max(bottom, at.y+tileSize/2) + 6
	for _, note := range notes {
		y += 19
		out.text("note", point{axisWidth, y}, shorten(note, 12, width-axisWidth))
	}
	return y + 24
}

// drawTile shows a room's ground, its spawns, and the initial of the last word of its name.
func (c *chart) drawTile(out *canvas, room *def.Room, centre point) {
	size := tileSize
	if room.Haven || room.Cling {
		size -= 4 // so that the next tile does not cover its border
	}
	out.box("tile "+roomClass(room), centre, size, size, 3)
	name := text.Clean(room.Name)
	initial, _, _, _ := uniseg.FirstGraphemeClusterInString(name[strings.LastIndexByte(name, ' ')+1:], -1)
	out.text("tag", point{centre.x, centre.y + 3}, initial)
	npcs, items := c.spawns(room)
	if npcs.count > 0 {
		out.symbol(npcs.symbol, point{centre.x - 9, centre.y - 9})
	}
	if items.count > 0 {
		out.symbol(items.symbol, point{centre.x + 9, centre.y + 9})
	}
}

// drawTileExits marks the exits that are more than a step to a neighbour, and describes them.
func (c *chart) drawTileExits(out *canvas, t tile) (notes []string) {
	for way, e := range t.room.Ways() {
		next := c.tileOf[e.To]
		neighbour := next.grid == t.grid && way.Level() && next.at == t.at.plus(step(way))
		if neighbour && e.Climb == "" && e.Door == nil && !e.Hidden && !e.OneWay {
			continue
		}
		notes = append(notes, fmt.Sprintf("%d, %d: %s", t.at.x, t.at.y, c.describe(way, e)))
		l := link{way: way, exit: e, back: e}
		if !neighbour {
			out.markup(`<circle class="signpost" style="fill:none;stroke-width:2" cx="%d" cy="%d" r="9"/>`, t.centre().x, t.centre().y)
		}
		if e.Name != "" {
			continue
		}
		if e.OneWay {
			l.back = nil
		}
		edge := t.centre().toward(step(way), tileSize/2)
		out.line(l.class(), t.centre().toward(step(way), 8), edge.toward(step(way), 6))
		if e.Door != nil {
			out.symbol(doorState(e.Door)+"-door", edge)
		}
	}
	return notes
}
