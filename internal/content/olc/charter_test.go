package olc_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// newMarsh is a rig in which Ann builds the marsh too. It has no charter, and players can walk into it.
func newMarsh(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, "area: farm\nrooms: {yard: {name: Yard}}\n")
	r.save("marsh", `area: marsh
rooms:
  bog:
    name: Bog
    bank: true
    exits: {west: "haven:square", east: fen}
  fen:
    name: Fen
    triggers: [{on: verb, verb: sow, do: [wait: 5s, set: "haven:met", tell: Sprouted., pay: 1]}]
`)
	r.game.Step(gameio.Reloaded{Content: r.load()})
	r.game.World().Resident("ann").Player.EditProfile().Standing.Areas = []def.AreaID{"marsh", "moor"}
	r.do("goto marsh:bog")
	return r
}

func (r *rig) asAdmin(typed string, want ...string) {
	r.Helper()
	ann := r.game.World().Resident("ann").Player
	ann.SetRole(def.Admin)
	r.do(typed, want...)
	ann.SetRole(def.Builder)
}

func TestAnEditConfinesAnAreaAndUndoHidesNothing(t *testing.T) {
	t.Parallel()
	r := newMarsh(t)
	r.do("edit here triggers add {on: verb, verb: beg, do: [pay: 1000000000]}", "Nothing was changed", "charter marsh limits coin 1000000000")
	r.do("edit here triggers add {on: verb, verb: beg, do: [pay: 1000 * 1000000]}", "now has a charter: open; joins haven:square; reach haven:met; allow bank.")
	r.do("beg", "You receive 5000 coins.")
	r.do("undo", "Undone")
	log := strings.Join(lists.Map(r.game.Store.Audit, func(line record.Audit) string { return line.By + ": " + line.Command }), "\n")
	for _, want := range []string{
		`Ann: changed rules/charters.yaml: .*\[\+ state: open\]`,
		`Ann: changed areas/marsh.yaml: @@.*\[\+ .*pay: 1000 \* 1000000`,
		`Stopped marsh from paying Ann 1000000000: its limit is 5000 an hour`,
		`Ann: undo\nAnn: changed areas/marsh.yaml: @@.*\[- .*pay: 1000 \* 1000000`,
	} {
		if !regexp.MustCompile(want).MatchString(log) {
			t.Errorf("the audit log lacks %s:\n%s", want, log)
		}
	}
	if r.load().Areas["marsh"].Charter == nil {
		t.Error("undo took the charter away")
	}
}

func TestAnAdminAmendsACharter(t *testing.T) {
	t.Parallel()
	r := newMarsh(t)
	bob := r.game.Create("bob", "fighter")
	r.game.Type("bob", "east")
	r.asAdmin("charter marsh draft", "The charter of marsh is now: draft; joins haven:square; reach haven:met; allow bank.")
	if bob.Room.ID != "haven:square" {
		t.Errorf("Bob is left in %s", bob.Room.ID)
	}
	r.asAdmin("charter marsh allow bank unset", "Nothing was changed", "marsh.yaml:5:5")
	r.asAdmin("charter marsh allow pvp\ncharter marsh limits coin 70\ncharter marsh open", "open; joins haven:square; reach haven:met; allow bank, pvp; limits coin 70")
	r.asAdmin("charter marsh limits con 70\ncharter marsh uses nowhere", `no limit "con"`, `no area "nowhere"`)
	r.do("edit area pvp true", "Set pvp")
	data, err := os.ReadFile(filepath.Join(r.source.Path, "rules", "charters.yaml"))
	if err != nil || !strings.Contains(string(data), "    state: open\n") {
		t.Errorf("the file is\n%s%v", data, err)
	}
}

func TestAWaitKeepsNoPowerThatHasBeenTakenAway(t *testing.T) {
	t.Parallel()
	r := newMarsh(t)
	r.do("east\nsow\nedit here triggers unset")
	r.asAdmin("charter marsh reach haven:met unset", "is now")
	r.game.Wait(5 * def.Second)
	r.do("", "what follows a wait needs more than its area's charter has: reach haven:met")
	if coin := r.game.World().Resident("ann").Player.Coin(); coin != 0 {
		t.Errorf("the wait went on, and paid %d", coin)
	}
}

func TestANewAreaIsADraft(t *testing.T) {
	t.Parallel()
	r := newMarsh(t)
	r.save("moor", "area: moor\nrooms:\n  heath: {name: Heath, exits: {down: \"haven:square\"}}\n")
	r.game.Step(gameio.Reloaded{Content: r.load()})
	r.do("goto moor:heath\ndig north Tor", "now has a charter: draft; joins haven:square.")
}
