// Package contenttest gives tests a small world to add their own files to.
package contenttest

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"cragwood/internal/content"
	"cragwood/internal/feature"
	"cragwood/internal/model/def"
)

// Stock is the stock world, read from the checkout. The root package embeds it, but imports
// nearly every other, so tests inside those packages cannot have it from there.
func Stock() fs.FS {
	// A test runs in its package's folder, which is never this deep.
	dir := "."
	for range 10 {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Join(dir, "..")
	}
	return os.DirFS(dir)
}

// Vocabulary is what the stock features add to the format, without which the stock files do not load.
func Vocabulary() def.Vocabulary { return feature.Stock().Vocabulary }

// Source has the stock rules and gear, a haven of one room called haven:square, and
// files, which are keyed by path. It loads faster than the whole stock world, and stays put as that grows.
func Source(tb testing.TB, files map[string]string) content.Source {
	tb.Helper()
	stock := fstest.MapFS{"areas/haven.yaml": {Data: []byte("area: haven\nrooms:\n  square: {name: The square, haven: true}\n")}}
	rules, _ := fs.Glob(Stock(), "rules/*.yaml") // the pattern is well formed
	for _, path := range append(rules, "areas/gear.yaml") {
		data, err := fs.ReadFile(Stock(), path)
		if err != nil {
			tb.Fatal(err)
		}
		stock[path] = &fstest.MapFile{Data: data}
	}
	dir := fstest.MapFS{}
	for path, data := range files {
		dir[path] = &fstest.MapFile{Data: []byte(data)}
	}
	return content.Source{Stock: stock, Dir: dir, Vocabulary: Vocabulary()}
}
