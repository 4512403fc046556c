package randomplay

import (
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/feature"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough/walktest"
	"cragwood/persistence"
)

var (
	seeds     = flag.Uint64("seeds", 1, "how many games to play in each world")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first game")
	moves     = flag.Int("moves", Moves, "how many moves make a game")
)

// denseWorlds are the world in testdata, and what reloads turn it into.
func denseWorlds(tb testing.TB) []*def.Content {
	tb.Helper()
	files := walktest.SharedFiles(tb, "testdata")
	edited := func(replacements ...string) *def.Content {
		changed := maps.Clone(files)
		for name, source := range changed {
			changed[name] = strings.NewReplacer(replacements...).Replace(source)
		}
		return walktest.Load(tb, changed)
	}
	return []*def.Content{
		edited(),
		edited("vault", "crypt", "face", "wall", "heath", "common", "wolf", "hound", "satchel", "sack", "vermin", "pests"),
		edited("chest", "coffer", "count: 2", "count: 1", "health: 60", "health: 9", "ground: brush", "ground: water", "difficulty: 60", "difficulty: 20"),
	}
}

func TestRandomPlayInADenseWorld(t *testing.T) {
	t.Parallel()
	worlds := denseWorlds(t)
	playSeeds(t, func(*testing.T, uint64) []*def.Content { return worlds })
}

func TestRandomPlayAmongTriggers(t *testing.T) {
	t.Parallel()
	files := walktest.SharedFiles(t, "testdata/triggers")
	worlds := []*def.Content{walktest.Load(t, files)}
	// A reload takes away what the waits that are under way name.
	for name, source := range files {
		files[name] = strings.NewReplacer("imp", "sprite", "maze", "warren", "token", "chit", "shuffle", "muddle").Replace(source)
	}
	worlds = append(worlds, walktest.Load(t, files))
	playSeeds(t, func(*testing.T, uint64) []*def.Content { return worlds })
}

func TestRandomPlayInTheStockWorld(t *testing.T) {
	t.Parallel()
	world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary()})
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	playSeeds(t, func(*testing.T, uint64) []*def.Content { return []*def.Content{world} })
}

func TestRandomPlayOfDealings(t *testing.T) {
	t.Parallel()
	worlds := denseWorlds(t)
	forSeeds(t, func(t *testing.T, o Options) {
		t.Helper()
		o.Worlds, o.Moves, o.Dealings = worlds, o.Moves/4, 200
		t.Log(play(t, o))
	})
}

// A scene whose lines are no longer understood would otherwise pass for ever.
func TestTheScenesReachEachDealing(t *testing.T) {
	t.Parallel()
	worlds := denseWorlds(t)
	missing := []string{"sale", "gather", "make", "salvage", "clan coin in", "clan coin out", "Deleted", "BoutEnded"}
	for seed := uint64(1); seed <= 30 && len(missing) > 0; seed++ {
		events := play(t, Options{Worlds: worlds, Extensions: feature.Stock(), Seed: seed, Moves: 60, Dealings: 500})
		missing = slices.DeleteFunc(missing, func(fact string) bool { return events[fact] > 0 })
	}
	if len(missing) > 0 {
		t.Errorf("no game reached %q", missing)
	}
}

// playSeeds plays a game for each seed. It starts in the first of its worlds, and reloads to any.
func playSeeds(t *testing.T, worldsFor func(*testing.T, uint64) []*def.Content) {
	t.Helper()
	forSeeds(t, func(t *testing.T, o Options) {
		t.Helper()
		o.Worlds = worldsFor(t, o.Seed)
		t.Log(play(t, o))
	})
}

func play(t *testing.T, o Options) map[string]int {
	t.Helper()
	events, err := Play(o)
	if err != nil {
		t.Fatal(err)
	}
	return events
}

func forSeeds(t *testing.T, run func(*testing.T, Options)) {
	t.Helper()
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			database, err := persistence.Open(filepath.Join(t.TempDir(), "mud.db"))
			if err != nil {
				t.Fatal(err)
			}
			defer database.Close()
			run(t, Options{Extensions: feature.Stock(), Seed: seed, Moves: *moves, Database: database})
		})
	}
}
