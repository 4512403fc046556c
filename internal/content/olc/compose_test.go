package olc_test

import (
	"os"
	"strings"
	"testing"

	"cragwood/internal/content/olc"
	"cragwood/internal/model/gameio"
)

const yardAlone = `area: farm
rooms:
  yard:
    name: The yard
    description: Mud, and more mud.
`

func TestTheLineEditorWritesText(t *testing.T) {
	t.Parallel()
	r := newRig(t, yardAlone)
	r.do("compose", "1|Mud, and more mud.")
	r.do("\nquit; north\nthe hens.\n...and a pump.\n.r 3 Look at\n.j 3-4\n.s /more/less/\n.i 1   (o)\n.d 9\n.l",
		"Give a line's number after .d. There are 5 lines.", "1|  (o)", "2|Mud, and less mud.", "4|Look at the hens.", "5|...and a pump.")
	if err := r.game.Copyover(); err != nil {
		t.Fatal(err)
	}
	r.do(".d 1\n.", "Set description of farm:yard.")
	r.do("look", "Look at the hens.")
	r.expectFile("farm", strings.Replace(yardAlone, "Mud, and more mud.", "|-\n      Mud, and less mud.\n\n      Look at the hens.\n      ...and a pump.", 1))
	r.do("compose\n.c\n.\nundo", "There is nothing to save.")
	r.do(".q\nundo", "nothing is changed", "Undone")
	r.expectFile("farm", yardAlone)
	r.do("compose npc gear:nobody\nsay leaked", "not yours")
}

func TestTheLineEditorLosesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, yardAlone)
	r.do("compose here triggers add\non: enter\ndo: [give: nothing]\n.\nnorth", `no item "nothing"`, "Dropped 1 command", "still in the editor")
	r.do(".r 2 do: [tell: Hello.]\n.", "Added to triggers of farm:yard.")

	r.do("compose\nMine.")
	r.save("farm", strings.Replace(r.file("farm"), "more mud", "straw", 1))
	r.game.Step(gameio.Reloaded{Content: r.load()})
	r.do(".", "changed since you opened it")
	r.do(".", "Set description")
	r.do("look", "Mine.")
}

func TestTheWholeLanguageCanBeWrittenInTheGame(t *testing.T) {
	t.Parallel()
	r := newRig(t, yardAlone)
	r.do(`compose routine greet
args: [times]
do:
  # Once for each.
  - repeat: $times
    do:
      - tell: "Hello {$n}."
.
compose area triggers add
on: verb
verb: wave
do:
  - if: flag("met")
    then: [{call: greet, with: {times: 2}}]
    else: [set: met]
.
edit area triggers.1.do.1.else add one_of: [[tell: Who?], [tell: Who?]]
edit routine bye do [tell: Bye.]
edit routine greet do add call: bye`, "Made farm:greet.", "Added to triggers of the area farm.")
	r.do("wave;wave", "Who?", "Hello 2.", "Bye.")
	r.do("compose routine greet do\n.s /Hello/Hail/\n.\ncompose area triggers.1\n.s /wave/bow/\n.", "1|# Once for each.", "2|verb: wave")
	r.expectFile("farm", yardAlone+`routines:
  greet:
    args: [times]
    do:
      # Once for each.
      - repeat: $times
        do:
          - tell: "Hail {$n}."
      - {call: bye}
  bye:
    do: [{tell: Bye.}]
triggers:
  - on: verb
    verb: bow
    do:
      - if: flag("met")
        then: [{call: greet, with: {times: 2}}]
        else: [set: met, {one_of: [[{tell: Who?}], [{tell: Who?}]]}]
`)
}

func TestUndoOutlastsTheServer(t *testing.T) {
	t.Parallel()
	r := newRig(t, yardAlone)
	r.do("dig north A barn\ndescribe Dry.\nedit here name The court")
	r.editor = olc.Editor{}
	r.game.Crash()
	r.do("undo list", "  Set name of farm:yard.\n  Set description of farm:yard.\n  Dug north")
	r.do("undo\nundo\nundo\nundo", "Undone: Dug north", "nothing to undo")
	r.expectFile("farm", yardAlone)

	r.do("describe Dry.")
	r.save("farm", yardAlone)
	r.do("undo", "type undo forget")
	r.do("undo forget\nundo", "can no longer be undone: Set description", "nothing to undo")
}

func TestAnAreaCanBeGrantedBeforeItExists(t *testing.T) {
	t.Parallel()
	r := newRig(t, yardAlone)
	r.do("edit room marsh:bog name A bog", "not yours")
	r.game.TypeAsAdmin("ann", "grant ann marsh;grant ann area ../marsh;grant ann area marsh")
	r.do("", `no role or area "marsh"`, `no role or area "../marsh"`, "There is no area marsh yet.")
	r.do("edit room marsh:bog name A bog", "Made marsh:bog.")
	r.do("goto marsh:bog", "A bog")
	r.do("undo", "Removed areas/marsh.yaml.")
	if _, err := os.Stat(r.path("marsh")); err == nil {
		t.Error("the file is still there")
	}
}
