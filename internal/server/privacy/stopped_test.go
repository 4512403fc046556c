package privacy

import (
	"reflect"
	"testing"

	"cragwood/internal/model/record"
)

func TestReleaseLeavesNothingInTheWorldThatNeedsTheCharacter(t *testing.T) {
	const gone, other = 7, 8
	inside := func(box record.Serial) record.Location { return record.Location{Place: record.InItem, Container: box} }
	got := release([]record.Item{
		{Serial: 1, Def: "gear:dagger", At: inside(2)},
		{Serial: 2, Def: "gear:bag", At: inside(3)},
		{Serial: 3, Def: record.CorpseItem, State: record.ItemState{Claim: gone}},
		{Serial: 4, Def: "gear:trap", State: record.ItemState{SetBy: gone}},
		{Serial: 5, Def: "gear:sword", State: record.ItemState{Claim: gone}},
		{Serial: 6, Def: record.CorpseItem, State: record.ItemState{Claim: other}},
	}, gone)
	want := []record.Write{
		record.DeleteItem{Serial: 1}, record.DeleteItem{Serial: 2}, record.DeleteItem{Serial: 3}, record.DeleteItem{Serial: 4},
		record.Item{Serial: 5, Def: "gear:sword"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
