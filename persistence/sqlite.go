package persistence

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"strconv"
)

// maxKeptLog is the size that the write-ahead log is cut back to, after a long read or a migration has let it grow.
const maxKeptLog = 40 << 20

// openReadWrite has one connection, because pragmas belong to a connection.
func openReadWrite(path string) (*sql.DB, error) {
	db, err := openSQLite(path, "mode=rw&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_txlock=immediate&_cache_size=-16384")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	// On macOS, a plain fsync leaves the data in the drive's cache. The driver has no option for these.
	if _, err := db.Exec(`PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON; PRAGMA journal_size_limit = ` + strconv.Itoa(maxKeptLog)); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

func openReadOnly(path string) (*sql.DB, error) { return openSQLite(path, "mode=ro") }

func openSQLite(path, options string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// As a URL, a path may hold "?", "#" and "%".
	name := url.URL{Scheme: "file", Path: absolute, RawQuery: options + "&_busy_timeout=5000"}
	return sql.Open("sqlite3", name.String())
}

// confirmPragmas reads back the settings that the saving promise rests on. The
// driver ignores an option that it does not know, and SQLite one that the file
// system cannot honour.
func confirmPragmas(conn *sql.Conn) error {
	for _, pragma := range []struct{ name, want string }{
		{"journal_mode", "wal"},
		{"synchronous", "2"},
		{"fullfsync", "1"},
		{"checkpoint_fullfsync", "1"},
		{"foreign_keys", "1"},
	} {
		var got string
		if err := conn.QueryRowContext(context.Background(), "PRAGMA "+pragma.name).Scan(&got); err != nil {
			return err
		}
		if got != pragma.want {
			return fmt.Errorf("SQLite has %s=%s where safe saving needs %s; keep the data folder on a local disk", pragma.name, got, pragma.want)
		}
	}
	return nil
}

// check runs SQLite's quick_check or integrity_check.
func check(ctx context.Context, db *sql.DB, pragma string) error {
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA "+pragma+"(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return damageError{fmt.Errorf("%q", verdict)}
	}
	return nil
}

// querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// collect runs a query and makes a T of each row. columns lists where in a T each column goes.
func collect[T any](db querier, columns func(*T) []any, query string, args ...any) (all []T, err error) {
	err = scan(db, columns, func(row T) bool {
		all = append(all, row)
		return true
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

// scan is collect for rows that are not all kept. It stops when each returns false.
func scan[T any](db querier, columns func(*T) []any, each func(T) bool, query string, args ...any) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for n := 1; rows.Next(); n++ {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return damageError{fmt.Errorf("row %d of %q: %w", n, query, err)}
		}
		if !each(row) {
			break
		}
	}
	return rows.Err()
}
