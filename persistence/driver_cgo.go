//go:build cgo

package persistence

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

func requireCgo() error { return nil }

// sqliteErrorKind sorts SQLite's errors by who can put them right.
func sqliteErrorKind(err error) errorKind {
	failure, ok := errors.AsType[sqlite3.Error](err)
	if !ok {
		return otherError
	}
	switch failure.Code {
	case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
		return damagedFile
	case sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return noAccess
	case sqlite3.ErrFull, sqlite3.ErrIoErr:
		return failingDisk
	case sqlite3.ErrConstraint, sqlite3.ErrMismatch, sqlite3.ErrTooBig:
		return badRow
	default:
		return otherError
	}
}
