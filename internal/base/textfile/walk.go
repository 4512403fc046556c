// Package textfile finds and reads the text files that builders keep, however they have stored them.
package textfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The links that Walk cannot follow.
var (
	ErrBrokenLink = errors.New("this link leads nowhere")
	ErrLinkLoop   = errors.New("this link leads to a folder that it is itself inside")
)

// Entry is a file or a folder that Walk found.
type Entry struct {
	Path         string
	Folder, Link bool
	// Err says why it could not be listed or followed.
	Err error
}

// Hidden reports whether a name is of the kind that editors and archivers leave beside a file.
func Hidden(name string) bool { return strings.IndexAny(filepath.Base(name), ".#~") == 0 }

// Walk lists top and all that is below it and not hidden, through any links, in the order of their names.
// A folder that has several paths is listed once, by the one with the fewest links.
func Walk(fsys fs.FS, top string) []Entry {
	if _, err := fs.Lstat(fsys, top); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	w := walker{fsys: fsys, links: []string{top}}
	for len(w.links) > 0 {
		link := w.links[0]
		w.links = w.links[1:]
		w.follow(link)
	}
	slices.SortStableFunc(w.entries, func(a, b Entry) int { return slices.Compare(strings.Split(a.Path, "/"), strings.Split(b.Path, "/")) })
	return w.entries
}

type walker struct {
	fsys    fs.FS
	entries []Entry
	// folders are those listed so far, starting with the top one.
	folders []fs.FileInfo
	// links are followed only after the real folders have been listed.
	links []string
}

func (w *walker) follow(link string) {
	info, err := fs.Stat(w.fsys, link)
	switch {
	case err != nil && !errors.Is(err, fs.ErrPermission):
		w.entries = append(w.entries, Entry{Path: link, Link: true, Err: ErrBrokenLink})
	case err != nil, !info.IsDir():
		w.entries = append(w.entries, Entry{Path: link, Link: true})
	case !w.listed(info):
		before := *w
		if err := fs.WalkDir(w.fsys, link, w.visit); err != nil {
			*w = before
			w.entries = append(w.entries, Entry{Path: link, Link: true, Err: err})
		}
	}
}

func (w *walker) listed(folder fs.FileInfo) bool {
	return slices.ContainsFunc(w.folders, func(other fs.FileInfo) bool { return os.SameFile(folder, other) })
}

func (w *walker) visit(name string, entry fs.DirEntry, err error) error {
	switch {
	case err != nil:
		w.entries = append(w.entries, Entry{Path: name, Folder: true, Err: err})
	case Hidden(name) && entry.IsDir():
		return fs.SkipDir
	case Hidden(name):
	case entry.Type() == fs.ModeSymlink:
		w.links = append(w.links, name)
	case entry.IsDir():
		return w.enter(name, entry)
	default:
		w.entries = append(w.entries, Entry{Path: name})
	}
	return nil
}

func (w *walker) enter(name string, entry fs.DirEntry) error {
	info, err := entry.Info()
	switch {
	case err != nil:
		w.entries = append(w.entries, Entry{Path: name, Folder: true, Err: err})
		return fs.SkipDir
	case len(w.folders) > 0 && os.SameFile(info, w.folders[0]):
		return ErrLinkLoop
	case w.listed(info):
		return fs.SkipDir
	}
	w.folders, w.entries = append(w.folders, info), append(w.entries, Entry{Path: name, Folder: true})
	return nil
}
