package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Restore makes the backup in file the database at path. It refuses a file that
// is not sound, and a game that is running. The database that it replaces, if
// there was one, is kept under the name that it returns.
func Restore(path, file string) (kept string, err error) {
	if err := requireCgo(); err != nil {
		return "", err
	}
	if info, err := os.Stat(file); err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", file, withoutPath(err))
	} else if !info.Mode().IsRegular() {
		return "", fmt.Errorf("cannot restore %s: it is not a plain file", file)
	}
	if data := filepath.Dir(path); isMissing(data) {
		if err := os.MkdirAll(data, 0o700); err != nil {
			return "", unwritable(data, err)
		}
		chownLike(filepath.Dir(data), data)
	}
	lock, err := takeLock(path)
	if err != nil {
		return "", err
	}
	defer lock.Close()

	live := followLinks(path)
	draft, err := newDraft(live, verify, copyOf(file, nil))
	if err != nil {
		return "", fmt.Errorf("cannot restore %s, so nothing was changed: %w", file, err)
	}
	defer draft.discard()
	if kept, err = keepReplaced(path); err != nil {
		return "", fmt.Errorf("cannot keep a copy of %s, so nothing was changed: %w", path, err)
	}
	// The old log must not be played over the new file.
	for _, suffix := range []string{"-wal", "-shm"} {
		if err := os.Remove(live + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return kept, err
		}
	}
	chownLike(filepath.Dir(live), draft.path, BackupFolder(path), kept)
	return kept, renameDurably(draft.path, live)
}

// chownLike gives paths to the owner of folder, so that a restore run as root does not lock the game's user out.
func chownLike(folder string, paths ...string) {
	var owner syscall.Stat_t
	if os.Geteuid() != 0 || syscall.Stat(folder, &owner) != nil {
		return
	}
	for _, path := range paths {
		// Some may not exist, and the next start reports any that it cannot use.
		_ = os.Lchown(path, int(owner.Uid), int(owner.Gid))
	}
}

// keepReplaced puts the database at path in the backup folder: as one sound file if it
// can, and otherwise byte for byte with its log, for someone to salvage.
func keepReplaced(path string) (string, error) {
	live := followLinks(path)
	if isMissing(live) && isMissing(live+"-wal") {
		return "", nil
	}
	kept, err := unusedName(path, "replaced")
	if err != nil {
		return "", err
	}
	if !isBlank(path) && publishDraft(kept, verify, copyOf(path, nil)) == nil {
		return kept, nil
	}
	for _, suffix := range []string{"", "-wal"} {
		if err := copyBytes(live+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if isMissing(live) {
		return kept + "-wal", nil
	}
	return kept, nil
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func copyBytes(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = target.ReadFrom(source)
	return errors.Join(err, target.Sync(), target.Close())
}
