package persistence

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/record"
)

// redactRows is how many rows one record.Redact has, so that its commit is short.
const redactRows = 200

// Mentions finds every row that a redaction would change, and returns the writes that do so. It reads the whole database.
func (r *Reader) Mentions(ctx context.Context, redaction record.Redaction) (batches []record.Redact, err error) {
	for _, table := range personalTables() {
		if len(table.prose) == 0 {
			continue
		}
		keys, err := table.mentions(ctx, r.store.readers, redaction)
		if err != nil {
			return nil, explain(r.store.path, err)
		}
		for some := range slices.Chunk(keys, redactRows) {
			batches = append(batches, record.Redact{Redaction: redaction, Table: table.name, Keys: some})
		}
	}
	return batches, nil
}

// proseRow is what redacting needs of a row.
type proseRow struct {
	key     string
	written bool
	prose   []string
}

// selectProse starts a query for proseRows, in which ?2 is the person's name.
func (t personalTable) selectProse() string {
	return fmt.Sprintf(`SELECT json_array(%s), %s, %s FROM %s`,
		strings.Join(t.key, ", "), cmp.Or(t.written, `?2 IS NULL`), strings.Join(t.proseNames(), ", "), t.name)
}

func (t personalTable) proseNames() []string {
	return lists.Map(t.prose, func(c proseColumn) string { return c.name })
}

func (t personalTable) proseColumns(row *proseRow) []any {
	row.prose = make([]string, len(t.prose))
	columns := []any{&row.key, &row.written}
	for i := range row.prose {
		columns = append(columns, &row.prose[i])
	}
	return columns
}

// redacted is a row's prose as it should be.
func (t personalTable) redacted(row proseRow, r record.Redaction) []string {
	prose := make([]string, len(t.prose))
	for i, column := range t.prose {
		prose[i] = column.redact(r, row.prose[i])
	}
	return prose
}

// mentions has SQLite find the rows that have a word's letters, and keeps those that have the word.
func (t personalTable) mentions(ctx context.Context, db *sql.DB, r record.Redaction) (keys []string, err error) {
	conditions, args := []string{cmp.Or(t.written, "false")}, []any{nil, r.Name}
	for _, word := range r.Words() {
		args = append(args, "%"+word+"%")
		for _, column := range t.prose {
			conditions = append(conditions, fmt.Sprintf("%s LIKE ?%d", column.name, len(args)))
		}
	}
	err = scan(cancellable{ctx, db}, t.proseColumns, func(row proseRow) bool {
		if row.written || !slices.Equal(row.prose, t.redacted(row, r)) {
			keys = append(keys, row.key)
		}
		return true
	}, t.selectProse()+" WHERE "+strings.Join(conditions, " OR "), args...)
	return keys, err
}

// redact reads each row again, since the game may have changed it since it was found.
func (s *Store) redact(w record.Redact) error {
	tables := personalTables()
	i := slices.IndexFunc(tables, func(t personalTable) bool { return t.name == w.Table && len(t.prose) > 0 })
	if i < 0 {
		return fmt.Errorf("%w: there is nothing to redact in %q", ErrRejected, w.Table)
	}
	t := tables[i]
	var keyed, assigned []string
	for i, column := range t.key {
		keyed = append(keyed, fmt.Sprintf("%s = ?1 ->> %d", column, i))
	}
	for i, column := range t.prose {
		assigned = append(assigned, fmt.Sprintf("%s = ?2 ->> %d", column.name, i))
	}
	where := " WHERE " + strings.Join(keyed, " AND ")
	for _, key := range w.Keys {
		found, err := collect(cancellable{context.Background(), s.conn}, t.proseColumns, t.selectProse()+where, key, w.Name)
		switch {
		case err != nil, len(found) == 0:
		case found[0].written:
			err = s.exec("DELETE FROM "+t.name+where, key)
		default:
			err = s.exec("UPDATE "+t.name+" SET "+strings.Join(assigned, ", ")+where, key, asJSON{t.redacted(found[0], w.Redaction)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) purge(id record.CharacterID) error {
	for _, query := range []string{
		`DELETE FROM item_events WHERE serial IN ` + belongings,
		`DELETE FROM items WHERE serial IN ` + belongings,
		`DELETE FROM payments WHERE character = ?`,
		`DELETE FROM lost_by WHERE keeper = ?`,
		`UPDATE extension_rows SET author = 0 WHERE author = ? AND author != 0`,
	} {
		if err := s.exec(query, id); err != nil {
			return err
		}
	}
	return s.write(record.DeleteCharacter{ID: id})
}

// cancellable is a querier whose queries end with a context.
type cancellable struct {
	ctx context.Context
	db  interface {
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	}
}

func (c cancellable) Query(query string, args ...any) (*sql.Rows, error) {
	return c.db.QueryContext(c.ctx, query, args...)
}
