package persistence

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/record"
)

// TestEveryColumnHasBeenThoughtAbout fails for a new table or column of text. If a row of it can be a character's, or
// can mention one, add it to personalTables and to Store.purge. Otherwise list it here.
func TestEveryColumnHasBeenThoughtAbout(t *testing.T) {
	t.Parallel()
	// These go with their character's row, and mention others only in that player's own settings.
	cascading := []string{"characters", "profiles", "vitals", "logins", "suffixes", "scores", "aliases"}
	// These hold only ids, times and numbers, or are redacted in some other way.
	impersonal := map[string]string{
		"counters":       "",
		"spawns":         "room what",
		"flags":          "id",
		"room_numbers":   "room",
		"items":          "def place room fixture traits",
		"item_events":    "at",
		"extension_rows": "name written author_name",
		"payments":       "at",
		"lost_items":     "def traits at",
		"lost_by":        "def at",
		"bans":           "target reason wizard since until rank",
		"audit":          "at room",
	}
	db := filled(t).readers
	type column struct{ table, name, kind string }
	columns, err := collect(db, func(c *column) []any { return []any{&c.table, &c.name, &c.kind} },
		`SELECT t.name, c.name, c.type FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'`)
	must(t, err)
	personal := map[string][]string{}
	for _, table := range personalTables() {
		personal[table.name] = table.proseNames()
	}
	for _, c := range columns {
		prose, exported := personal[c.table]
		plain, listed := impersonal[c.table]
		switch {
		case slices.Contains(cascading, c.table):
			var cascades bool
			must(t, db.QueryRow(`SELECT count(*) FROM pragma_foreign_key_list(?) WHERE on_delete = 'CASCADE'`, c.table).Scan(&cascades))
			if !exported || !cascades && c.table != "characters" {
				t.Errorf("%s is not exported and deleted with its character", c.table)
			}
		case !listed, c.kind != "INTEGER" && !slices.Contains(prose, c.name) && !slices.Contains(strings.Fields(plain), c.name):
			t.Errorf("exporting and erasing know nothing of %s.%s", c.table, c.name)
		}
	}
}

// TestWipeLeavesNothingThatWasDeleted churns rows of many sizes, so that pages split, merge and are freed.
func TestWipeLeavesNothingThatWasDeleted(t *testing.T) {
	t.Parallel()
	store, dice := filled(t), rand.New(rand.NewPCG(1, 2))
	var writes []record.Write
	for range 6000 {
		row := record.Row{RowKey: record.RowKey{Name: "t", ID: record.RowID(dice.IntN(2000))}, Author: record.CharacterID(1 + dice.IntN(2))}
		row.Value = strings.Repeat(fmt.Sprint("words of author ", row.Author), 1+dice.IntN(30))
		writes = append(writes, row)
	}
	must(t, store.Commit(append(writes, record.DeleteRowsBy{Author: 2, Name: "t"})))
	before := loaded(t, store)
	must(t, store.Close())
	left := func() int {
		file, err := os.ReadFile(store.path)
		must(t, err)
		return bytes.Count(file, []byte("author 2"))
	}
	if left() == 0 {
		t.Error("SQLite left nothing behind, so this tests nothing")
	}
	must(t, Wipe(t.Context(), store.path))
	same(t, left(), 0)
	must(t, verify(store.path))
	same(t, loaded(t, opened(t, store.path)), before)
}

func TestAMuteThatHasRunOutIsNotListed(t *testing.T) {
	t.Parallel()
	store := filled(t)
	standing := record.Standing{Wizinvis: true, Muted: true, Frozen: true, MutedUntil: noon().Add(time.Hour)}
	must(t, store.Commit([]record.Write{record.Profile{ID: 2, Standing: standing}}))
	found := func(words string, after time.Duration) int {
		return len(answered(t, store, record.Roster{Words: []string{words}, Now: noon().Add(after), Limit: 5}))
	}
	same(t, []int{found("muted", 0), found("muted", time.Hour), found("00 invis frozen", time.Hour)}, []int{1, 0, 1})
}
