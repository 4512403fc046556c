package persistence

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"cragwood/internal/model/record"
)

// Reader looks into a database without locking or changing it, so a game may be running.
type Reader struct{ store *Store }

// OpenReader opens the database at path, which must be up to date.
func OpenReader(path string) (*Reader, error) {
	if err := errors.Join(requireCgo(), find(path)); err != nil {
		return nil, err
	}
	db, err := openReadOnly(path)
	if err != nil {
		return nil, explain(path, err)
	}
	version, err := schemaVersion(db)
	if err == nil && version < len(migrations()) {
		err = errors.New("it is from an earlier release; run the game once with this one, which upgrades it")
	}
	if err != nil {
		db.Close()
		return nil, explain(path, err)
	}
	return &Reader{&Store{path: path, readers: db}}, nil
}

// Close closes the database.
func (r *Reader) Close() error { return r.store.readers.Close() }

// Character is Store.Character.
func (r *Reader) Character(name string) (record.Character, record.Profile, error) {
	return r.store.Character(name)
}

// SearchAudit is Store.SearchAudit.
func (r *Reader) SearchAudit(words []string, limit int) ([]record.Audit, error) {
	return r.store.SearchAudit(words, limit)
}

// LoadStart is Store.LoadStart, with no others.
func (r *Reader) LoadStart() (record.Saved, error) { return r.store.LoadStart(nil) }

// Exists reports whether a character has yet to be deleted.
func (r *Reader) Exists(id record.CharacterID) (exists bool, err error) {
	if err := r.store.readers.QueryRow(`SELECT count(*) FROM characters WHERE id = ?`, id).Scan(&exists); err != nil {
		return false, explain(r.store.path, err)
	}
	return exists, nil
}

// Idle lists the players who have neither logged in nor been created since a moment, oldest character first.
func (r *Reader) Idle(since time.Time) ([]record.Summary, error) {
	idle, err := collect(r.store.readers, summaryColumns, selectSummary+` WHERE at < ? AND created < ? AND role = 'player' ORDER BY id`,
		loginTime(since), timeColumn(since))
	if err != nil {
		return nil, explain(r.store.path, err)
	}
	return idle, nil
}

// Export returns a character's rows as they stood at one moment, by table and then by column. It leaves out their password's hash.
func (r *Reader) Export(c record.Character) (map[string][]map[string]any, error) {
	tables := map[string][]map[string]any{}
	err := atOneMoment(r.store.readers, func(tx *sql.Tx) (err error) {
		for _, t := range personalTables() {
			// The driver wants every argument to be used.
			query := fmt.Sprintf(`SELECT * FROM %s WHERE (%s) AND ?2 != ''`, t.name, t.owned)
			if tables[t.name], err = exportRows(tx, query, c.ID, c.Name); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, explain(r.store.path, err)
	}
	return tables, nil
}

func exportRows(tx *sql.Tx, query string, args ...any) ([]map[string]any, error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	names, err := rows.Columns()
	all := []map[string]any{}
	for err == nil && rows.Next() {
		values := make([]any, len(names))
		for i := range values {
			values[i] = new(any)
		}
		err = rows.Scan(values...)
		row := map[string]any{}
		for i, name := range names {
			row[name] = exportValue(name, *values[i].(*any))
		}
		delete(row, "password_hash")
		all = append(all, row)
	}
	return all, errors.Join(err, rows.Err())
}

// exportValue keeps a column of JSON from being quoted as a string.
func exportValue(column string, value any) any {
	text, _ := value.(string)
	if slices.Contains([]string{"skills", "tally", "profile", "effects", "traits", "state", "value"}, column) && json.Valid([]byte(text)) {
		return json.RawMessage(text)
	}
	return value
}
