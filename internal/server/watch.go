package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"cragwood/internal/base/textfile"
	"cragwood/internal/content"
)

// watchDebounce is how long the files must be left alone before they are read. One save is often several events.
const watchDebounce = 200 * time.Millisecond

// watcher notices changes to a game's areas and rules. It watches folders and
// not files, because many editors save by renaming a new file over the old.
type watcher struct {
	*fsnotify.Watcher
	dir string
	// folders are those under areas/ and rules/ at the last scan.
	folders map[string]bool
	// targets are the paths whose changes always count: symlinks to folders, and the files that symlinks point to.
	targets map[string]bool
	// targetFolders hold those files. Changes to other files in them are ignored.
	targetFolders map[string]bool
}

func newWatcher(dir string) (*watcher, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s (%w); do without --watch, or raise the system's limit on watches", dir, err)
	}
	w := &watcher{Watcher: notifier, dir: realPath(dir)}
	if err := w.Add(w.dir); err != nil {
		w.Close()
		return nil, fmt.Errorf("cannot watch %s: %w", dir, err)
	}
	w.findFolders()
	return w, nil
}

// findFolders watches every folder of the world that there is now.
func (w *watcher) findFolders() {
	w.folders, w.targets, w.targetFolders = map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, top := range worldFolders() {
		for _, entry := range textfile.Walk(os.DirFS(w.dir), top) {
			path := filepath.Join(w.dir, entry.Path)
			// A folder that cannot be read is the loader's to report.
			switch target := realPath(path); {
			case entry.Folder && w.Add(target) == nil:
				w.folders[target] = true
				w.targets[filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))] = true
			case entry.Link && content.IsSource(path) && w.Add(filepath.Dir(target)) == nil:
				w.targets[target], w.targetFolders[filepath.Dir(target)] = true, true
			}
		}
	}
	for _, folder := range w.WatchList() {
		if folder != w.dir && !w.folders[folder] && !w.targetFolders[folder] {
			// It fails only if the folder is gone, and its watch with it.
			_ = w.Remove(folder)
		}
	}
}

// realPath is where path leads, so that a folder has one name however it is reached. A link's target need not exist.
func realPath(path string) string {
	path, _ = filepath.Abs(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(realPath(filepath.Dir(path)), target)
	}
	return target
}

func worldFolders() []string { return []string{"areas", "rules"} }

// matters reports whether a change to path could change the world.
func (w *watcher) matters(path string) bool {
	path = filepath.Clean(path)
	switch folder := filepath.Dir(path); {
	case w.targets[path]:
		return true
	case folder == w.dir:
		return slices.Contains(worldFolders(), filepath.Base(path))
	case w.targetFolders[folder] && !w.folders[folder]:
		return false
	}
	info, err := os.Stat(path)
	return content.IsSource(path) || w.folders[path] || err == nil && info.IsDir()
}

// run calls changed after each burst of changes, until ctx ends.
func (w *watcher) run(ctx context.Context, changed func()) {
	defer w.Close()
	var quiet <-chan time.Time
	for {
		select {
		case event := <-w.Events:
			if event.Op != fsnotify.Chmod && w.matters(event.Name) {
				quiet = time.After(watchDebounce)
			}
		case err := <-w.Errors:
			// If events were lost, anything may have changed.
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				quiet = time.After(watchDebounce)
			}
		case <-quiet:
			w.findFolders()
			changed()
		case <-ctx.Done():
			return
		}
	}
}
