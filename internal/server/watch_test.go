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

func TestWatchingFollowsLinks(t *testing.T) {
	t.Parallel()
	dir, elsewhere := t.TempDir(), t.TempDir()
	inFolder, linked := filepath.Join(elsewhere, "shared", "wood.yaml"), filepath.Join(elsewhere, "fen.txt")
	write(t, inFolder)
	write(t, linked)
	must(t, os.Mkdir(filepath.Join(dir, "areas"), 0o755))
	must(t, os.Symlink(filepath.Dir(inFolder), filepath.Join(dir, "areas", "shared")))
	must(t, os.Symlink(linked, filepath.Join(dir, "areas", "fen.yaml")))
	w, err := newWatcher(dir)
	must(t, err)
	if w.matters(filepath.Join(realPath(elsewhere), "other.yaml")) {
		t.Error("a file that is only beside a link's target matters")
	}
	changes := make(chan struct{}, 16)
	go w.run(t.Context(), func() { changes <- struct{}{} })

	for i, change := range []func(){
		func() { write(t, inFolder) },
		func() { must(t, os.Remove(linked)) },
		func() { write(t, linked) },
		func() { must(t, os.Remove(filepath.Join(dir, "areas", "shared"))) },
	} {
		change()
		select {
		case <-changes:
		case <-time.After(time.Minute):
			t.Fatalf("change %d went unnoticed", i)
		}
	}
}

func write(t *testing.T, path string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte("x"), 0o600))
}
