package cragwood_test

import (
	"io"
	"runtime/debug"
	"strings"
	"testing"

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
