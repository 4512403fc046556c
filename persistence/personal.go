package persistence

import (
	"encoding/json"

	"cragwood/internal/model/record"
)

// personalTable says where a table holds a person's data, for exporting and erasing it.
type personalTable struct {
	name string
	// owned selects the rows of the character whose id is ?1 and whose name is ?2.
	owned string
	// key lists the columns of the primary key, in a table that has prose.
	key []string
	// prose is the columns that can mention someone who does not own the row.
	prose []proseColumn
	// written selects the rows that the deleted character called ?2 wrote. Erasing deletes them.
	written string
}

type proseColumn struct {
	name   string
	redact func(record.Redaction, string) string
}

// belongings selects the serials of all that the character ?1 has, in vaults too, with what is inside it.
const belongings = `(WITH RECURSIVE found (serial) AS (
	SELECT serial FROM items WHERE character = ?1 AND character != 0
	UNION SELECT serial FROM items WHERE character = 0 AND container = 0 AND place = 'vault' AND state ->> '$.stored.owner' = ?1
	UNION SELECT items.serial FROM found JOIN items ON container = found.serial AND container != 0) SELECT serial FROM found)`

// personalTables lists every table that can hold a person's data. A test fails for a column that has not been thought about.
func personalTables() []personalTable {
	text := record.Redaction.Text
	return []personalTable{
		{name: "characters", owned: `id = ?1`},
		{name: "profiles", owned: `id = ?1`},
		{name: "vitals", owned: `id = ?1`},
		{name: "logins", owned: `id = ?1`},
		{name: "suffixes", owned: `id = ?1`},
		{name: "scores", owned: `id = ?1`},
		{name: "aliases", owned: `id = ?1`},
		{name: "payments", owned: `character = ?1`, key: []string{"id"}, prose: []proseColumn{{"why", text}}},
		{
			name: "lost_items", owned: `serial IN (SELECT serial FROM lost_by WHERE keeper = ?1)`,
			key: []string{"serial"}, prose: []proseColumn{{"state", redactItemState}, {"why", text}},
		},
		{name: "items", owned: `serial IN ` + belongings, key: []string{"serial"}, prose: []proseColumn{{"state", redactItemState}}},
		{name: "item_events", owned: `serial IN ` + belongings, key: []string{"serial", "number"}, prose: []proseColumn{{"what", text}}},
		{
			name: "extension_rows", owned: `owner = ?1 OR author = ?1 AND author != 0`, written: `author = 0 AND author_name = ?2`,
			key: []string{"owner", "name", "id"}, prose: []proseColumn{{"value", record.Redaction.JSON}},
		},
		// No flag of the world's belongs to anyone.
		{name: "flags", owned: `?1 IS NULL`, key: []string{"id"}, prose: []proseColumn{{"value", text}}},
		// The game has every ban in memory, and redacts them itself.
		{name: "bans", owned: `target = lower(?2)`},
		{name: "audit", owned: `wizard = ?2`, key: []string{"id"}, prose: []proseColumn{{"wizard", text}, {"command", record.Redaction.Command}}},
	}
}

func redactItemState(r record.Redaction, column string) string {
	var state record.ItemState
	if json.Unmarshal([]byte(column), &state) != nil {
		return r.Text(column)
	}
	state, changed := r.Item(state)
	if !changed {
		return column
	}
	encoded, _ := json.Marshal(state) // it has just been decoded
	return string(encoded)
}
