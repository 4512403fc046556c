package olc_test

import (
	"slices"
	"strings"
	"testing"

	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

// mill has a room, an NPC, an item, a quest and a flag that are all called "oat".
const mill = `area: farm
rooms:
  yard:
    name: The yard
    exits: {north: oat, south: field-1-1} # oat is kept in a comment
    triggers:
      - {on: verb, verb: work, do: [start: oat, advance: oat, set: oat, set_world: oat]}
      - on: verb
        verb: check
        do:
          - wait: 2s
          - tell: 'oat {flag("oat")}{world("oat")}{room("oat", "oat")} has {has("oat")} done {done("oat")} here {here("oat", "oat")}'
  oat:
    name: The oat store
    npcs: [oat]
    items: [oat, bin]
    triggers: [{on: enter, do: [set_room: oat]}]
grids:
  field: {map: "..", legend: {.: {name: A field}}}
npcs:
  oat: {name: a miller, stats: {health: 500}}
items:
  oat: {name: a sheaf}
  bin: {name: a bin, fixed: true, container: {}}
  cup: {name: a cup}
quests:
  oat: {name: The harvest, steps: [{goal: Work.}], reward: {coin: 7}}
`

const lane = `area: lane
rooms:
  end: {name: The lane, exits: {west: "farm:oat"}}
`

// playedMill has Bob absent in the store with a sheaf, and Ann waiting for a trigger. Both have done the quest.
func playedMill(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, mill)
	r.save("lane", lane)
	r.game.Step(gameio.Reloaded{Content: r.load()})
	r.game.Create("bob", "fighter")
	r.game.TypeAsAdmin("bob", "goto farm:yard")
	r.game.Type("bob", "work;north;get sheaf")
	r.game.Wait(def.Second)
	r.game.TypeAsAdmin("bob", "load farm:cup;put cup in bin")
	r.game.Wait(def.Second)
	r.game.World().Room("farm:oat").Number()
	r.game.Type("bob", "quit")
	r.game.Wait(2 * def.Minute)
	if r.game.World().Resident("bob") != nil {
		t.Fatal("Bob is still in memory")
	}
	r.do("work;check", "You receive 7 coins.")
	return r
}

// expectFollowed checks the game after everything called oat has become rye, in the area now.
func (r *rig) expectFollowed(now def.AreaID) {
	r.Helper()
	r.game.Wait(3 * def.Second)
	r.do("", "Oat 111 has 0 done 1 here 1")
	for range 2 {
		r.game.Connect("bob")
		r.game.Type("bob", "look;look in bin;inventory;south;work;check")
		r.game.Wait(4 * def.Second)
		r.game.Type("bob", "north")
		r.game.Wait(2 * def.Second)
		read := strings.Join(r.game.Read("bob"), "\n")
		for _, want := range []string{"The oat store", "a cup", "Oat 111 has 1 done 1 here 1"} {
			if !strings.Contains(read, want) {
				r.Errorf("Bob did not read %q in\n%s", want, read)
			}
		}
		w := r.game.World()
		store := w.Room(def.RoomID(now + ":rye"))
		if coin := w.Resident("bob").Player.Coin(); coin != 7 || len(store.Items) != 1 || store.Number() != 1 || !w.Resident("ann").Builds(now) {
			r.Errorf("Bob has %d coins, the store %d items and the number %d, and Ann builds %v", coin, len(store.Items), store.Number(), w.Resident("ann").Player.Standing().Areas)
		}
		r.game.Crash()
	}
	if len(r.game.Faults) > 0 {
		r.Error(r.game.Faults)
	}
}

const oatToRye = "reid room oat rye\nreid npc oat rye\nreid item oat rye\nreid quest oat rye\nreid flag oat rye"

