package server

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestWatchingFollowsRenamesAndNewFolders(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	w, err := newWatcher(dir)
	must(t, err)
	changes := make(chan struct{}, 16)
	go w.run(t.Context(), func() { changes <- struct{}{} })

	area := filepath.Join(dir, "areas", "north", "wood.yaml")
	saveByRename := func() {
		write(t, area+"~")
		must(t, os.Rename(area+"~", area))
	}
	for i, change := range []func(){
		func() { write(t, area) },
		saveByRename,
		saveByRename,
		func() { must(t, os.Rename(filepath.Dir(area), filepath.Join(dir, "attic"))) },
	} {
		change()
		select {
		case <-changes:
		case <-time.After(time.Minute):
			t.Fatalf("change %d went unnoticed", i)
		}
	}
}

func TestWatchingIgnoresWhatIsNotLoaded(t *testing.T) {
	t.Parallel()
	w := watcher{dir: "."}
	for path, want := range map[string]bool{
		"areas/wood.yaml": true, "./rules": true,
		"areas/.wood.yaml.swp": false, "areas/wood.yaml~": false, "areas/4913": false, "data": false, "mud.yaml": false,
	} {
		if got := w.matters(path); got != want {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	}
}
