// Package contenttest gives tests a small world to add their own files to.
package contenttest

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"cragwood"
	"cragwood/internal/content"
)

// Source has the stock rules and gear, a haven of one room called haven:square, and
// files, which are keyed by path. It loads faster than the whole stock world, and stays put as that grows.
func Source(tb testing.TB, files map[string]string) content.Source {
	tb.Helper()
	stock := fstest.MapFS{"areas/haven.yaml": {Data: []byte("area: haven\nrooms:\n  square: {name: The square, haven: true}\n")}}
	err := fs.WalkDir(cragwood.Stock(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasPrefix(path, "rules/") && path != "areas/gear.yaml" {
			return err
		}
		data, err := fs.ReadFile(cragwood.Stock(), path)
		stock[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	dir := fstest.MapFS{}
	for path, data := range files {
		dir[path] = &fstest.MapFile{Data: []byte(data)}
	}
	return content.Source{Stock: stock, Dir: dir}
}
