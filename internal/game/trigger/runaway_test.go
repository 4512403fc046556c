package trigger_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestRunawaysAreStoppedAndReported(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		trigger, report string
		lasts           def.Ticks
	}{
		"a loop":                   {"{on: enter, do: [move: a]}", "trigger 1 of maze:a in maze:a: it is part of a chain that feeds itself, or that is too long. See areas/maze.yaml:3:27.", 0},
		"a fork":                   {"{on: enter, do: [move: a, move: a]}", "feeds itself", 0},
		"a loop through a wait":    {"{on: enter, do: [wait: 0.1s, move: a]}", "feeds itself", 100},
		"a fork through waits":     {"{on: enter, do: [wait: 0.1s, move: a, move: a, wait: 0.1s, move: a]}", "trigger 1 of maze:a", 600},
		"a flood of text":          {"{on: enter, do: [" + strings.Repeat("echo: "+strings.Repeat("la ", 3000)+", ", 12) + "]}", "too long", 0},
		"a quest of endless steps": {"{on: enter, do: [start: tour]}", "too long. See areas/maze.yaml:6:", 0},
		"endless NPCs":             {"{on: timer, every: 1s, do: [spawn: rat, spawn: rat]}", "the room has 30 NPCs already", 200},
		"endless litter":           {"{on: timer, every: 1s, do: [" + strings.Repeat("place: nut, ", 50) + "]}", "the floor is full. See areas/maze.yaml:3:27.", 200},
		"endless gifts":            {"{on: timer, every: 1s, do: [" + strings.Repeat("give: nut, ", 200) + "]}", "Ann's locker is full", 100},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := walkthrough.NewGame(walktest.Load(t, walktest.Files{"areas/maze.yaml": "area: maze\nrooms:\n  a: {name: A, triggers: [" + test.trigger + "]}\n" +
				"npcs: {rat: {name: a rat}}\nitems: {nut: {name: a nut}}\n" +
				"quests: {tour: {name: Tour, steps: [" + strings.Repeat("{goal: Stay., visit: a}, ", 1100) + "]}}\n"}), 1)
			ann := game.Create("ann", "fighter")
			owner, other := game.Create("owner", "fighter"), game.Create("other", "fighter")
			owner.Player.SetRole(def.Builder)
			other.Player.SetRole(def.Builder)
			owner.Player.EditProfile().Standing.Areas = []def.AreaID{"maze"}
			game.TypeAsAdmin("ann", "goto maze:a")
			game.Wait(test.lasts)

			if read := strings.Join(game.Read("owner"), "\n"); strings.Count(read, "Stopped ") != 1 || !strings.Contains(read, test.report) {
				t.Errorf("its builder read %q, want one report with %q", read, test.report)
			}
			if read := strings.Join(game.Read("other"), "\n"); strings.Contains(read, "Stopped ") {
				t.Errorf("another builder read %q", read)
			}
			if len(ann.Player.Profile().Waits) > 0 {
				t.Errorf("%d waits are left", len(ann.Player.Profile().Waits))
			}
		})
	}
}

func TestACrowdDoesNotMultiplyAnAreasWork(t *testing.T) {
	t.Parallel()
	const players = 40
	tells := strings.Repeat("tell: Drip., ", 900)
	for name, test := range map[string]struct {
		trigger        string
		fewest, atMost int
	}{
		"timers are passed over": {"{on: timer, every: 2s, do: [" + tells + "]}", 900, 900 * players / 4},
		"waits are put off":      {"{on: enter, do: [wait: 2s, " + tells + "]}", 900 * players, 900 * players},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := walkthrough.NewGame(walktest.Load(t, walktest.Files{"areas/cave.yaml": "area: cave\nrooms: {a: {name: A, triggers: [" + test.trigger + "]}}"}), 1)
			for n := range players {
				name := fmt.Sprintf("Bot%c%c", 'a'+n%26, 'a'+n/26)
				game.Create(name, "fighter")
				game.TypeAsAdmin(name, "goto cave:a")
			}
			var all, most int
			game.Watch = func(result gameio.Result) {
				drips := 0
				for _, out := range result.Outputs {
					drips += strings.Count(out.Text, "Drip.")
				}
				all, most = all+drips, max(most, drips)
			}
			game.Wait(35)
			if most > 9000 || all < test.fewest || all > test.atMost {
				t.Errorf("%d lines were told, and %d in one tick; want %d to %d, and at most 9,000 in a tick", all, most, test.fewest, test.atMost)
			}
		})
	}
}

func TestAWaitIsStoredWhole(t *testing.T) {
	t.Parallel()
	world := walktest.Load(t, walktest.Files{"areas/a.yaml": `area: a
rooms:
  b:
    name: B
    exits: {north: b}
    triggers:
      on: enter
      do: [say: x, move: b, open: north, close: {direction: south, room: b}, set: {flag: f, to: 0}, set_world: {flag: g, add: -2}, wait: 1.5s, pay: 3]
`})
	want := record.Wait{Until: 7, BudgetSpent: 3, Actions: world.Rooms["a:b"].Triggers[0].Do, Stage: record.Stage{Room: "a:b", Audience: record.Privately}}
	var got record.Wait
	data, err := json.Marshal(want)
	if err == nil {
		err = json.Unmarshal(data, &got)
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s reads back as %+v, %v", data, got, err)
	}
}

func TestACrowdIsNotARunaway(t *testing.T) {
	t.Parallel()
	game := walkthrough.NewGame(walktest.Load(t, walktest.Files{"areas/haven.yaml": "area: haven\nrooms:\n  square:\n    name: Square\n    haven: true\n" +
		"    triggers: [{on: timer, every: 1s, do: [" + strings.Repeat("pay: 1, ", 100) + "]}]\n"}), 1)
	for letter := 'a'; letter <= 'z'; letter++ {
		game.Create("ann"+string(letter), "fighter")
	}
	game.Wait(20 * def.Second)
	for _, c := range game.World().Online {
		if c.Player.Coin() != 2000 {
			t.Fatalf("%s has %d coins, want 2000", c.Name, c.Player.Coin())
		}
	}
}
