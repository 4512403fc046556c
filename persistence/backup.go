package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// BackupFolder is where copies of the database at path are kept.
func BackupFolder(path string) string { return filepath.Join(filepath.Dir(path), "backups") }

// Backup copies the database at path to file, whether or not a game is running.
// The copy gets its name only once it has been read back whole. It may replace
// an earlier backup, but no other kind of file.
func Backup(path, file string) error {
	if err := requireCgo(); err != nil {
		return err
	}
	if err := Find(path); err != nil {
		return err
	}
	err := checkReplaceable(path, file)
	if err == nil {
		err = copyVerified(path, file)
	}
	if err != nil {
		return fmt.Errorf("cannot back up %s to %s: %w", path, file, err)
	}
	return nil
}

// checkReplaceable reports why a backup of the database at path must not be written to file.
func checkReplaceable(path, file string) error {
	existing, err := os.Stat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return withoutPath(err)
	case !existing.Mode().IsRegular():
		return errors.New("that is not a plain file; give the name of the file to write")
	}
	for _, suffix := range []string{"", "-wal", "-shm", ".lock"} {
		if live, err := os.Stat(followLinks(path) + suffix); err == nil && os.SameFile(live, existing) {
			return errors.New("that is the game's own file; choose another name")
		}
	}
	if _, err := os.Stat(file + "-wal"); err == nil {
		return errors.New("that is a database in use, or one that was not closed; choose another name")
	}
	if checkSchema(file) != nil {
		return errors.New("that file exists and is not a backup; choose another name, or remove it")
	}
	return nil
}

// copyVerified makes a sound copy of the database from, and gives it the name to.
func copyVerified(from, to string) error {
	draft, err := draftCopy(from, to)
	if err != nil {
		return err
	}
	defer draft.discard()
	return renameDurably(draft.path, to)
}

// draftCopy makes a sound copy of the database from, beside to.
func draftCopy(from, to string) (*draft, error) {
	return newDraft(to, func(path string) error { return vacuumInto(from, path) })
}

// vacuumInto copies one moment of a database, without holding up its writer.
func vacuumInto(from, to string) error {
	db, err := openReadOnly(from)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.Exec(`VACUUM INTO ?`, to)
	return err
}

// Birth identifies a character among those of all games.
type Birth struct {
	ID      int64
	Created string
}

// Births lists the characters in a database or a backup. Two files that have one in common are of the same game.
func Births(file string) ([]Birth, error) {
	db, err := openReadOnly(file)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	return collect(db, func(b *Birth) []any { return []any{&b.ID, &b.Created} }, `SELECT id, created FROM characters`)
}

// verify checks every page of a database and, if it needs no upgrade, every row.
func verify(path string) error {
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
	if err := check(db, "integrity_check"); err != nil || version < len(migrations()) {
		return err
	}
	_, err = load(db)
	return err
}

func renameDurably(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// unusedName returns a dated name in the backup folder of the locked database at path.
func unusedName(path, label string) (string, error) {
	if err := os.MkdirAll(BackupFolder(path), 0o700); err != nil {
		return "", err
	}
	stem := filepath.Join(BackupFolder(path), label+time.Now().UTC().Format("-20060102-150405"))
	for name, n := stem+".db", 2; ; name, n = fmt.Sprintf("%s-%d.db", stem, n), n+1 {
		if _, err := os.Lstat(name); errors.Is(err, fs.ErrNotExist) {
			return name, nil
		} else if err != nil {
			return "", err
		}
	}
}
