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
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("cannot back up %s (%w); name the game's folder with --dir", path, withoutPath(err))
	}
	err := replaceable(path, file)
	if err == nil {
		err = copyVerified(path, file)
	}
	if err != nil {
		return fmt.Errorf("cannot back up %s to %s: %w", path, file, err)
	}
	return nil
}

// replaceable reports why a backup of the database at path must not be written to file.
func replaceable(path, file string) error {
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
	if probe(file) != nil {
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
	defer os.Remove(draft)
	return renameDurably(draft, to)
}

// draftCopy makes a sound copy of the database from, under a passing name beside to.
func draftCopy(from, to string) (string, error) {
	draft, err := os.CreateTemp(filepath.Dir(to), "."+filepath.Base(to)+".*.partial")
	if err != nil {
		return "", fmt.Errorf("cannot write in %s: %w", filepath.Dir(to), withoutPath(err))
	}
	err = vacuumInto(from, draft.Name())
	if err == nil {
		err = verify(draft.Name())
	}
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		os.Remove(draft.Name())
		return "", err
	}
	return draft.Name(), nil
}

// vacuumInto copies one moment of a database, without holding up its writer.
func vacuumInto(from, to string) error {
	db, err := openReadOnly(from)
	if err != nil {
		return err
	}
	defer db.Close()
	// SQLite would take a relative name that starts with "file:" for a URL.
	if to, err = filepath.Abs(to); err != nil {
		return err
	}
	_, err = db.Exec(`VACUUM INTO ?`, to)
	return err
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
