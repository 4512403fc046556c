package olc_test

import (
	"maps"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"cragwood"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
)

const farm = `# The farm, by Ann.
area: farm

rooms:
  yard:   # muddy
    name: 'The yard'
    npcs: hen
    exits:
      east: barn  # mind the step

  barn: {name: The barn}

npcs:
  hen:
    name: a speckled hen
    stats: {health: 5}
`

func TestBuildingAndUndoingItAll(t *testing.T) {
	t.Parallel()
	r := newRig(t, farm)
	r.do("dig n The old mill\nnorth\ndescribe Flour: everywhere; #1 in the shire.\nlook", "to the new room farm:old-mill. Saved in areas/farm.yaml.")
	r.do("look", "The old mill", "Flour: everywhere; #1 in the shire.", "south")
	r.do("link down barn oneway", "Linked")
	r.do("edit here exits.s.door oak door", "Set")
	r.do("south", "The oak door is closed")
	r.do("edit item egg name an egg", "Made farm:egg.")
	r.do("edit here items add egg", "Added")
	r.do("get egg", "You pick up an egg.")
	r.do("goto farm:yard\nedit npc speckled stats.health 50\nedit here npcs add {npc: hen, count: 2}", "of farm:hen")
	r.do("edit here triggers add on: verb, verb: crow, do: {tell: Loud.}\nedit here triggers.1.do.tell Hoarse.", "pick from it by number")
	r.do("edit here triggers.1.do tell: Hoarse.", "Set")
	r.do("crow", "Hoarse.")
	r.do("unlink east", "Unlinked", "warning: ")
	r.do("edit area pvp true", "Set pvp of the area farm.")
	r.do("edit npc hen", "name: a speckled hen", "stats: {health: 50}", "Not set: extends, keywords")
	r.do("edit here npcs", "2: {npc: hen, count: 2}")
	r.expectFile("farm", `# The farm, by Ann.
area: farm

rooms:
  yard:   # muddy
    name: 'The yard'
    npcs: [hen, {npc: hen, count: 2}]
    exits:
      north: {to: old-mill, door: oak door}
    triggers: [{on: verb, verb: crow, do: [{tell: Hoarse.}]}]

  barn: {name: The barn}
  old-mill:
    name: The old mill
    description: "Flour: everywhere; #1 in the shire."
    exits:
      down: {to: barn, one_way: true}
    items: [egg]

npcs:
  hen:
    name: a speckled hen
    stats: {health: 50}
items:
  egg:
    name: an egg
pvp: true
`)
	if hens := r.game.World().Population("farm:hen"); hens != 3 {
		t.Errorf("there are %d hens, want 3", hens)
	}
	r.do(strings.Repeat("undo\n", 13), "Undone: Dug north", "nothing to undo")
	r.expectFile("farm", farm)
	if info, err := os.Stat(r.path("farm")); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("the file's mode was not kept: %v, %v", info, err)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, farm)
	for _, test := range [][2]string{
		{"dig east Another barn", "east leads to farm:barn already"},
		{"dig up farm:barn", "there is a room farm:barn already"},
		{"dig up ../../x:y", "cannot be an area's id"},
		{"dig up marsh:bog", "the area marsh, which is not yours"},
		{"link up haven:square", "the area haven, which is not yours"},
		{"link up bran", `there is no room farm:bran; did you mean "barn"?`},
		{"edit npc hen health 5", `did you mean "stats.health"?`},
		{"link up nowhere", "there is no room farm:nowhere"},
		{"unlink west", "has no exit west"},
		{"edit here grund stone", `did you mean "ground"?`},
		{"edit here ground lava", "lava"},
		{"edit here npcs add hne", `did you mean "hen"?`},
		{"edit here name unset", `"name" is missing`},
		{"edit here haven unset", "does not give haven itself"},
		{"edit here npcs [hen", "cannot be read"},
		{"edit npc hen unset", "farm:hen is still in use"},
		{"edit npc fox pack true", "To make one: edit npc fox name"},
		{"edit npc hen stats.health many", "many"},
		{"edit item gear:rope value 9999", "not yours"},
		{"edit item gear:rope unset", "not yours"},
		{"edit area area other", "own keys are"},
		{"dig east Barn\neast\ndescribe Meant for another room.", "Dropped 2 commands"},
		{"undo", "nothing to undo"},
	} {
		r.do(test[0], test[1])
		r.expectFile("farm", farm)
	}
	if files, _ := os.ReadDir(r.source.Path + "/areas"); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
}

func TestAnEditorsWorkIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	r := newRig(t, farm)
	edit := func(old, replacement string) { r.save("farm", strings.Replace(r.file("farm"), old, replacement, 1)) }

	edit("'The yard'", "The courtyard")
	r.do("edit here name The midden", "farm:yard has been changed in its file")
	r.do("edit npc hen pack true", "Set pack", "changed room yard")

	edit("# The farm", "# The big farm")
	r.do("undo", "Undone")
	want := strings.NewReplacer("'The yard'", "The courtyard", "# The farm", "# The big farm").Replace(farm)
	r.expectFile("farm", want)

	r.do("describe Mud.", "Set")
	edit("Mud.", "Deep mud.")
	r.do("undo", "undoing would lose that work")

	edit("area: farm", "area: farm\nrooms: twice")
	broken := r.file("farm")
	r.do("edit npc hen pack true", "the files have errors already", "farm.yaml:")
	r.expectFile("farm", broken)
}

