package cragwood_test

import (
	"io/fs"
	"regexp"
	"testing"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
)

// The loader lets any id through, since the area that has the feat may have been left out.
func TestTheStockWorldAsksOnlyForFeatsThatItHas(t *testing.T) {
	t.Parallel()
	names, err := fs.Glob(cragwood.Stock(), "areas/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var all []byte
	for _, name := range names {
		data, err := fs.ReadFile(cragwood.Stock(), name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, data...)
	}
	defined := map[string]int{}
	for _, m := range regexp.MustCompile(`(?m)^  - id: (\S+)\n(?:    after: .*\n)?    name: .*\n    goal:`).FindAllSubmatch(all, -1) {
		defined[string(m[1])]++
	}
	asked := regexp.MustCompile(`\bfeat\("([^"]*)"\)`).FindAllSubmatch(all, -1)
	if len(asked) == 0 {
		t.Fatal("nothing asks for a feat")
	}
	for _, m := range asked {
		if defined[string(m[1])] != 1 {
			t.Errorf("%d feats have the id %s", defined[string(m[1])], m[1])
		}
	}
}

// BenchmarkFeatsAfterADeed is the cost of testing a veteran's open feats, and saving the count.
func BenchmarkFeatsAfterADeed(b *testing.B) {
	world, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()})
	if err := problems.Err(); err != nil {
		b.Fatal(err)
	}
	game := walkthrough.NewGame(world, 1)
	ann := game.Create("ann", "fighter")
	ann.SetLevel(def.Sword.ID(), 80)
	ann.Player.EditTally().Kills = 5000
	for b.Loop() {
		ann.Did("purchase")
		game.World().RunEvents()
		game.Wait(def.Tick)
	}
}
