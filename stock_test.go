package cragwood_test

import (
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestMain(m *testing.M) {
	// The simulations make much garbage and keep little, so collecting less often saves a sixth of their time.
	debug.SetGCPercent(800)
	m.Run()
}

func TestStockWalkThroughs(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	names, err := walkthrough.Find(cragwood.Stock())
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		t.Run(strings.TrimPrefix(name, "areas/"), func(t *testing.T) {
			t.Parallel()
			script, err := walkthrough.Open(cragwood.Stock(), name, name)
			if err == nil {
				_, err = script.Run(world, nil, io.Discard)
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestHavenSendsNewcomersToTheTutorialOnlyIfThereIsOne(t *testing.T) {
	t.Parallel()
	world, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary(), LeaveOut: []def.AreaID{"tutorial"}})
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	walktest.Play(t, world, "no tutorial", "player ann fighter\nann: New here? Type help\nann! Type northeast\n")
}

// A game that is older than a stock area may have given its id to one of its own.
func TestAnOwnersAreaCanHaveTheIDOfAnyLaterStockOne(t *testing.T) {
	t.Parallel()
	first := []def.AreaID{"arena", "cliffs", "downs", "forest", "gear", "haven", "lair", "mine", "tutorial"}
	for id := range stockWorld(t).Areas {
		if slices.Contains(first, id) {
			continue
		}
		own := fstest.MapFS{"areas/own.yaml": {Data: []byte("area: " + id + "\nitems: {pebble: {name: a pebble}}")}}
		world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary(), Dir: own})
		if err := problems.Err(); err != nil {
			t.Errorf("%s: %v", id, err)
		} else if i := slices.IndexFunc(first, func(id def.AreaID) bool { return world.Areas[id] == nil }); i >= 0 {
			t.Errorf("with an owner's %s, the game loses %s", id, first[i])
		}
	}
}
