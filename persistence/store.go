// Package persistence keeps the game in a SQLite database. When Commit returns,
// its rows have been synced to the disk.
package persistence

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// Store is a database that this process alone may write to. Commit is for one
// goroutine at a time; the methods that read are for any, and never delay it.
type Store struct {
	path string
	lock *os.File
	// writer has one connection, which conn holds for as long as the store is open.
	writer, readers *sql.DB
	conn            *sql.Conn
	statements      statements
	checkpoints     checkpointer
	lastAudit       int64
	// noneLostBefore is the latest cutoff at which forgetLost found nothing to do.
	noneLostBefore time.Time
	// searching is held by a query that may read a whole table, so that such queries leave the other readers for logins.
	searching sync.Mutex
	// files are the database and its log, by name, as they were opened.
	files map[string]fs.FileInfo
	// rescued is the copy that was made when one of them went missing.
	rescued string
}

const maxReaders = 4

// Options change how a database is opened.
type Options struct {
	// Lock is the Lock of the program that this one replaces, if any.
	Lock *os.File
	// Existing refuses to create a database.
	Existing bool
	// Scratch is for a copy that will be thrown away, and so is not backed up before an upgrade.
	Scratch bool
	// Log, if not nil, gets the progress of an upgrade.
	Log *slog.Logger

	// checkPages has every page checked, however many there are.
	checkPages bool
}

// Open locks the database at path, checks it, and creates or upgrades it as needed.
// It never creates one where there are signs of an earlier game.
func Open(path string) (*Store, error) { return OpenWith(path, Options{checkPages: true}) }

// Inherit is Open for a program that was passed its predecessor's Lock. Players
// are waiting, so it does not check every page again.
func Inherit(path string, lock *os.File) (*Store, error) { return OpenWith(path, Options{Lock: lock}) }

// OpenWith is Open in a time that does not grow with the database, unless that needs an
// upgrade. It checks the pages only of a small one, or one that Check has found damaged.
func OpenWith(path string, o Options) (_ *Store, err error) {
	if err := requireCgo(); err != nil {
		return nil, err
	}
	if o.Existing {
		if err := find(path); err != nil {
			return nil, err
		}
	}
	s := &Store{path: path, lock: o.Lock, statements: statements{queries: map[string]*sql.Stmt{}, changes: map[string]driver.Stmt{}}}
	if s.lock == nil {
		if s.lock, err = claim(path); err != nil {
			return nil, err
		}
		o.checkPages = o.checkPages || mustCheckPages(path)
	}
	if err := s.connect(o); err != nil {
		s.Close()
		return nil, explain(path, err)
	}
	return s, nil
}

// claim locks the database at path, and clears what the last program left half-made.
func claim(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, unwritable(filepath.Dir(path), err)
	}
	lock, err := takeLock(path)
	if err != nil {
		return nil, err
	}
	clearDrafts(followLinks(path))
	clearDrafts(filepath.Join(BackupFolder(path), filepath.Base(path)))
	return lock, nil
}

func (s *Store) connect(o Options) (err error) {
	if err := refuseIfLost(s.path); err != nil {
		return err
	}
	if err := createPrivately(s.path); err != nil {
		return err
	}
	if s.readers, err = openReadOnly(s.path); err != nil {
		return err
	}
	s.readers.SetMaxOpenConns(maxReaders)
	s.readers.SetMaxIdleConns(maxReaders)
	// These checks use the read-only connection, so a file that fails them is never written to.
	version, err := schemaVersion(s.readers)
	if err != nil {
		return err
	}
	if version == 0 {
		if err := refuseIfUsed(s.path); err != nil {
			return err
		}
	}
	if o.checkPages {
		if err := check(context.Background(), s.readers, "quick_check"); err != nil {
			return err
		}
		// If there is one and it stays, the next start is only slower.
		_ = os.Remove(damageMark(s.path))
	}
	if s.writer, err = openReadWrite(s.path); err != nil {
		return err
	}
	if err := migrate(s.writer, s.path, version, migrations(), o); err != nil {
		return err
	}
	if err := s.checkpoints.open(s.path, s.writer); err != nil {
		return err
	}
	if s.conn, err = s.writer.Conn(context.Background()); err != nil {
		return err
	}
	if err := confirmPragmas(s.conn); err != nil {
		return err
	}
	if err := s.readers.QueryRow(`SELECT coalesce(max(id), 0) FROM audit`).Scan(&s.lastAudit); err != nil {
		return err
	}
	return s.recordFiles()
}

// createPrivately makes a missing database file, and finds out whether an
// existing one can be written. It holds password hashes, and SQLite would let
// everyone read it.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// Lock is the open file that keeps other servers out. It stays locked for as
// long as any copy of it is open, in this program or one that replaces it.
func (s *Store) Lock() *os.File { return s.lock }

// Close closes the database and lets another server have it.
func (s *Store) Close() error {
	errs := []error{s.checkpoints.close(), s.statements.close()}
	if s.conn != nil {
		errs = append(errs, s.conn.Close())
	}
	// The writer goes last, because only it can fold the log into the main file.
	for _, db := range []*sql.DB{s.readers, s.writer} {
		if db != nil {
			errs = append(errs, db.Close())
		}
	}
	if err := errors.Join(append(errs, s.lock.Close())...); err != nil {
		return fmt.Errorf("closing %s: %w", s.path, err)
	}
	return nil
}
