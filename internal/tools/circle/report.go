package circle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/text"
)

// loss is a kind of thing that does not carry over, and what was done about it.
type loss string

const (
	duplicate    loss = "numbers used twice: the first record is kept"
	unfinished   loss = "files with no closing $: they may have been cut short"
	afterEnd     loss = "files with records after the closing $: those are not read"
	unlisted     loss = "files that the index does not list: not read"
	absent       loss = "files that the index lists but that are not there"
	script       loss = "DG scripts and script variables: dropped"
	procedure    loss = "mobs with special procedures in C: now ordinary"
	unknownSpec  loss = "mob E-specs with no counterpart: dropped"
	mobAffects   loss = "mobs' spell effects other than sanctuary: dropped"
	alignment    loss = "mobs that attack by alignment: now they only fight back"
	deadEnd      loss = "exits to rooms that do not exist: dropped"
	oddDirection loss = "exits in an unknown or repeated direction: dropped"
	unevenDoor   loss = "doors whose two sides differ: now one door, as shut as either side"
	noKey        loss = "locks whose key is nowhere to be had: left unlocked"
	deathTrap    loss = "death traps: now harmless, with a way back"
	roomFlags    loss = "dark, private, no-mob and such rooms: now ordinary"
	needsBoat    loss = "rooms that need a boat, flight or gills: now anyone can enter"
	badReset     loss = "zone commands that name something missing or unsuitable: dropped"
	overLimit    loss = "spawns past a limit: dropped"
	noSlot       loss = "rings, shields and other wear with no slot here: now only for selling"
	noUse        loss = "lights, boats, fountains, pens and furniture: now only scenery or goods"
	money        loss = "piles of coins: now treasure to sell"
	spell        loss = "spells on items with no counterpart: dropped"
	charges      loss = "wands and staves with several charges: now used once"
	itemAffect   loss = "item bonuses with no counterpart: dropped"
	itemFlags    loss = "curses, invisibility and class or alignment limits on items: dropped"
	badShop      loss = "shops' keepers or wares that do not exist: dropped"
	inertWare    loss = "wares whose spells have no counterpart: no longer sold"
	shopRules    loss = "shops' hours and choice of customers: dropped"
)

// Report is everything that could not be carried over.
type Report struct {
	notes map[loss][]string
}

func (r *Report) note(kind loss, at Position, format string, args ...any) {
	r.add(kind, at.String()+": "+text.Clean(fmt.Sprintf(format, args...)))
}

func (r *Report) add(kind loss, cases ...string) {
	if r.notes == nil {
		r.notes = map[loss][]string{}
	}
	r.notes[kind] = append(r.notes[kind], cases...)
}

func (r *Report) merge(other Report) {
	for kind, cases := range other.notes {
		r.add(kind, cases...)
	}
}

// Summary lists each kind of loss, commonest first, with its first case or else with all of them.
func (r *Report) Summary(all bool) string {
	if len(r.notes) == 0 {
		return ""
	}
	kinds := slices.SortedFunc(maps.Keys(r.notes), func(a, b loss) int {
		return cmp.Or(len(r.notes[b])-len(r.notes[a]), cmp.Compare(a, b))
	})
	var out strings.Builder
	out.WriteString("Not carried over:\n")
	for _, kind := range kinds {
		cases := r.notes[kind]
		fmt.Fprintf(&out, "%7d  %s\n", len(cases), kind)
		if !all {
			cases = cases[:1]
		}
		for _, c := range cases {
			fmt.Fprintf(&out, "           %s\n", c)
		}
	}
	return out.String()
}
