package olc_test

import (
	"reflect"
	"slices"
	"testing"

	"cragwood/internal/model/def"
)

func TestEditKnowsExtensionsKeys(t *testing.T) {
	t.Parallel()
	type seam struct {
		Ore   def.ItemID `yaml:"ore" short:"true" required:"true"`
		Depth int        `yaml:"depth" max:"9" doc:"In feet."`
	}
	const farm = "area: farm\nrooms:\n  yard:\n    name: The yard\n    exits: {up: \"haven:square\"}\n"
	r := newRig(t, farm)
	r.source.Vocabulary = slices.Concat(r.source.Vocabulary, def.Vocabulary{
		{Kind: def.RoomKey, Name: "seam", Type: reflect.TypeFor[seam]()},
		{Kind: def.NPCKey, Name: "noises", Type: reflect.TypeFor[[]string]()},
		{Kind: def.ActionTerm, Name: "tithe", Type: reflect.TypeFor[int]()},
	})
	r.do("edit here", ", seam.")
	r.do("edit here saem gear:rope", `did you mean "seam"?`)
	r.do("edit here seam gear:rope", "Set seam")
	r.do("edit here seam.depth 10", "Nothing was changed", "depth must be at most 9")
	r.do("edit here seam.depth 4", "Set seam.depth")
	r.do("edit here seam.depth", "depth: In feet.")
	if got := r.game.World().Defs.Rooms["farm:yard"].Extra["seam"]; !reflect.DeepEqual(got, &seam{"gear:rope", 4}) {
		t.Errorf("the yard has %v", got)
	}
	r.do("edit here triggers add on: enter, do: {tithe: 2}\nedit here triggers.1.do tithe: x", "is not a number")
	r.do("edit here seam unset\nedit here triggers unset", "Unset seam")
	r.expectFile("farm", farm)

	r.do("edit npc hen name a hen\nedit npc chick extends hen\nedit npc hen noises add cluck", "Added to noises")
	r.do("edit npc chick noises add cheep", "inherits its noises")
}
