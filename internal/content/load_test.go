package content_test

import (
	"os"
	"testing"
	"testing/fstest"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/def"
)

func TestProvingGroundLoadsBesideTheStockAreas(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/proving.yaml")
	if err != nil {
		t.Fatal(err)
	}
	world, problems := content.Load(content.Source{Stock: cragwood.Stock(), Dir: fstest.MapFS{"areas/proving.yaml": {Data: data}}})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	want := def.Exit{To: "proving:yard", Climb: def.Rock, Difficulty: 120, Height: 8, Descends: true}
	if got := *world.Rooms["proving:face"].Exits[def.Down]; got != want {
		t.Errorf("the way down is %+v, want %+v", got, want)
	}
}
