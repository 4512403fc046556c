// Package walktest runs walk-throughs as Go tests.
package walktest

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"cragwood/commands"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/feature"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
)

// Files are area and rule files, by path: "areas/yard.yaml".
type Files map[string]string

// baseHaven replaces the stock haven, so that tests of the rules do not depend on the stock world.
const baseHaven = `area: haven
name: Haven
rooms:
  square: {name: Haven square, description: An oak stands here., ground: stone, haven: true, bank: true, board: true}
`

// Load makes a small world: the stock rules and gear, a haven of one room, and files.
func Load(tb testing.TB, files Files) *def.Content {
	tb.Helper()
	source := contenttest.Source(tb, files)
	source.Stock.(fstest.MapFS)["areas/haven.yaml"] = &fstest.MapFile{Data: []byte(baseHaven)}
	source.Verbs = interp.Names(commands.Table(feature.Stock()))
	defs, problems := content.Load(source)
	if err := problems.Err(); err != nil {
		tb.Fatal(err)
	}
	return defs
}

// Dir runs each .txtar file of a folder as a subtest. An archive's comment is
// its script and its files are its world, with those of any areas and rules
// folders beside it. With -v, the transcript is logged.
func Dir(t *testing.T, dir string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no walk-throughs in %s: %v", dir, err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			files := SharedFiles(t, dir)
			for _, file := range archive.Files {
				files[file.Name] = string(file.Data)
			}
			Play(t, Load(t, files), path, string(archive.Comment))
		})
	}
}

// SharedFiles reads the areas and rules folders of dir.
func SharedFiles(tb testing.TB, dir string) Files {
	tb.Helper()
	files := Files{}
	for _, pattern := range []string{"areas/*.yaml", "rules/*.yaml"} {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are well formed
		for _, name := range names {
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				tb.Fatal(err)
			}
			files[name] = string(data)
		}
	}
	return files
}

// Play runs one script, checks that the game saved what it should have, and returns the game.
func Play(tb testing.TB, defs *def.Content, name, source string) *walkthrough.Game {
	tb.Helper()
	script, err := walkthrough.Parse(name, source)
	if err != nil {
		tb.Fatal(err)
	}
	game := script.NewGame(defs)
	game.Watch = func(result gameio.Result) {
		if len(result.Outputs) > 0 && !tb.Failed() {
			CheckSaved(tb, game)
		}
	}
	var transcript strings.Builder
	err = script.Play(game, &transcript)
	if testing.Verbose() {
		tb.Log("\n" + transcript.String())
	}
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

// CheckSaved fails unless the store holds all that memory does, apart from what may lag.
func CheckSaved(tb testing.TB, game *walkthrough.Game) {
	tb.Helper()
	memory, stored := walkthrough.Durable(game.World().Rows()), walkthrough.Durable(game.Store.Mirror(game.World()))
	sameRows(tb, memory.Characters, stored.Characters)
	sameRows(tb, memory.Profiles, stored.Profiles)
	sameRows(tb, memory.Items, stored.Items)
	sameRows(tb, memory.Tables, stored.Tables)
}

func sameRows[Row any](tb testing.TB, memory, stored []Row) {
	tb.Helper()
	for i := range min(len(memory), len(stored)) {
		if !reflect.DeepEqual(memory[i], stored[i]) {
			tb.Errorf("a change was not saved\nmemory: %+v\nstored: %+v", memory[i], stored[i])
			return
		}
	}
	if len(memory) != len(stored) {
		tb.Errorf("memory has %d rows of %T, and the store has %d", len(memory), memory, len(stored))
	}
}
