package cragwood_test

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages of the game goroutine. Each may import only those on earlier lines.
const layers = `
internal/base/dice internal/base/lists internal/base/text
internal/model/link internal/base/automap
internal/base/formula
internal/model/def
internal/model/record internal/model/charter internal/content/structtag
internal/model/gameio
internal/game/entity
skills rooms
combat
climbing internal/game/view/minimap
internal/game/gear internal/game/npc internal/game/rest
internal/game/shop internal/game/door internal/game/view/gmcp
internal/game/quest internal/game/social
internal/game/technique
internal/game/trigger internal/game/staff internal/game/view/prompt
internal/game/auto internal/game/light internal/game/weather
internal/game/interp
internal/game/view/menus internal/game/plugin commands/internal/wizard
ext
internal/feature/mail internal/feature/reports internal/feature/clans internal/feature/contracts internal/feature/crafts internal/feature/duels internal/feature/feats internal/feature/friends internal/feature/market internal/feature/oak
internal/feature
commands
internal/game/engine
`

func layerOf(pkg string) int {
	return slices.IndexFunc(strings.Split(layers, "\n"), func(line string) bool { return slices.Contains(strings.Fields(line), pkg) })
}

func importsOf(t *testing.T, dir string) []string {
	t.Helper()
	pkg, err := build.ImportDir(dir, 0)
	if err != nil {
		t.Fatal(err)
	}
	return pkg.Imports
}

func TestTheGameImportsOneWayAndDoesNoIO(t *testing.T) {
	t.Parallel()
	outside := []string{"os", "net", "net/http", "sync", "sync/atomic", "log", "log/slog", "database/sql", "crypto/rand", "math/rand"}
	for pkg := range strings.FieldsSeq(layers) {
		for _, imported := range importsOf(t, pkg) {
			ours, isOurs := strings.CutPrefix(imported, "cragwood/")
			switch {
			case isOurs && (layerOf(ours) < 0 || layerOf(ours) >= layerOf(pkg)):
				t.Errorf("%s imports %s, which is not in an earlier layer", pkg, ours)
			case slices.Contains(outside, imported), imported == "math/rand/v2" && pkg != "internal/base/dice" && pkg != "ext":
				t.Errorf("%s imports %s, but the game does no I/O, takes no locks and has its own dice", pkg, imported)
			}
		}
	}
}

func TestOnlyTheWiringReachesIntoTheGame(t *testing.T) {
	t.Parallel()
	wiring := []string{
		".", "internal/cli", "internal/server", "internal/content/contenttest",
		"internal/tools/career", "internal/tools/randomplay", "internal/tools/sim", "internal/tools/tactics",
		"internal/tools/walkthrough", "internal/tools/walkthrough/walktest",
	}
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if dir == "examples" {
			return fs.SkipDir // each is a module of its own
		}
		if err != nil || !entry.IsDir() || layerOf(dir) >= 0 || slices.Contains(wiring, dir) {
			return err
		}
		if sources, _ := filepath.Glob(filepath.Join(dir, "*.go")); len(sources) == 0 {
			return nil
		}
		for _, imported := range importsOf(t, dir) {
			if layerOf(strings.TrimPrefix(imported, "cragwood/")) >= layerOf("internal/game/entity") {
				t.Errorf("%s imports %s, which only the game goroutine may touch", dir, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFeatureUsesOnlyThePublicAPI(t *testing.T) {
	t.Parallel()
	sources, _ := filepath.Glob("internal/feature/*/*.go")
	if len(sources) == 0 {
		t.Fatal("there are no features")
	}
	for _, source := range sources {
		for _, imported := range importsOf(t, filepath.Dir(source)) {
			if strings.HasPrefix(imported, "cragwood/") && imported != "cragwood/ext" {
				t.Errorf("%s imports %s, which an outside module could not", filepath.Dir(source), imported)
			}
		}
	}
}
