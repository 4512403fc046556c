package persistence

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
)

// draft is a verified copy of a database, under a temporary name.
type draft struct {
	path string
	// folder holds a shared lock, which tells clearDrafts that the draft is not abandoned.
	folder *os.File
}

// newDraft has fill write a database at an absolute path beside to, and has verify check it.
func newDraft(to string, verify, fill func(path string) error) (_ *draft, err error) {
	// SQLite would take a relative name that starts with "file:" for a URL.
	if to, err = filepath.Abs(to); err != nil {
		return nil, err
	}
	clearDrafts(to)
	d := &draft{}
	// Where a folder cannot be opened and locked, clearDrafts cannot work either.
	if d.folder, err = os.Open(filepath.Dir(to)); err == nil {
		_ = syscall.Flock(int(d.folder.Fd()), syscall.LOCK_SH)
	}
	file, err := os.CreateTemp(filepath.Dir(to), "."+filepath.Base(to)+".*.partial")
	if err != nil {
		d.discard()
		return nil, fmt.Errorf("cannot write in %s: %w", filepath.Dir(to), withoutPath(err))
	}
	d.path = file.Name()
	if err = fill(d.path); err == nil {
		err = verify(d.path)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		d.discard()
		if kindOf(err) == failingDisk {
			err = fmt.Errorf("%w; check that the disk is working and has room", err)
		}
		return nil, err
	}
	return d, nil
}

// publishDraft is newDraft for a copy that takes its name at once.
func publishDraft(to string, verify, fill func(path string) error) error {
	d, err := newDraft(to, verify, fill)
	if err != nil {
		return err
	}
	defer d.discard()
	return renameDurably(d.path, to)
}

// discard removes the draft, unless it has been renamed.
func (d *draft) discard() {
	os.Remove(d.path)
	os.Remove(d.path + "-journal")
	d.folder.Close()
}

// clearDrafts removes the drafts that killed programs left beside file: its own,
// and those of any .db file. It does nothing while one is being written there.
// What it cannot remove is left for the next time.
func clearDrafts(file string) {
	folder, err := os.Open(filepath.Dir(file))
	if err != nil {
		return
	}
	defer folder.Close()
	if err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return
	}
	pattern := regexp.MustCompile(`^\.(.+)\.\d+\.partial(-journal)?$`)
	names, _ := folder.Readdirnames(0)
	for _, name := range names {
		if match := pattern.FindStringSubmatch(name); match != nil && (match[1] == filepath.Base(file) || filepath.Ext(match[1]) == ".db") {
			os.Remove(filepath.Join(folder.Name(), name))
		}
	}
}
