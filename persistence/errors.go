package persistence

import (
	"errors"
	"fmt"
	"io/fs"
)

var (
	// ErrInUse means that a running game holds the database.
	ErrInUse = errors.New("in use by a running game")
	// ErrRejected means that the writes themselves are wrong, so that trying them again cannot help.
	ErrRejected = errors.New("the database rejects a row")
)

// errorKind sorts failures by their remedy.
type errorKind uint8

const (
	otherError errorKind = iota
	damagedFile
	noAccess
	failingDisk
	badRow
)

// damageError is something that SQLite could read, but that the game cannot have written.
type damageError struct{ error }

func kindOf(err error) errorKind {
	if _, ok := errors.AsType[damageError](err); ok {
		return damagedFile
	}
	if errors.Is(err, fs.ErrPermission) {
		return noAccess
	}
	return sqliteErrorKind(err)
}

// explain adds what an operator should do about an error from the game's own database.
func explain(path string, err error) error {
	if _, explained := errors.AsType[lostError](err); explained {
		return err
	}
	switch kindOf(err) {
	case damagedFile:
		return fmt.Errorf("the database %s is damaged (%w); put back a copy from %s with \"mud restore FILE\", which keeps the damaged file",
			path, err, BackupFolder(path))
	case noAccess:
		return unwritable(path, err)
	case failingDisk:
		return fmt.Errorf("cannot use the database %s (%w); check that its disk is working and has room", path, err)
	default:
		return fmt.Errorf("cannot use the database %s: %w", path, err)
	}
}

func unwritable(path string, err error) error {
	return fmt.Errorf("cannot write to %s (%w); let this user write there, or choose another folder with --dir", path, withoutPath(err))
}

// withoutPath drops the operation and the path, for a message that names them itself.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
