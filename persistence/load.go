package persistence

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"

	"cragwood/internal/model/record"
)

// Load reads every character and item, and the rest of what is saved, as it stood at one moment. Its cost grows with the game's age.
func (s *Store) Load() (record.Saved, error) {
	saved, err := load(s.readers)
	if err != nil {
		return record.Saved{}, explain(s.path, err)
	}
	return saved, nil
}

func load(db *sql.DB) (saved record.Saved, err error) {
	err = atOneMoment(db, func(tx *sql.Tx) error {
		return errors.Join(
			loadWorld(tx, &saved),
			fill(tx, &saved.Characters, characterColumns, `SELECT * FROM characters ORDER BY id`),
			fill(tx, &saved.Profiles, profileColumns, `SELECT * FROM whole_profiles ORDER BY id`),
			fill(tx, &saved.Vitals, vitalsColumns, `SELECT * FROM vitals ORDER BY id`),
			fill(tx, &saved.Items, itemColumns, `SELECT * FROM items ORDER BY serial`),
			fill(tx, &saved.Tables, rowColumns, `SELECT * FROM extension_rows ORDER BY owner, name, id`),
		)
	})
	return saved, err
}

// LoadStart reads what a game starts from: the world with what lies in it, the characters whom that needs, and some
// others. It needs the staff, those for whom a trigger waits, and those who have set or won what lies in a room.
func (s *Store) LoadStart(others []record.CharacterID) (saved record.Saved, err error) {
	err = atOneMoment(s.readers, func(tx *sql.Tx) error {
		saved, err = loadStart(tx, others)
		return err
	})
	if err != nil {
		return record.Saved{}, explain(s.path, err)
	}
	return saved, nil
}

func loadStart(tx *sql.Tx, others []record.CharacterID) (saved record.Saved, err error) {
	var ids []record.CharacterID
	err = errors.Join(
		loadWorld(tx, &saved),
		fill(tx, &saved.Items, itemColumns, withContents(`character = 0 AND container = 0`)),
		fill(tx, &saved.Tables, rowColumns, `SELECT * FROM extension_rows WHERE owner = 0 ORDER BY name, id`),
		fill(tx, &ids, oneColumn, `SELECT id FROM characters WHERE role != 'player' UNION SELECT id FROM logins WHERE waiting`),
	)
	if err != nil {
		return saved, err
	}
	for _, it := range saved.Items {
		ids = append(ids, it.State.Claim, it.State.SetBy)
	}
	err = loadCharacters(tx, &saved, append(ids, others...))
	slices.SortFunc(saved.Items, func(a, b record.Item) int { return cmp.Compare(a.Serial, b.Serial) })
	return saved, err
}

// atOneMoment gives read one unchanging view of the database.
func atOneMoment(db *sql.DB, read func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	return errors.Join(read(tx), tx.Rollback())
}

// loadWorld reads the tables whose size follows the world, and not its age.
func loadWorld(tx *sql.Tx, saved *record.Saved) error {
	var counters []record.Counters
	err := errors.Join(
		fill(tx, &counters, countersColumns, `SELECT now, last_character, last_serial, last_row FROM counters`),
		fill(tx, &saved.Spawns, spawnColumns, `SELECT * FROM spawns ORDER BY room, what, number`),
		fill(tx, &saved.Flags, flagColumns, `SELECT * FROM flags ORDER BY id`),
		fill(tx, &saved.Bans, banColumns, `SELECT * FROM bans ORDER BY target`),
		fill(tx, &saved.Rooms, roomNumberColumns, `SELECT * FROM room_numbers ORDER BY number`),
	)
	if len(counters) > 0 {
		saved.Counters = counters[0]
	}
	return err
}

// loadCharacters appends all the rows of some characters.
func loadCharacters(tx *sql.Tx, saved *record.Saved, ids []record.CharacterID) error {
	const chosen = `(SELECT value FROM json_each(?) WHERE value != 0)`
	list := asJSON{ids}
	return errors.Join(
		fill(tx, &saved.Characters, characterColumns, `SELECT * FROM characters WHERE id IN `+chosen+` ORDER BY id`, list),
		fill(tx, &saved.Profiles, profileColumns, `SELECT * FROM whole_profiles WHERE id IN `+chosen+` ORDER BY id`, list),
		fill(tx, &saved.Vitals, vitalsColumns, `SELECT * FROM vitals WHERE id IN `+chosen+` ORDER BY id`, list),
		fill(tx, &saved.Items, itemColumns, withContents(`character != 0 AND character IN `+chosen), list),
		fill(tx, &saved.Tables, rowColumns, `SELECT * FROM extension_rows WHERE owner IN `+chosen+` ORDER BY owner, name, id`, list),
	)
}

// withContents is a query for the items that meet a condition, and all that is inside them.
func withContents(condition string) string {
	return `WITH RECURSIVE found (serial) AS (
			SELECT serial FROM items WHERE ` + condition + `
			UNION SELECT items.serial FROM found JOIN items ON container = found.serial AND container != 0)
		SELECT items.* FROM found CROSS JOIN items USING (serial) ORDER BY serial`
}

// fill appends a query's rows to a list.
func fill[T any](db querier, list *[]T, columns func(*T) []any, query string, args ...any) error {
	rows, err := collect(db, columns, query, args...)
	*list = append(*list, rows...)
	return err
}

func countersColumns(c *record.Counters) []any {
	return []any{&c.Now, &c.LastCharacter, &c.LastSerial, &c.LastRow}
}

func characterColumns(c *record.Character) []any {
	return []any{
		&c.ID, &c.Name, &c.Class, fromText{&c.Role}, &c.PasswordHash, (*timeColumn)(&c.Created),
		&c.Coin, &c.Bank, skillLevels{c}, asJSON{&c.Tally},
	}
}

func profileColumns(p *record.Profile) []any { return []any{&p.ID, asJSON{p}} }

func vitalsColumns(v *record.Vitals) []any {
	return []any{&v.ID, &v.Room, &v.Health, &v.Sap, &v.GP, &v.Held, &v.Arrow, asJSON{&v.Effects}}
}

func itemColumns(i *record.Item) []any {
	return []any{
		&i.Serial, &i.Def, &i.At.Place, &i.At.Character, &i.At.Room, &i.At.Container, &i.At.Fixture,
		&i.Coin, asJSON{&i.Traits}, asJSON{&i.State},
	}
}

func spawnColumns(s *record.Spawn) []any { return []any{&s.Room, &s.What, &s.Index, &s.Until} }

func flagColumns(f *record.Flag) []any { return []any{&f.ID, fromText{&f.Value}} }

func roomNumberColumns(r *record.RoomNumber) []any { return []any{&r.Number, &r.Room} }

func rowColumns(r *record.Row) []any {
	return []any{&r.Owner, &r.Name, &r.ID, &r.Author, &r.AuthorName, (*timeColumn)(&r.Written), &r.Value}
}

func banColumns(b *record.Ban) []any {
	return []any{&b.Target, &b.Reason, &b.By, (*timeColumn)(&b.Since), (*timeColumn)(&b.Until), fromText{&b.Rank}}
}
