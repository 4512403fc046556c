package randomplay

import (
	"flag"
	"fmt"
	"maps"
	"path/filepath"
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

// playSeeds plays a game for each seed. It starts in the first of its worlds, and reloads to any.
func playSeeds(t *testing.T, worldsFor func(*testing.T, uint64) []*def.Content) {
	t.Helper()
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			database, err := persistence.Open(filepath.Join(t.TempDir(), "mud.db"))
			if err != nil {
				t.Fatal(err)
			}
			defer database.Close()
			events, err := Play(Options{Worlds: worldsFor(t, seed), Extensions: feature.Stock(), Seed: seed, Moves: *moves, Database: database})
			if err != nil {
				t.Fatal(err)
			}
			t.Log(events)
		})
	}
}
