package olc

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"cragwood/internal/content/splice"
	"cragwood/internal/model/def"
)

// draft is a change to one area's file. Nil contents are a file that is not there.
type draft struct {
	area   def.AreaID
	format splice.Format
	// path is within the game's folder.
	path          string
	before, after []byte
	// start is the same as before, except for a new file, where it is the initial contents.
	start []byte
}

func (d *draft) unchanged() bool { return bytes.Equal(d.start, d.after) }

func (d *draft) set(v splice.Value, keys ...string) error {
	return d.keep(d.format.Set(d.after, v, keys...))
}

func (d *draft) remove(keys ...string) error { return d.keep(d.format.Delete(d.after, keys...)) }

func (d *draft) has(keys ...string) bool {
	_, err := d.format.Get(d.after, keys...)
	return err == nil
}

func (d *draft) keep(edited []byte, err error) error {
	if err != nil {
		return fmt.Errorf("in %s, %w", d.path, err)
	}
	d.after = edited
	return nil
}

// open starts the draft for an area. A built-in one starts as a copy, and a new one as an empty area.
func (j *job) open(area def.AreaID) (d *draft, err error) {
	for _, d := range j.drafts {
		if d.area == area {
			return d, nil
		}
	}
	d = &draft{area: area, format: splice.Format{Area: j.shape}}
	switch file, known := j.layout.File(area); {
	case known && !file.BuiltIn:
		d.path = file.Path
		d.before, err = fs.ReadFile(j.source.Dir, file.Path)
		d.start = d.before
	case known:
		d.path = j.freePath(strings.TrimSuffix(file.Path, path.Ext(file.Path)))
		d.start, err = fs.ReadFile(j.source.Stock, file.Path)
	case !def.CanStartArea(area):
		err = fmt.Errorf("%q cannot be an area's id: use letters, digits and hyphens", area)
	default:
		d.path, d.start = j.freePath("areas/"+string(area)), []byte("area: "+area+"\n")
	}
	d.after, j.drafts = d.start, append(j.drafts, d)
	return d, err
}

func (j *job) freePath(stem string) string {
	name := stem + ".yaml"
	for n := 2; ; n++ {
		if _, err := os.Lstat(j.onDisk(name)); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d.yaml", stem, n)
	}
}

func (j *job) onDisk(name string) string {
	return filepath.Join(j.source.Path, filepath.FromSlash(name))
}

// write saves every draft, or none.
func (j *job) write() error {
	for i, d := range j.files() {
		err := replaceIfUnchanged(j.onDisk(d.path), d.before, d.after)
		if err == nil {
			continue
		}
		for _, written := range j.files()[:i] {
			err = errors.Join(err, replaceIfUnchanged(j.onDisk(written.path), written.after, written.before))
		}
		return fmt.Errorf("%s could not be saved: %w", d.path, err)
	}
	return nil
}

var errSavedMeanwhile = errors.New("someone else has just saved it; try again")

// replaceIfUnchanged replaces a file atomically, if it still holds what it did. It keeps the file's mode, and any link to it.
func replaceIfUnchanged(name string, before, after []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	if mode&0o200 == 0 {
		return errors.New("it is read-only")
	}
	commit := func() error { return os.Remove(name) }
	if after != nil {
		spare, err := writeBeside(name, after, mode)
		if err != nil {
			return err
		}
		defer os.Remove(spare)
		commit = func() error { return os.Rename(spare, name) }
	}
	// The comparison comes just before the rename, to narrow the race with someone saving in a text editor.
	switch now, err := os.ReadFile(name); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case (now == nil) != (before == nil), !bytes.Equal(now, before):
		return errSavedMeanwhile
	default:
		return commit()
	}
}

// writeBeside writes a temporary file next to name, hidden from the loader and the watcher.
func writeBeside(name string, data []byte, mode fs.FileMode) (string, error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return "", err
	}
	f, err := os.CreateTemp(filepath.Dir(name), ".building-*")
	if err != nil {
		return "", err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Chmod(mode), f.Sync(), f.Close()); err != nil {
		return "", errors.Join(err, os.Remove(f.Name()))
	}
	return f.Name(), nil
}
