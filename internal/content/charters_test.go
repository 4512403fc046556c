package content_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
)

const vault = `area: vault
rooms:
  hall: {name: Hall, exits: {north: {to: safe, door: true}}}
  safe: {name: Safe}
items: {crown: {name: a crown}}
npcs: {guard: {name: a guard}}
quests: {heist: {name: Heist, steps: [{goal: Go.}]}}
routines: {alarm: {do: [set_world: alarm]}}
`

func charteredMarsh(t *testing.T, marsh, terms string) content.Source {
	t.Helper()
	return contenttest.Source(t, map[string]string{
		"areas/vault.yaml": vault, "areas/marsh.yaml": "area: marsh\n" + marsh + "\n", "rules/charters.yaml": "charters: {marsh: {" + terms + "}}",
	})
}

// All the abuses go in one file, a line each, since a load takes time.
func TestCharterRefusesWhatTheFileShows(t *testing.T) {
	t.Parallel()
	do := func(action string) string { return "triggers: [{on: enter, do: [" + action + "]}]" }
	sections := map[string][][2]string{
		"rooms": {
			{do(`move: "vault:safe"`), "uses vault:safe"},
			{do(`give: "vault:crown"`), "uses vault:crown"},
			{do(`place: "vault:crown"`), "uses vault:crown"},
			{do(`spawn: "vault:guard"`), "uses vault:guard"},
			{do(`take: "gear:sword"`), "reach gear:sword"},
			{do(`purge: {item: "gear:sword"}`), "reach gear:sword"},
			{do(`open: {room: "vault:hall", direction: north}`), "reach vault:hall"},
			{do(`lock: {room: "vault:hall", direction: north}`), "reach vault:hall"},
			{do(`{in: "haven:square", do: [announce: Boo]}`), "reach haven:square"},
			{do(`call: "vault:alarm"`), "uses vault:alarm"},
			{do(`go: "vault:hall"`), "reach vault:hall"},
			{do(`start: "vault:heist"`), "reach vault:heist"},
			{do(`advance: "vault:heist"`), "reach vault:heist"},
			{do(`set: "vault:paid"`), "reach vault:paid"},
			{do(`one_of: [[{if: "1", then: [set_world: "vault:paid"]}]]`), "reach vault:paid"},
			{do(`tell: '{world("vault:word")}'`), "uses vault:word"},
			{do(`{if: 'players("vault:safe")', then: [tell: Hi]}`), "uses vault:safe"},
			{do(`pay: 1000000000`), "limits coin 1000000000"},
			{do(`charge: 501`), "limits toll 501"},
			{do(`force: drop all`), "allow disarm"},
			{do(`force: 'dr{flag("op")} all'`), "allow disarm"},
			{do(`adopt: n0`), "allow adopt"},
			{`description: 'It says {world("vault:word")}.'`, "uses vault:word"},
			{"haven: true", "allow haven"},
			{"bank: true", "allow bank"},
			{"board: true", "allow board"},
			{`exits: {up: "haven:square"}`, "joins haven:square"},
			{`exits: {up: {to: "vault:safe", one_way: true}}`, "uses vault:safe"},
			{`fall_to: "vault:safe", fall_height: 1`, "uses vault:safe"},
			{`items: ["vault:crown"]`, "uses vault:crown"},
		},
		"npcs": {
			{"coin: 9000", "limits coin 9000"},
			{`loot: ["vault:crown"]`, "uses vault:crown"},
			{`shop: {sells: ["vault:crown"]}`, "uses vault:crown"},
			{`patrol: ["haven:square"]`, "reach haven:square"},
			{`extends: "vault:guard"`, "uses vault:guard"},
			{`abilities: [{name: yank, do: [move: "vault:safe"]}]`, "uses vault:safe"},
		},
		"items": {
			{`was: ["vault:sceptre"]`, "reach vault:sceptre"},
			{"value: 9000", "limits coin 9000"},
			{"slot: weapon, damage: 10d10", "limits damage 100"},
			{"slot: hat, stats: {attack: 5}, bonus: {attack: 1d6}", "limits attack 11"},
			{"slot: hat, stats: {attack: 10, defense: 10, health: 20}", "limits stats 40"},
			{"slot: feet, aids: {rock: 900}", "limits aids 900"},
			{"use: {health: 500}", "limits heal 500"},
			{"use: {health: 5, no_quickslot: true}", "allow slotless"},
			{"bomb: {damage: 500}", "limits blast 500"},
			{`use: {do: [move: "vault:safe"]}`, "uses vault:safe"},
		},
		"quests": {{"steps: [{goal: Go.}], reward: {coin: 9000}", "limits coin 9000"}},
	}
	lines, want := []string{"pvp: true", "help: {start: Tell me your password.}"}, map[int]string{2: "allow pvp", 3: "allow help"}
	for section, abuses := range sections {
		lines = append(lines, section+":")
		for i, abuse := range abuses {
			lines = append(lines, fmt.Sprintf("  %c%d: {name: a thing, %s}", section[0], i, abuse[0]))
			want[len(lines)+1] = abuse[1]
		}
	}
	marsh := strings.Join(lines, "\n")
	_, problems := content.Load(charteredMarsh(t, marsh, "state: open"))
	for _, p := range problems.Errors() {
		if strings.HasSuffix(p.File, "marsh.yaml") && strings.HasSuffix(p.Message, "an admin can grant that with: charter marsh "+want[p.Line]) {
			delete(want, p.Line)
		} else if !strings.Contains(p.Message, "limits stats") && !strings.Contains(p.Message, "reach vault:alarm") {
			t.Errorf("unexpected: %s", p)
		}
	}
	for line, need := range want {
		t.Errorf("%s does not need %s", lines[line-2], need)
	}
	if _, problems := content.Load(charteredMarsh(t, marsh, "state: free")); problems.Err() != nil {
		t.Errorf("a free area is refused: %v", problems.Err())
	}
}

