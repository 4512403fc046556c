package backup

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"cragwood/internal/server/config"
	"cragwood/persistence"
)

// Restored says what a restore did.
type Restored struct {
	At   time.Time `json:"at"`
	From string    `json:"from"`
	// Written and Removed are the owner's files that differed from the backup's.
	Written []string `json:"written,omitempty"`
	Removed []string `json:"removed,omitempty"`
	// KeptDatabase and KeptFiles are where what was replaced has gone, if anything was.
	KeptDatabase string `json:"kept_database,omitempty"`
	KeptFiles    string `json:"kept_files,omitempty"`
}

// Restore puts back the database of a stopped game and, if withFiles is set and the backup
// is whole, the owner's files. Even after an error, the result says what has been kept.
func Restore(game config.Folder, backup string, withFiles bool) (r Restored, err error) {
	r = Restored{At: time.Now(), From: backup}
	var wanted, present Files
	// Whatever is not a plain file is refused below.
	if info, err := os.Stat(backup); withFiles && err == nil && info.Mode().IsRegular() {
		wanted, present, err = r.plan(game.Dir, backup)
		if err != nil {
			return Restored{}, fmt.Errorf("cannot restore %s, so nothing was changed: %w", backup, err)
		}
	}
	if r.KeptDatabase, err = persistence.Restore(game.Database(), backup); err != nil {
		return r, err
	}
	if err = r.keep(game, present); err == nil {
		err = r.apply(game.Dir, wanted)
	}
	if err != nil {
		r.Written, r.Removed = nil, nil
		err = fmt.Errorf("the database is restored, but not all of the files (%w); mend that, and restore again", err)
	}
	return r, errors.Join(err, r.leaveNote(game))
}

// plan lists the files that must change, and makes sure that each is inside dir.
func (r *Restored) plan(dir, backup string) (wanted, present Files, err error) {
	if wanted, err = filesIn(backup); wanted == nil {
		return nil, nil, err
	}
	if present, err = ReadFiles(dir); err != nil {
		return nil, nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if data, ok := present[name]; !ok || !bytes.Equal(data, wanted[name]) {
			r.Written = append(r.Written, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(present)) {
		if _, ok := wanted[name]; !ok {
			r.Removed = append(r.Removed, name)
		}
	}
	root, err := os.OpenRoot(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return wanted, present, nil
	} else if err != nil {
		return nil, nil, err
	}
	defer root.Close()
	for _, name := range slices.Concat(r.Written, r.Removed) {
		info, err := root.Lstat(name)
		if err == nil && info.IsDir() {
			err = errors.New("it is a folder")
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, nil, fmt.Errorf("%s cannot be changed (%w); restore into an empty folder, or use --database-only", name, err)
		}
	}
	return wanted, present, nil
}

// keep copies the files that are about to change into a new folder among the backups.
func (r *Restored) keep(game config.Folder, present Files) error {
	replaced := Files{}
	for _, name := range slices.Concat(r.Written, r.Removed) {
		if data, ok := present[name]; ok {
			replaced[name] = data
		}
	}
	if len(replaced) == 0 {
		return nil
	}
	backups := persistence.BackupFolder(game.Database())
	if err := os.MkdirAll(backups, 0o700); err != nil {
		return err
	}
	kept, err := os.MkdirTemp(backups, r.At.UTC().Format("replaced-20060102-150405-files-"))
	if err != nil {
		return err
	}
	r.KeptFiles = kept
	into, err := openFolder(kept, filepath.Dir(backups))
	if err != nil {
		return err
	}
	defer into.Close()
	giveLike(filepath.Dir(backups), os.Lchown, backups, kept)
	for name, data := range replaced {
		if err := into.write(name, data); err != nil {
			return err
		}
	}
	return nil
}

func (r *Restored) apply(dir string, wanted Files) error {
	game, err := openFolder(dir, dir)
	if err != nil {
		return err
	}
	defer game.Close()
	// Removing comes first, for a disk on which names that differ only in case are one file.
	for _, name := range r.Removed {
		if err := game.Remove(name); err != nil {
			return err
		}
	}
	for _, name := range r.Written {
		if err := game.write(name, wanted[name]); err != nil {
			return err
		}
	}
	return nil
}

// folder is one that no name or link can lead out of.
type folder struct {
	*os.Root
	// like is a path whose owner is given what is written.
	like string
}

func openFolder(dir, like string) (folder, error) {
	root, err := os.OpenRoot(dir)
	return folder{root, like}, err
}

// write replaces a file atomically and durably, and keeps its mode.
func (f folder) write(name string, data []byte) error {
	if err := f.makeParents(name); err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	if info, err := f.Stat(name); err == nil {
		mode = info.Mode().Perm()
	} else if name == config.FileName {
		mode = 0o600 // its hook may hold a password
	}
	draft := path.Join(path.Dir(name), ".restoring")
	_ = f.Remove(draft) // a restore that was killed may have left one
	file, err := f.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := cmp.Or(err, file.Chmod(mode), file.Sync(), file.Close()); err != nil {
		return errors.Join(err, f.Remove(draft))
	}
	giveLike(f.like, f.Lchown, draft)
	if err := f.Rename(draft, name); err != nil {
		return err
	}
	parent, err := f.Open(path.Dir(name))
	if err != nil {
		return err
	}
	return errors.Join(parent.Sync(), parent.Close())
}

func (f folder) makeParents(name string) error {
	parent := path.Dir(name)
	if _, err := f.Stat(parent); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := cmp.Or(f.makeParents(parent), f.Mkdir(parent, 0o755)); err != nil {
		return err
	}
	giveLike(f.like, f.Lchown, parent)
	return nil
}

// giveLike gives files to the owner of like, so that a restore run as root does not lock the game's user out.
func giveLike(like string, chown func(name string, user, group int) error, names ...string) {
	var owner syscall.Stat_t
	if os.Geteuid() != 0 || syscall.Stat(like, &owner) != nil {
		return
	}
	for _, name := range names {
		// The game reports any that it cannot use.
		_ = chown(name, int(owner.Uid), int(owner.Gid))
	}
}
