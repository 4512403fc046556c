package olc_test

import (
	"strings"
	"testing"
)

func TestBuildingExitsWithNames(t *testing.T) {
	t.Parallel()
	r := newRig(t, farm)
	r.do(`dig named "trap door" The cellar`, "to the new room farm:cellar")
	r.do("edit here exits.\"trap door\".back ladder\ntrap door", "The cellar", "Exits: ladder")
	r.do("edit here exits.ladder.door grate\nladder", "The grate is closed")
	r.do("link named portal barn oneway", "Linked")
	r.do("portal", "The barn")
	r.do("dig named nroth A field", `did you mean "north"`)
	r.do("dig The field", "Try dig")
	r.do("goto farm:cellar\nunlink ladder\nunlink portal", "Unlinked")
	if rooms := r.load().Rooms; len(rooms["farm:cellar"].Exits) != 0 || len(rooms["farm:yard"].Exits) != 1 {
		t.Errorf("the file is\n%s", r.file("farm"))
	}
}

func TestBuildingPassagesAndDarkness(t *testing.T) {
	t.Parallel()
	r := newRig(t, farm)
	r.do("describe {@brown Mud}, everywhere.\nedit here description add {if: during(\"morning\"), text: A cock crows.}", "Added")
	r.do("edit here description.2.text Hens cluck.\nedit here details.sun {if: hour < 12, text: It is low.}", "Set")
	r.do("look\nlook sun", "Mud, everywhere. Hens cluck.", "It is low.")
	r.do("edit here details.sun.if during(\"nihgt\")", "Nothing was changed", `did you mean "night"`)
	r.do("compose here description\n.s /cluck/scratch/\n.", "Set")
	r.do("look", "Mud, everywhere. Hens scratch.")
	r.do("edit here dark_if hour > 3\nwhere", "Set")
	r.do("look", "too dark")
	if file := r.file("farm"); !strings.Contains(file, "{@brown Mud}") {
		t.Errorf("the file is\n%s", file)
	}
}