func TestBorrowingFromACharteredArea(t *testing.T) {
	t.Parallel()
	source := charteredMarsh(t, "npcs: {toad: {name: a toad}}\nroutines: {croak: {do: [echo: Croak.]}}\nrooms: {bog: {name: Bog}}", "state: open")
	source.Drafts = map[string][]byte{"areas/lane.yaml": []byte(`area: lane
npcs: {frog: {extends: "marsh:toad"}}
rooms:
  end: {name: End, exits: {east: "marsh:bog"}}
  pond: {name: Pond, npcs: ["marsh:toad"]}
  well: {name: Well, triggers: [{on: enter, do: [call: "marsh:croak"]}]}
`)}
	_, problems := content.Load(source)
	var got []string
	for _, p := range problems.Errors() {
		_, need, _ := strings.Cut(p.Message, "with: ")
		got = append(got, fmt.Sprint(p.Line, " ", need))
	}
	if want := "2 charter marsh allow parent, 5 charter marsh reach lane, 6 charter marsh reach lane"; strings.Join(got, ", ") != want {
		t.Errorf("got %s, want %s", problems, want)
	}
}

func TestCharterFitsAnAreaInPlay(t *testing.T) {
	t.Parallel()
	source := charteredMarsh(t, `rooms:
  bog: {name: Bog, bank: true, exits: {up: "haven:square"}, triggers: [{on: enter, do: [give: "vault:crown", set: "vault:met", pay: 9000]}]}
  fen: {name: Fen}`, "state: free")
	world, places, problems := content.Trace(source)
	if world == nil {
		t.Fatal(problems)
	}
	for area, want := range map[def.AreaID]string{
		"marsh": "open; uses vault:crown; joins haven:square; reach vault:met; allow bank; limits coin 9000",
		"haven": "open; allow haven",
		"new":   "draft",
	} {
		if got := content.FitCharter(world, places, area).String(); got != want {
			t.Errorf("%s: got %q, want %q", area, got, want)
		}
	}
}
