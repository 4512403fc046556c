package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// BackupFolder is where copies of the database at path are kept.
func BackupFolder(path string) string { return filepath.Join(filepath.Dir(path), "backups") }

// Backup copies the database at path to file, whether or not a game is running.
// The copy gets its name only once it has been read back whole. It may replace
// an earlier backup, but no other kind of file.
func Backup(path, file string) error { return BackupWith(path, file, nil) }

// BackupWith is Backup, with some files put in the copy's table sqlar, as SQLite's
// archives have them. If files is nil there is no such table. Restore leaves it out.
func BackupWith(path, file string, files map[string][]byte) error {
	if err := requireCgo(); err != nil {
		return err
	}
	if err := find(path); err != nil {
		return err
	}
	err := checkReplaceable(path, file)
	if err == nil {
		err = publishDraft(file, verify, copyOf(path, files))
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

// copyOf fills a draft with a copy of the database from, and some files.
func copyOf(from string, files map[string][]byte) func(draft string) error {
	return func(draft string) error {
		if err := vacuumInto(from, draft); err != nil {
			return err
		}
		return setArchive(draft, files)
	}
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

// setArchive makes files the only ones in a draft.
func setArchive(draft string, files map[string][]byte) error {
	// A draft is synced once it is whole.
	db, err := openSQLite(draft, "mode=rw&_synchronous=OFF")
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.Exec(`DROP TABLE IF EXISTS sqlar`); err != nil || files == nil {
		return err
	}
	if _, err := db.Exec(`CREATE TABLE sqlar (name TEXT PRIMARY KEY, mode INT, mtime INT, sz INT, data BLOB)`); err != nil {
		return err
	}
	for name, data := range files {
		if _, err := db.Exec(`INSERT INTO sqlar VALUES (?, ?, unixepoch(), ?, ?)`, name, syscall.S_IFREG|0o644, len(data), data); err != nil {
			return err
		}
	}
	return nil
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
