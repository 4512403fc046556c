package entity

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/record"
)

// Tables is all that extensions have saved for one owner: a character, or the whole game.
type Tables struct {
	world *World
	owner record.CharacterID
	// byName holds each table in the order of its ids.
	byName map[string][]*Row
}

// Row is a record.Row in memory.
type Row struct {
	row    record.Row
	tables *Tables
	// value is a pointer to the decoded value, from ValueOf until the step ends. before is its JSON as it was decoded.
	value          any
	before         string
	added, deleted bool
}

// Tables is what extensions have saved for the whole game.
func (w *World) Tables() *Tables { return &w.tables }

// Tables is what extensions have saved for the character.
func (p *Player) Tables() *Tables { return &p.tables }

func (t *Tables) load(row record.Row) *Row {
	if t.byName == nil {
		t.byName = map[string][]*Row{}
	}
	r := &Row{row: row, tables: t}
	rows := t.byName[row.Name]
	i, _ := slices.BinarySearchFunc(rows, row.ID, func(r *Row, id record.RowID) int { return cmp.Compare(r.row.ID, id) })
	t.byName[row.Name] = slices.Insert(rows, i, r)
	return r
}

// Single is the row of a value that is in no table. It is stored once its value has been changed.
func (t *Tables) Single(name string) *Row {
	if rows := t.byName[name]; len(rows) > 0 && rows[0].row.ID == 0 {
		return rows[0]
	}
	return t.load(record.Row{RowKey: record.RowKey{Owner: t.owner, Name: name}})
}

// Names lists the tables and values, in order.
func (t *Tables) Names() []string { return lists.SortedKeys(t.byName) }

// Rows lists a table, oldest first. The slice is not a copy.
func (t *Tables) Rows(name string) []*Row {
	rows := t.byName[name]
	if len(rows) > 0 && rows[0].row.ID == 0 {
		return rows[1:]
	}
	return rows
}

// Add appends a row to a table, for the caller to fill with ValueOf. The author may be nil.
func (t *Tables) Add(name string, author *Creature) *Row {
	w := t.world
	w.counters.LastRow++
	row := record.Row{RowKey: record.RowKey{Owner: t.owner, Name: name, ID: w.counters.LastRow}, Written: w.Wall}
	if author != nil {
		row.Author, row.AuthorName = author.CharacterID(), author.Name
	}
	r := t.load(row)
	r.added = true
	return r
}

// Record is the row as it was last saved.
func (r *Row) Record() record.Row { return r.row }

// Delete takes the row out of its table.
func (r *Row) Delete() {
	t, name := r.tables, r.row.Name
	t.byName[name], r.deleted = without(t.byName[name], r), true
	t.world.Write(record.DeleteRow{RowKey: r.row.RowKey})
}

// ValueOf decodes a row. Whatever is done to the value by the end of the step is saved with the step.
// It panics if T would not come back from the database whole.
func ValueOf[T any](r *Row) *T {
	if r.value == nil {
		w := r.tables.world
		r.value = Decode[T](w, r.row.Name, r.row.Value)
		if r.row.Value != "" {
			r.before = encode(r.row.Name, r.value)
		}
		w.journal.rows = append(w.journal.rows, r)
	}
	return as[T](r.row.Name, r.value)
}

// Peek is the value that ValueOf would give for t.Single(name), at less cost. It must not be changed.
func Peek[T any](t *Tables, name string) (value T) {
	switch rows := t.byName[name]; {
	case len(rows) == 0 || rows[0].row.ID != 0:
		return value
	case rows[0].value != nil:
		return *as[T](name, rows[0].value)
	default:
		return *Decode[T](t.world, name, rows[0].row.Value)
	}
}

// Decode reads the JSON of the state of that name. Empty, it is the zero T.
func Decode[T any](w *World, name, data string) *T {
	if t := reflect.TypeFor[T](); !w.savable[t] {
		if err := record.CheckJSON(t); err != nil {
			panic(fmt.Sprintf("the state %q: %v", name, err))
		}
		w.savable[t] = true
	}
	value := new(T)
	if data == "" {
		return value
	}
	// To carry on with part of it would lose the rest at the next save.
	if err := json.Unmarshal([]byte(data), value); err != nil {
		panic(fmt.Sprintf("the state %q no longer fits what was saved: %v", name, err))
	}
	value, _ = record.Follow(w.Defs.Renames, value)
	return value
}

func as[T any](name string, value any) *T {
	typed, ok := value.(*T)
	if !ok {
		panic(fmt.Sprintf("the state %q is used both as %T and as %T", name, value, typed))
	}
	return typed
}

func encode(name string, value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("the state %q cannot be saved: %v", name, err))
	}
	return string(data)
}

// appendIfChanged ends a step's use of the row.
func (r *Row) appendIfChanged(writes []record.Write) []record.Write {
	t := r.tables
	if r.row.Value == "" && !r.added && reflect.ValueOf(r.value).Elem().IsZero() {
		// Most players have nothing saved under most names, and asking should leave nothing behind.
		r.value = nil
		t.byName[r.row.Name] = without(t.byName[r.row.Name], r)
		if len(t.byName[r.row.Name]) == 0 {
			delete(t.byName, r.row.Name)
		}
		return writes
	}
	after := encode(r.row.Name, r.value)
	changed := after != r.before || r.added
	r.value, r.before, r.added = nil, "", false
	if !changed || r.deleted || t.owner != 0 && t.world.creatures[ID(t.owner)] == nil {
		return writes
	}
	r.row.Value = after
	return append(writes, r.row)
}

func (t *Tables) appendRecords(records []record.Row) []record.Row {
	for _, rows := range t.byName {
		for _, r := range rows {
			if r.row.Value != "" {
				records = append(records, r.row)
			}
		}
	}
	return records
}

// eachRow visits the rows in memory, in no order. If visit returns false, the row is dropped with no write.
// It is for changes that the database makes to all of its rows, so rows that are being read are now stale.
func (w *World) eachRow(visit func(*Row) (keep bool)) {
	*epoch.Of(w)++ // rows that are being read have the old name in them
	apply := func(t *Tables) {
		for name, rows := range t.byName {
			for _, r := range rows {
				if !visit(r) {
					t.byName[name], r.deleted = without(slices.Clone(t.byName[name]), r), true
				}
			}
		}
	}
	apply(&w.tables)
	for _, c := range w.characters {
		apply(&c.Player.tables)
	}
}

// reattribute changes the author of every row that a character wrote.
func (w *World) reattribute(change record.Reattribute) {
	w.Write(change)
	w.eachRow(func(r *Row) bool {
		if r.row.Author == change.From {
			r.row.Author, r.row.AuthorName = change.To, change.Name
		}
		return true
	})
}

// DeleteRowsBy removes the rows that a character has added to the tables of one name, whoever owns them.
func (w *World) DeleteRowsBy(author *Creature, name string) {
	id := author.CharacterID()
	w.Write(record.DeleteRowsBy{Author: id, Name: name})
	w.eachRow(func(r *Row) bool { return r.row.Author != id || r.row.Name != name })
}
