package entity

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// vitalsLag is how long a change of position or vitals may go unsaved. It leaves
// half a second of the promised two for the commit.
const vitalsLag = 15 * def.Tick

// neighbours is how many characters in a row share a turn to save their vitals. That is
// about a page of the table, so a turn writes a fifteenth of its pages and not all of them.
const neighbours = 64

// journal notes what the current step has changed. Rows are built only when the
// step ends, so each is written once, with its final value.
type journal struct {
	touched    []*Creature
	characters []*Creature
	items      []*Item
	rows       []*Row
	writes     []record.Write
	requests   []gameio.Request
	next       []gameio.Input
	// names is renames and deletions. They go first and in order, as each may free a name for the next.
	names []record.Write
	// lagging has a list for each tick to come. Each character has a turn of their
	// own, or a heartbeat that touched thousands would save them all in one commit.
	lagging [vitalsLag][]*Creature
	// lagged is the last tick whose list has been saved.
	lagged def.Ticks
}

// pending is one character's entries in the journal.
type pending struct {
	touched, listed, character, lagging bool
	profile                             *record.Profile // as it was before this step's edits
	vitals                              record.Vitals   // as last saved
	scores                              record.Scores   // as last saved
}

// Touch has the engine look at a character when the step ends, to send what they are due and
// save their vitals in their turn. The setters and Tell call it, so the rules need not.
func (c *Creature) Touch() {
	if c.Player == nil {
		return
	}
	if c.Room == nil {
		c.KeepUntil(c.World.Now)
	}
	j, p := &c.World.journal, &c.Player.pending
	if !p.touched {
		p.touched = true
		j.touched = append(j.touched, c)
	}
	if !p.lagging {
		p.lagging = true
		turn := &j.lagging[def.Ticks(c.ID/neighbours)%vitalsLag]
		*turn = append(*turn, c)
	}
}

// SaveNow writes in this step what may otherwise lag: position, vitals and fractions of skill. For an NPC it does nothing.
func (c *Creature) SaveNow() { c.markRow() }

// markRow has a character's row written when the step ends.
func (c *Creature) markRow() {
	if c.markVitals() {
		c.Player.pending.character = true
	}
}

// markVitals goes with every other write for a character, or a potion could be
// saved as drunk without its healing. It reports whether c is a character.
func (c *Creature) markVitals() bool {
	if c == nil || c.Player == nil {
		return false
	}
	c.Touch()
	if !c.Player.pending.listed {
		c.Player.pending.listed = true
		c.World.journal.characters = append(c.World.journal.characters, c)
	}
	return true
}

// mark has a minted item's row written when the step ends.
func (it *Item) mark() {
	if it.Serial == 0 {
		return
	}
	it.Holder().markVitals()
	if !it.listed {
		it.listed = true
		it.World.journal.items = append(it.World.journal.items, it)
	}
}

// Write adds a row to this step's transaction, after those of characters and items.
func (w *World) Write(row record.Write) { w.journal.writes = append(w.journal.writes, row) }

// Request asks the server for slow work.
func (w *World) Request(r gameio.Request) { w.journal.requests = append(w.journal.requests, r) }

// GiveWay leaves the rest of a line or a queue for another step, so that others can play in between.
func (w *World) GiveWay(rest gameio.Input) { w.journal.next = append(w.journal.next, rest) }

// Fault reports a mistake in the code that play can carry on from. The server logs it, and it fails a walk-through.
func (w *World) Fault(format string, args ...any) {
	w.Request(gameio.Fault{Cause: fmt.Sprintf(format, args...)})
}

// SaveAll writes everything that was allowed to lag.
func (w *World) SaveAll() {
	for _, c := range w.Online {
		c.markRow()
	}
	w.Write(w.countersRow())
}

// Touched counts the characters that this step has touched.
func (w *World) Touched() int { return len(w.journal.touched) }