func TestBuiltInAndNewAreasGetFiles(t *testing.T) {
	t.Parallel()
	r := newRig(t, farm)
	r.game.World().Resident("ann").Player.SetRole(def.Admin)
	r.do("goto haven:square\nedit here", "As it is built in")
	r.expectFile("haven", "")
	r.do("dig west marsh:bog A bog\nwest", "haven is now copied to areas/haven.yaml", "A bog")
	r.expectFile("haven", "area: haven\nrooms:\n  square: {name: The square, haven: true, exits: {west: marsh:bog}}\n")
	r.expectFile("marsh", "area: marsh\nrooms:\n  bog:\n    name: A bog\n")
	r.do("undo", "carried to safety", "Removed areas/marsh.yaml.")
	r.expectFile("haven", "")
	r.expectFile("marsh", "")
}

func TestGridsAnchorsAndWaysBack(t *testing.T) {
	t.Parallel()
	r := newRig(t, `area: farm
x-damp: &damp {ground: water}
rooms:
  yard: {name: Yard, items: gear:rope, exits: {north: field-1-1, up: {to: loft, climb: rope, difficulty: 20, height: 2.5}}}
  loft: {extends: yard, name: Loft}
  pond: {<<: *damp, name: Pond}
grids:
  field: {map: "..", legend: {".": {name: Field}}}
`)
	r.do("edit room pond ground stone", "Set ground")
	r.do("edit room loft items add gear:piton", "inherits its items")
	r.do("edit room loft exits.down.hidden true", "Set")
	if exit := r.load().Rooms["farm:loft"].Exits[def.Down]; !exit.Hidden || exit.Climb != def.Rope || exit.Height != 2.5 {
		t.Errorf("the way back is now %+v", exit)
	}
	r.do("north\ndescribe Wheat.", "edit grid field legend")
	r.do("unlink east", "is a cell of the grid field")
	r.do("edit grid field legend...description Wheat.", "Set")
	r.do("dig north Hut\nnorth", "Hut")
	r.do("south", "Wheat.")
	r.do("unlink south", "Unlinked")
	r.do("south", "You can't go south")
}

func TestFilesKeepTheirEncoding(t *testing.T) {
	t.Parallel()
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	for name, encode := range map[string]func(string) string{
		"CRLF":         crlf,
		"BOM":          func(s string) string { return "\uFEFF" + s },
		"Windows-1252": func(s string) string { return strings.ReplaceAll(s, "é", "\xe9") },
		"UTF-16": func(s string) (out string) {
			for _, unit := range utf16.Encode([]rune("\uFEFF" + crlf(s))) {
				out += string([]byte{byte(unit), byte(unit >> 8)})
			}
			return out
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			before := strings.Replace(farm, "Ann.", "Zoé.", 1)
			r := newRig(t, encode(before))
			r.do("describe A café.\nlook")
			r.do("look", "A café.")
			r.expectFile("farm", encode(strings.Replace(before, "step\n", "step\n    description: A café.\n", 1)))
			r.do("undo", "Undone")
			r.expectFile("farm", encode(before))
		})
	}
}

func TestAChangeMadeBetweenTwoCommandsIsSeen(t *testing.T) {
	t.Parallel()
	r := newRig(t, farm)
	r.do("describe Mud.", "Set")
	r.save("farm", strings.Replace(r.file("farm"), "Mud.", "Hay.", 1))
	r.do("describe Straw.", "has been changed in its file")
	r.save("farm", strings.Replace(r.file("farm"), "Hay.", "Mud.", 1))
	r.do("describe Straw.", "Set")
	r.save("well", "area: well\nrooms: {top: {nmae: A well}}\n")
	r.do("describe Dung.", "the files have errors already")
}

func TestQuotesAndPunctuationAreReadAsMeant(t *testing.T) {
	t.Parallel()
	r := newRig(t, farm)
	r.do(`edit here details."old cart" Broken.`, "Set")
	r.do(`edit here details.“st. bride” "Bless you."`, "with the quotes as part of the text")
	r.do(`edit here name "The farmyard"`, "Set")
	r.do(`dig north "The old mill"`, "farm:old-mill")
	for typed, want := range map[string]string{
		`edit here details."old cart Broken.`:         "quotes go round one whole part",
		"edit here details..cart Broken.":             "is empty",
		"edit here details wall: It is red, and damp": "text with a comma needs quotes",
		"edit here exits.e.door Gate #9":              "lost as a comment",
		"edit npc hen attacks add peck, flaps":        "one at a time",
	} {
		r.do(typed, "Nothing was changed", want)
	}
	rooms := r.load().Rooms
	yard := rooms["farm:yard"]
	want := map[string]string{"old cart": "Broken.", "st. bride": `"Bless you."`}
	if !maps.Equal(yard.Details, want) || yard.Name != "The farmyard" || rooms["farm:old-mill"].Name != "The old mill" {
		t.Errorf("the file is\n%s", r.file("farm"))
	}
}

func TestTheBuiltInHavenCanBeBuiltOn(t *testing.T) {
	t.Parallel()
	r := newFolder(t, cragwood.Stock())
	r.game = walkthrough.NewGame(r.load(), 1)
	r.game.Create("ann", "fighter").Player.SetRole(def.Admin)
	r.do("dig southeast A shed", "Dug southeast", "copied to areas/haven.yaml")
}
