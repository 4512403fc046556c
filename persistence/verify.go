package persistence

import (
	"context"
	"database/sql"
	"errors"
	"os"

	"cragwood/internal/model/record"
)

// verify checks every page of a database, and that the game could read each of its rows. It holds one row at a time.
func verify(path string) error {
	return inspect(path, func(db *sql.DB, version int) error {
		if err := check(context.Background(), db, "integrity_check"); err != nil {
			return err
		}
		return checkRows(db, version)
	})
}

// verifyPages is the quick part of verify. It reads no row, and does not compare the indexes with their tables.
func verifyPages(path string) error {
	return inspect(path, func(db *sql.DB, _ int) error { return check(context.Background(), db, "quick_check") })
}

func inspect(path string, look func(db *sql.DB, version int) error) error {
	db, err := openReadOnly(path)
	if err != nil {
		return err
	}
	defer db.Close()
	version, err := schemaVersion(db)
	if err != nil {
		return err
	}
	if version == 0 {
		return errors.New("it holds no game")
	}
	return look(db, version)
}

func checkRows(db *sql.DB, version int) error {
	counters, bans, rows := `counters`, `bans`, `extension_rows`
	items := `(SELECT traits, state FROM items UNION ALL SELECT traits, state FROM lost_items)`
	if version == 1 {
		// These are the tables that have since changed, as the upgrade will leave what is read of them.
		counters = `(SELECT now, last_character, last_serial, last_letter AS last_row FROM counters)`
		items = `items`
		bans = `(SELECT *, 'player' FROM bans)`
		rows = `(SELECT receiver, kind, id, author, sender, sent, text FROM letters)`
	}
	return errors.Join(
		readable(db, countersColumns, `SELECT now, last_character, last_serial, last_row FROM `+counters),
		readable(db, characterColumns, `SELECT * FROM characters`),
		readable(db, profileColumns, `SELECT * FROM profiles`),
		readable(db, vitalsColumns, `SELECT * FROM vitals`),
		// Items are the most numerous by far. Many share their traits, and integrity_check has covered their other columns.
		readable(db, func(i *record.Item) []any { return []any{asJSON{&i.Traits}} }, `SELECT DISTINCT traits FROM `+items),
		readable(db, func(i *record.Item) []any { return []any{asJSON{&i.State}} }, `SELECT state FROM `+items),
		readable(db, spawnColumns, `SELECT * FROM spawns`),
		readable(db, flagColumns, `SELECT * FROM flags`),
		readable(db, roomNumberColumns, `SELECT * FROM room_numbers`),
		readable(db, banColumns, `SELECT * FROM `+bans),
		readable(db, rowColumns, `SELECT * FROM `+rows),
	)
}

// readable reads a query's rows as the game would, and keeps none.
func readable[T any](db querier, columns func(*T) []any, query string) error {
	return scan(db, columns, func(T) bool { return true }, query)
}

// quickToCheck is the size up to which a start checks every page. It takes a few milliseconds.
const quickToCheck = 4 << 20

// damageMark is a file whose presence makes the next start check every page, whatever that takes.
func damageMark(path string) string { return followLinks(path) + ".damaged" }

// mustCheckPages reports whether a start that is in a hurry should check every page anyway.
func mustCheckPages(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() <= quickToCheck || !isMissing(damageMark(path))
}

// Check reads every page, without delaying Commit. If one is damaged, the
// error says what to do, and the database will be refused when it is next opened.
func (s *Store) Check(ctx context.Context) (damaged bool, err error) {
	if err = check(ctx, s.readers, "quick_check"); err == nil {
		return false, nil
	}
	damaged, err = kindOf(err) == damagedFile, explain(s.path, err)
	if damaged {
		err = errors.Join(err, os.WriteFile(damageMark(s.path), nil, 0o600))
	}
	return damaged, err
}
