package persistence

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// takeLock claims the database at path. The lock is on a file beside it, because
// SQLite loses its own locks if anything else in the process closes the database
// file. The kernel lets go when the process dies, so a lock is never stale.
func takeLock(path string) (*os.File, error) {
	name := followLinks(path) + ".lock"
	// Reading is enough to lock, so it does not matter which user made the file.
	lock, err := os.OpenFile(name, os.O_RDONLY|os.O_CREATE, 0o644)
	if err != nil {
		return nil, unwritable(filepath.Dir(name), err)
	}
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		lock.Close()
		if errors.Is(err, syscall.EWOULDBLOCK) {
			return nil, fmt.Errorf("%s is %w; stop that game first, or choose another folder with --dir", path, ErrInUse)
		}
		return nil, fmt.Errorf("cannot lock %s (%w); keep the data folder on a local disk", name, err)
	}
	return lock, nil
}

// followLinks returns the file that path stands for, or path if there is none yet.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
