package content

import (
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

const maxCells = 150_000

// cell is one character of a grid's map.
type cell struct {
	grid string
	x, y int
	// legend is the room that it stands for.
	legend pair
}

func (c cell) name() string { return fmt.Sprintf("%s-%d-%d", c.grid, c.x, c.y) }

// declareCells names the rooms that the area's grids draw.
func (a *areaFile) declareCells() {
	for _, grid := range sortedNames(a.names["grids"]) {
		drawing := a.names["grids"][grid].value.get("map").value
		legend := a.legend(a.names["grids"][grid].value)
		for y, row := range strings.Split(prose(drawing.text()), "\n") {
			for x, symbol := range []rune(row) {
				room, known := legend[symbol]
				if !known && symbol != ' ' {
					a.problems.Errorf(drawing.position(), "the legend has no %q, which is in row %d, column %d of the map", string(symbol), y+1, x+1)
					legend[symbol] = room
				}
				if symbol == ' ' {
					continue
				}
				if len(a.cells) == maxCells {
					a.problems.Errorf(drawing.position(), "this area's grids have more than 150,000 cells, which is the limit")
					return
				}
				a.declareCell(cell{grid, x + 1, y + 1, room})
			}
		}
	}
}

func (a *areaFile) declareCell(c cell) {
	name := c.name()
	if room, taken := a.names["rooms"][name]; taken && room.key != nil {
		a.problems.Errorf(room.key.position(), "the grid %s has a room %q too; rename one, or give that cell its own character", c.grid, name)
	}
	a.names["rooms"][name] = c.legend
	a.cells = append(a.cells, c)
}

func (a *areaFile) legend(grid *node) map[rune]pair {
	legend := map[rune]pair{}
	for _, p := range grid.get("legend").value.entries() {
		symbol, size := utf8.DecodeRuneInString(p.key.value)
		if size == 0 || size != len(p.key.value) || symbol == ' ' {
			a.problems.Errorf(p.key.position(), "a legend's key is one character other than a space, not %q", p.key.value)
			continue
		}
		if !p.value.null() {
			legend[symbol] = p
		}
	}
	return legend
}

// decodeCells gives each cell a room of its own, with its own exits and doors.
func (d *decoder) decodeCells(area *def.Area, cells []cell, roomShape *structtag.Shape) {
	faulty := map[*node]bool{nil: true}
	for _, c := range cells {
		if faulty[c.legend.value] {
			continue
		}
		before := len(d.problems)
		room := new(def.Room)
		d.decodeStruct(reflect.ValueOf(room).Elem(), roomShape, []pair{c.legend})
		area.Rooms[c.name()], faulty[c.legend.value] = room, len(d.problems) > before
	}
}

// joinCells links neighbours, except where a builder's exit or its way back is already.
func joinCells(area *def.Area, cells []cell) {
	type spot struct {
		grid string
		x, y int
	}
	rooms := make(map[spot]*def.Room, len(cells))
	for _, c := range cells {
		rooms[spot{c.grid, c.x, c.y}] = area.Rooms[c.name()]
	}
	for at, room := range rooms {
		grid := area.Grids[at.grid]
		for way := def.North; way < def.South && room != nil && grid != nil; way++ {
			dx, dy, _ := way.Offset()
			next := rooms[spot{at.grid, at.x + dx, at.y + dy}]
			if next == nil || dx*dy != 0 && !grid.Diagonals || room.Exits[way] != nil || next.Exits[way.Opposite()] != nil {
				continue
			}
			room.Exits[way], next.Exits[way.Opposite()] = &def.Exit{To: next.ID}, &def.Exit{To: room.ID}
		}
	}
}
