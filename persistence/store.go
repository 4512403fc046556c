// Package persistence keeps the game in a SQLite database. When Commit returns,
// its rows have been synced to the disk.
package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Store is a database that this process alone may write to. Commit is for one
// goroutine at a time; the methods that read are for any, and never delay it.
type Store struct {
	path string
	lock *os.File
	// writer has one connection, which conn holds for as long as the store is open.
	writer, readers *sql.DB
	conn            *sql.Conn
	statements      map[string]*sql.Stmt
	lastAudit       int64
	// files are the database and its log, by name, as they were opened.
	files map[string]fs.FileInfo
	// rescued is the copy that was made when one of them went missing.
	rescued string
}

const maxReaders = 4

// Open locks the database at path, checks it, and creates or upgrades it as needed.
// It never creates one where there are signs of an earlier game.
func Open(path string) (*Store, error) {
	if err := requireCgo(); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, unwritable(filepath.Dir(path), err)
	}
	lock, err := takeLock(path)
	if err != nil {
		return nil, err
	}
	clearDrafts(followLinks(path))
	clearDrafts(filepath.Join(BackupFolder(path), filepath.Base(path)))
	return open(path, lock, true)
}

// Inherit is Open for a program that was passed its predecessor's Lock. Players
// are waiting, so it does not check every page again.
func Inherit(path string, lock *os.File) (*Store, error) { return open(path, lock, false) }

func open(path string, lock *os.File, checkPages bool) (*Store, error) {
	s := &Store{path: path, lock: lock, statements: map[string]*sql.Stmt{}}
	if err := s.connect(checkPages); err != nil {
		s.Close()
		return nil, explain(path, err)
	}
	return s, nil
}

func (s *Store) connect(checkPages bool) (err error) {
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
	if checkPages {
		if err := check(s.readers, "quick_check"); err != nil {
			return err
		}
	}
	if s.writer, err = openReadWrite(s.path); err != nil {
		return err
	}
	if err := migrate(s.writer, s.path, version, migrations()); err != nil {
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
	var errs []error
	for _, statement := range s.statements {
		errs = append(errs, statement.Close())
	}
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
