package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"cragwood/internal/content"
)

// watchQuiet is how long the files must be left alone before they are read. One save is often several events.
const watchQuiet = 200 * time.Millisecond

// watcher notices changes to a game's areas and rules. It watches folders and
// not files, because many editors save by renaming a new file over the old.
type watcher struct {
	*fsnotify.Watcher
	dir string
	// folders are the world's, as last seen.
	folders map[string]bool
}

func newWatcher(dir string) (*watcher, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s (%w); do without --watch, or raise the system's limit on watches", dir, err)
	}
	w := &watcher{Watcher: notifier, dir: filepath.Clean(dir)}
	if err := w.Add(w.dir); err != nil {
		w.Close()
		return nil, fmt.Errorf("cannot watch %s: %w", dir, err)
	}
	w.findFolders()
	return w, nil
}

// findFolders watches every folder of the world that there is now.
func (w *watcher) findFolders() {
	w.folders = map[string]bool{}
	for _, top := range worldFolders() {
		// A folder that cannot be read is the loader's to report.
		_ = fs.WalkDir(os.DirFS(w.dir), top, func(name string, entry fs.DirEntry, _ error) error {
			if entry == nil || !entry.IsDir() {
				return nil
			}
			folder := filepath.Join(w.dir, name)
			if strings.HasPrefix(entry.Name(), ".") || w.Add(folder) != nil {
				return fs.SkipDir
			}
			w.folders[folder] = true
			return nil
		})
	}
}

func worldFolders() []string { return []string{"areas", "rules"} }

// matters reports whether a change to path could change the world.
func (w *watcher) matters(path string) bool {
	path = filepath.Clean(path)
	if filepath.Dir(path) == w.dir {
		return slices.Contains(worldFolders(), filepath.Base(path))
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
				quiet = time.After(watchQuiet)
			}
		case err := <-w.Errors:
			// If events were lost, anything may have changed.
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				quiet = time.After(watchQuiet)
			}
		case <-quiet:
			w.findFolders()
			changed()
		case <-ctx.Done():
			return
		}
	}
}
