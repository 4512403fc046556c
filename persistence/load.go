package persistence

import (
	"database/sql"
	"errors"

	"cragwood/internal/model/record"
)

// Load reads all that a game starts from, as it stood at one moment.
func (s *Store) Load() (record.Saved, error) {
	saved, err := load(s.readers)
	if err != nil {
		return record.Saved{}, explain(s.path, err)
	}
	return saved, nil
}

func load(db *sql.DB) (saved record.Saved, err error) {
	tx, err := db.Begin()
	if err != nil {
		return saved, err
	}
	var counters []record.Counters
	err = errors.Join(
		fill(tx, &counters, countersColumns, `SELECT now, last_character, last_serial, last_row FROM counters`),
		fill(tx, &saved.Characters, characterColumns, `SELECT * FROM characters ORDER BY id`),
		fill(tx, &saved.Profiles, profileColumns, `SELECT * FROM profiles ORDER BY id`),
		fill(tx, &saved.Vitals, vitalsColumns, `SELECT * FROM vitals ORDER BY id`),
		fill(tx, &saved.Items, itemColumns, `SELECT * FROM items ORDER BY serial`),
		fill(tx, &saved.Spawns, spawnColumns, `SELECT * FROM spawns ORDER BY room, what, number`),
		fill(tx, &saved.Flags, flagColumns, `SELECT * FROM flags ORDER BY id`),
		fill(tx, &saved.Tables, rowColumns, `SELECT * FROM extension_rows ORDER BY owner, name, id`),
		fill(tx, &saved.Bans, banColumns, `SELECT * FROM bans ORDER BY target`),
		fill(tx, &saved.Rooms, roomNumberColumns, `SELECT * FROM room_numbers ORDER BY number`),
		tx.Rollback(),
	)
	if len(counters) > 0 {
		saved.Counters = counters[0]
	}
	return saved, err
}

func fill[T any](db querier, list *[]T, columns func(*T) []any, query string) (err error) {
	*list, err = collect(db, columns, query)
	return err
}

func countersColumns(c *record.Counters) []any {
	return []any{&c.Now, &c.LastCharacter, &c.LastSerial, &c.LastRow}
}

func characterColumns(c *record.Character) []any {
	return []any{
		&c.ID, &c.Name, &c.Class, fromText{&c.Role}, &c.PasswordHash, (*timeColumn)(&c.Created),
		&c.Coin, &c.Bank, (*skillLevels)(&c.Skills), asJSON{&c.Tally},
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

func flagColumns(f *record.Flag) []any { return []any{&f.ID, &f.Value} }

func roomNumberColumns(r *record.RoomNumber) []any { return []any{&r.Number, &r.Room} }

func rowColumns(r *record.Row) []any {
	return []any{&r.Owner, &r.Name, &r.ID, &r.Author, &r.AuthorName, (*timeColumn)(&r.Written), &r.Value}
}

func banColumns(b *record.Ban) []any {
	return []any{&b.Target, &b.Reason, &b.By, (*timeColumn)(&b.Since), (*timeColumn)(&b.Until), fromText{&b.Rank}}
}
