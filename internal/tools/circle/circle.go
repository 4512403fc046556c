// Package circle turns a CircleMUD or tbaMUD world into area files.
//
// Read parses the world's five kinds of file as they stand. Convert then plays
// each zone's reset once to see what is where, puts the numbers on this game's
// scale, and gives one YAML file for each zone. Whatever has no counterpart here
// and would change play is counted in a Report.
package circle

import (
	"fmt"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// World is what the source files say.
type World struct {
	zones   table[*zone]
	rooms   table[*room]
	mobs    table[*mob]
	objects table[*object]
	shops   []*shop

	// Broken lists the records that could not be read, and so are left out.
	Broken []*SyntaxError
	// Report grows as the world is read and converted.
	Report Report
}

// Position is a line of a source file.
type Position struct {
	File string
	Line int
}

func (p Position) String() string { return fmt.Sprintf("%s:%d", text.Clean(p.File), p.Line) }

// SyntaxError is a place where a file departs from the format.
type SyntaxError struct {
	Position
	Problem string
}

func (e *SyntaxError) Error() string { return e.String() + ": " + e.Problem }

// vnum is the "virtual number" by which records refer to one another.
type vnum int

// none stands where a reference is optional.
const none vnum = -1

// header is what every record starts with.
type header struct {
	vnum vnum
	at   Position
}

func (h header) head() header { return h }

type record interface{ head() header }

// table holds one kind of record, in the order read.
type table[R record] struct {
	all    []R
	byVnum map[vnum]R
}

// add keeps the first record of each number.
func (t *table[R]) add(r R, report *Report) {
	h := r.head()
	if first, taken := t.byVnum[h.vnum]; taken {
		report.note(duplicate, h.at, "#%d is also at %s", h.vnum, first.head().at)
		return
	}
	if t.byVnum == nil {
		t.byVnum = map[vnum]R{}
	}
	t.byVnum[h.vnum] = r
	t.all = append(t.all, r)
}

// flags is the first 64 bits of a bit vector. Stock servers use no more.
type flags uint64

func (f flags) has(mask flags) bool { return f&mask != 0 }

// extra is something to look at, on a room or an object.
type extra struct{ keywords, text string }

type room struct {
	header
	name, description string
	flags             flags
	sector            int
	exits             [def.Directions]*exit
	extras            []extra
}

type exit struct {
	at                    Position
	description, keywords string
	door, hidden          bool
	key, to               vnum
}

type mob struct {
	header
	keywords, name, presence, description string
	flags, affects                        flags
	level, thac0, armourClass             int
	hitPoints, damage                     dice.Dice
	gold, sex                             int
	attack, strength, dexterity           int
}

type object struct {
	header
	keywords, name, presence, action string
	kind                             objectKind
	flags, wear                      flags
	values                           [4]int
	pounds, cost                     int
	extras                           []extra
	affects                          []affect
}

// affect is a change that an object makes to its wearer.
type affect struct{ location, amount int }

type zone struct {
	header
	name, builders     string
	bottom, top        vnum
	lifespan           int // minutes between resets; 0 is never
	minLevel, maxLevel int
	resets             []reset
}

// reset is one zone command.
type reset struct {
	at      Position
	command byte
	chained bool // it runs only if the command before it did
	args    [3]int
}

type shop struct {
	header
	keeper       vnum
	wares        []vnum
	markup, pays float64 // multiples of an object's cost
	buys         bool
	restricted   bool // it keeps hours, or turns some customers away
}