func TestEverythingFollowsARenameInTheGame(t *testing.T) {
	t.Parallel()
	r := playedMill(t)
	miller := r.game.World().Room("farm:oat").NPCs[0]
	r.do(oatToRye, "Renamed the room farm:oat to farm:rye.", "lane.yaml:3:39: warning: the room farm:oat is now called farm:rye", "Renamed the flag")
	want := strings.NewReplacer(
		"  oat:\n", "  rye:\n", "set_room: oat]}]\n", "set_room: rye]}]\n    was: [oat]\n", "  oat: {", "  rye: {", "500}}", "500}, was: [oat]}",
		"sheaf}", "sheaf, was: [oat]}", "7}}", "7}, was: [oat]}", `"oat"`, `"rye"`, ": oat", ": rye", "[oat", "[rye",
	).Replace(mill)
	r.expectFile("farm", want+"flags:\n  rye:\n    was: [oat]\n")
	r.expectFile("lane", lane)
	if got := r.game.World().Room("farm:rye").NPCs; len(got) != 1 || got[0] != miller {
		t.Errorf("the miller did not stay: %v", got)
	}
	r.expectFollowed("farm")
}

func TestEverythingFollowsARenameInTheFiles(t *testing.T) {
	t.Parallel()
	// Only the definitions are changed, as a crash between two files or a hasty builder would leave them.
	renamed := strings.NewReplacer("area: farm", "area: croft\nwas: farm\nflags: {rye: {was: oat}}", "  oat:\n", "  rye:\n    was: oat\n", "  oat: {", "  rye: {was: oat, ").Replace(mill)
	for name, swap := range map[string]func(*rig){
		"reload":   func(r *rig) { r.game.Step(gameio.Reloaded{Content: content.Reuse(r.game.World().Defs, r.load())}) },
		"restart":  func(r *rig) { r.game.Install(r.load()); r.game.Crash() },
		"copyover": func(r *rig) { r.game.Install(r.load()); _ = r.game.Copyover() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := playedMill(t)
			r.save("farm", renamed)
			swap(r)
			r.expectFollowed("croft")
		})
	}
}

func TestAnAreaAndAGridCanBeRenamedAndPutBack(t *testing.T) {
	t.Parallel()
	r := playedMill(t)
	r.do("reid area farm croft", "only a moderator or an admin")
	r.game.World().Resident("ann").Player.SetRole(def.Admin)
	r.do("reid area farm croft", "Renamed the area farm to croft.")
	r.expectFile("lane", strings.Replace(lane, "farm:", "croft:", 1))
	r.do("goto field-2-1\nreid grid field acre", "Renamed the grid")
	r.do("stat", "(croft:acre-2-1)")
	r.do("undo\nundo", "Undone: Renamed the grid", "Undone: Renamed the area")
	r.do("stat;stat me", "(farm:field-2-1)", "Areas: farm", "farm:oat done")
	r.expectFile("lane", lane)
}

func TestARenameIsRefusedWhereItWouldMixThingsUp(t *testing.T) {
	t.Parallel()
	r := newRig(t, mill)
	r.do("reid item oat cup", "the item cup exists already")
	r.do("reid flag nope rye", "there is no flag nope")
	r.do("reid room field-1-1 rye", "rename the grid")
	r.do("reid item oat ../x", "cannot be an id")
	r.do("reid item gear:rope cord", "not yours")
	r.do("edit item cup was gear:lost", "the area gear")
	r.expectFile("farm", mill)
	r.do("reid item oat rye\nedit item oat name a new oat", "farm:rye was farm:oat, so no other item can have that id")
	r.do("reid item cup oat", "no other item can have that id")
}

func TestChartersFollowARename(t *testing.T) {
	t.Parallel()
	r := newRig(t, mill)
	r.save("lane", lane)
	r.do("describe Mud.") // which gives the farm its charter
	r.game.World().Resident("ann").Player.SetRole(def.Admin)
	r.do("charter lane fit\nreid room oat rye\nreid area farm croft", "Renamed the room", "Renamed the area")
	charters := r.load().Rules.Charters
	if charters["croft"] == nil || charters["farm"] != nil || !slices.Contains(charters["lane"].Joins, "croft:rye") {
		t.Errorf("the charters are %v", charters)
	}
}