// Flush ends a step. It appends the step's writes and requests to result, and
// hands each character that the step touched to each.
func (w *World) Flush(result *gameio.Result, each func(*Creature)) {
	j := &w.journal
	result.Cost = w.Cost()
	for i := 0; i < len(j.touched); i++ { //nolint:intrange // each may touch others
		j.touched[i].Player.pending.touched = false
		each(j.touched[i])
	}
	before := len(result.Writes)
	result.Writes = w.appendWrites(result.Writes)
	if len(result.Writes) > before {
		result.Writes = append(result.Writes, w.countersRow())
	}
	result.Requests = append(result.Requests, j.requests...)
	result.Next, j.next = append(result.Next, j.next...), emptied(j.next)
	w.meter.text, w.meter.areas = 0, nil
	j.touched, j.characters, j.items = emptied(j.touched), emptied(j.characters), emptied(j.items)
	j.rows, j.writes, j.requests = emptied(j.rows), emptied(j.writes), emptied(j.requests)
}

func (w *World) appendWrites(writes []record.Write) []record.Write {
	j := &w.journal
	writes, j.names = append(writes, j.names...), nil
	for _, c := range j.characters {
		if w.creatures[c.ID] != c {
			continue // deleted
		}
		p := &c.Player.pending
		if p.character {
			writes = append(writes, c.characterRow())
		}
		if p.profile != nil {
			writes = appendProfile(writes, *p.profile, c.Player.profile)
		}
		if p.character || p.profile != nil {
			writes = c.appendScores(writes)
		}
		p.listed, p.character, p.profile = false, false, nil
		writes = c.appendVitals(writes)
	}
	if j.lagged != w.Now {
		j.lagged = w.Now
		turn := &j.lagging[w.Now%vitalsLag]
		for _, c := range *turn {
			c.Player.pending.lagging = false
			writes = c.appendVitals(writes)
		}
		*turn = emptied(*turn)
	}
	for _, it := range j.items {
		it.listed = false
		it.noteClaim()
		if it.Exists() {
			writes = append(writes, it.row())
		} else {
			writes = append(writes, record.DeleteItem{Serial: it.Serial})
		}
	}
	for _, r := range j.rows {
		writes = r.appendIfChanged(writes)
	}
	return append(writes, j.writes...)
}

// appendProfile adds what has changed of a profile. Its aliases have a row each.
func appendProfile(writes []record.Write, old, now record.Profile) []record.Write {
	oldAliases, aliases := old.Aliases, now.Aliases
	old.Aliases, now.Aliases = nil, nil
	if !reflect.DeepEqual(old, now) {
		writes = append(writes, now.Clone())
	}
	if maps.Equal(oldAliases, aliases) {
		return writes
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists.SortedKeys(oldAliases), lists.SortedKeys(aliases))))) {
		if aliases[name] != oldAliases[name] {
			writes = append(writes, record.Alias{Character: now.ID, Name: name, Body: aliases[name]})
		}
	}
	return writes
}

// appendVitals adds c's vitals, unless they are as last saved or c has been deleted.
func (c *Creature) appendVitals(writes []record.Write) []record.Write {
	now, saved := c.vitalsRow(), &c.Player.pending.vitals
	same := now.ID == saved.ID && now.Room == saved.Room && now.Held == saved.Held && now.Arrow == saved.Arrow &&
		now.Health == saved.Health && now.Sap == saved.Sap && now.GP == saved.GP && slices.Equal(now.Effects, saved.Effects)
	if same || c.World.creatures[c.ID] != c {
		return writes
	}
	*saved = now
	if c.Room == nil {
		// The vitals of one who may soon be loaded again must not lag, and a step that writes this row does not.
		writes = append(writes, c.characterRow())
	}
	return append(writes, now)
}

// appendScores adds those of c's scores that have changed.
func (c *Creature) appendScores(writes []record.Write) []record.Write {
	saved := &c.Player.pending.scores
	for i, score := range c.Scores() {
		if score.Value != saved[i].Value {
			saved[i], writes = score, append(writes, score)
		}
	}
	return writes
}

func emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}

// takeSpare removes an empty list from those that are kept for reuse. It returns nil if there is none.
func takeSpare[T any](spares *[][]T) (spare []T) {
	if last := len(*spares) - 1; last >= 0 {
		spare, *spares = (*spares)[last], (*spares)[:last]
	}
	return spare
}
