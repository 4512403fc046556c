package lint_test

import (
	"strings"
	"testing"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
)

func TestTheStockWorldHasNoProblems(t *testing.T) {
	t.Parallel()
	if _, problems := lint.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()}); len(problems) > 0 {
		t.Errorf("\n%s", problems)
	}
}

// Every case is the rest of a file that starts with these three lines.
const header = "area: a\nrooms:\n  gate: {name: Gate, exits: {west: haven:square}}\n"

func TestWarnings(t *testing.T) {
	t.Parallel()
	const (
		hall  = "  hall: {name: Hall, exits: {south: gate}, "
		vault = "  vault: {name: Vault, exits: {west: {to: hall, door: {locked: true, key: key}}}"
		key   = "items:\n  key: {name: a key}\n"
		giver = hall + "npcs: [hob]}\nnpcs:\n  hob: {name: Hob, behaviour: peaceful, topics: [{about: work, do: {start: job}}"
		climb = "climb: rock, difficulty: 50, height: 5"
	)
	for name, c := range map[string]struct {
		rest string
		// want holds the start of each warning, after the file's name.
		want []string
	}{
		"an island": {"  isle: {name: Isle, exits: {east: reef}}\n  reef: {name: Reef}\n",
			[]string{"4:3: warning: a:isle and a:reef cannot be reached"}},
		"a room that only leads out": {"  loft: {name: Loft, exits: {down: {to: gate, one_way: true}}}\n",
			[]string{"4:3: warning: a:loft cannot be reached"}},
		"a pit": {"  hall: {name: Hall, exits: {south: gate, down: {to: pit, one_way: true}}}\n  pit: {name: Pit}\n",
			[]string{"5:3: warning: a:pit cannot be left"}},
		"a pit with a lever": {"  hall: {name: Hall, exits: {south: gate, down: {to: pit, one_way: true, hidden: true}}}\n" +
			"  pit: {name: Pit, triggers: {on: verb, verb: pull, do: {move: gate}}}\n", nil},
		"a ledge reached by falling": {"  wall: {name: Wall, cling: true, fall_to: ledge, exits: {west: gate}}\n" +
			"  ledge: {name: Ledge, exits: {up: {to: gate, one_way: true}}}\n", nil},

		"a key behind its door": {hall + "}\n" + vault + ", items: key}\n" + key,
			[]string{"5:49: warning: the key a:key is locked behind its own door, the door east from a:hall, so a:vault cannot be reached"}},
		"a key that is nowhere": {hall + "}\n" + vault + "}\n" + key,
			[]string{"5:49: warning: there is no way to get a:key, the key to the door east"}},
		"a key on the floor": {hall + "items: key}\n" + vault + "}\n" + key, nil},
		"a key as loot":      {hall + "npcs: rat}\n" + vault + "}\n" + key + "npcs:\n  rat: {name: a rat, loot: key}\n", nil},
		"a key on the peaceful": {hall + "npcs: rat}\n" + vault + "}\n" + key + "npcs:\n  rat: {name: a rat, behaviour: peaceful, loot: key}\n",
			[]string{"5:49: warning: there is no way to get a:key"}},
		"a key in its chest": {hall + "items: box}\n" + key + "  box: {name: a box, fixed: true, container: {key: key, items: key}}\n",
			[]string{"7:35: warning: the key a:key is locked inside a:box"}},
		"a door opened by a chain of flags": {hall + "triggers: [{on: say, if: 'flag(\"rung\") > 2', do: {open: east}}," +
			" {on: enter, do: {set: {flag: rung, add: 1}}}]}\n" + vault + "}\n" + key, nil},
		"a door that waits for a flag nobody sets": {hall + "triggers: [{on: say, if: 'flag(\"rung\")', do: {open: east}}," +
			" {on: enter, do: {set_world: rung}}]}\n" + vault + "}\n" + key,
			[]string{"4:65: warning: nothing sets the flag a:rung", "5:49: warning: there is no way to get a:key"}},

		"a quest nobody gives": {"quests:\n  job: {name: Job, steps: {goal: Go., visit: gate}}\n",
			[]string{"5:3: warning: the quest a:job cannot be started"}},
		"a quest for what is nowhere": {giver + "]}\n" + key + "quests:\n  job:\n    name: Job\n    steps:\n" +
			"    - {goal: Go., visit: gate}\n    - {goal: Bring it., give: key, to: hob}\n",
			[]string{"14:7: warning: the quest a:job cannot be finished: at step 2, there is no way to get a:key"}},
		"a quest to kill the peaceful": {giver + "]}\nquests:\n  job: {name: Job, steps: {goal: Kill., kill: hob}}\n",
			[]string{"8:27: warning: the quest a:job cannot be finished: at step 1, a:hob cannot be harmed"}},
		"a quest advanced only once": {giver + ", {if: 'step(\"job\") == 1', do: {advance: job}}]}\n" +
			"quests:\n  job: {name: Job, steps: [{goal: One.}, {goal: Two.}]}\n",
			[]string{"8:42: warning: the quest a:job cannot be finished: at step 2, no trigger"}},
		"a quest that feeds itself": {giver + "]}\n" + key +
			"quests:\n  job: {name: Job, steps: [{goal: Ask., talk: hob, do: {give: key}}, {goal: Hold., get: key}]}\n", nil},

		"a face over nothing": {"  top: {name: Top, cling: true, exits: {west: gate, down: {to: low, " + climb + "}}}\n  low: {name: Low, cling: true}\n",
			[]string{"5:3: warning: a:low has no footing and no ground below"}},
		"a face over ground": {"  face: {name: Face, cling: true, exits: {down: {to: gate, " + climb + "}}}\n", nil},
		"a fall in a circle": {"  loop: {name: Loop, cling: true, fall_to: loop, exits: {west: gate}}\n",
			[]string{"4:3: warning: a:loop has no footing and no ground below: the way down goes round"}},

		"buying cheap and selling dear": {"npcs:\n  ann: {name: Ann, shop: {sells: gear:bomb, markup: 50}}\n  bob: {name: Bob, shop: {pays: 60}}\n",
			[]string{"5:45: warning: players can make coin from nothing: a:ann sells gear:bomb at 50% of its value, and a:bob buys it at 60%"}},
		"breaking even":   {"npcs:\n  ann: {name: Ann, shop: {sells: gear:bomb, markup: 50, pays: 50}}\n", nil},
		"a passive purse": {"npcs:\n  doll: {name: a doll, behaviour: passive, coin: 1d4}\n", []string{"5:3: warning: a:doll is passive"}},
		"paying for what is not used up": {hall + "triggers: {on: use, item: gem, do: {pay: 2}}}\nitems: {gem: {name: a gem}}\n",
			[]string{"4:79: warning: players can make coin from nothing"}},
		"a fountain of coin": {hall + "triggers: {on: enter, if: chance(5), do: [{charge: 1}, {pay: 2}]}}\n",
			[]string{"4:99: warning: players can make coin from nothing"}},
		"a gift given once": {hall + "triggers: {on: enter, if: 'not flag(\"paid\")', do: [{pay: 2}, {set: paid}]}}\n", nil},
		"a bounty on loot":  {key + "npcs:\n  hob: {name: Hob, triggers: {on: give, item: key, do: {pay: 9}}}\n", nil},
		"a bounty on litter": {hall + "items: key}\n" + key + "npcs:\n  hob: {name: Hob, triggers: {on: give, item: key, do: {pay: 9}}}\n",
			[]string{"8:56: warning: players can make coin from nothing"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, header+c.rest, c.want...)
		})
	}
}

func TestAnUnlinkedAreaIsCheckedFromItsFirstRoom(t *testing.T) {
	t.Parallel()
	expect(t, "area: a\nrooms:\n  yard: {name: Yard, exits: {n: barn}}\n  barn: {name: Barn}\n  attic: {name: Attic}\n",
		"1:1: warning: nothing leads to the area a from the haven, so only goto gets there; it is checked from a:yard",
		"5:3: warning: a:attic cannot be reached")
}

func TestAWorldTooIntricateToExploreSaysSo(t *testing.T) {
	t.Parallel()
	area := "area: a\nnpcs: {bore: {name: Bore, triggers: {on: enter, do: [" + strings.Repeat("{say: So.}, ", 3000) + "]}}}\n" +
		"grids: {g: {map: " + strings.Repeat("x", 1000) + ", legend: {x: {name: G, npcs: bore}}}}\n"
	_, problems := lint.Load(contenttest.Source(t, map[string]string{"areas/a.yaml": area}))
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "too many triggers") {
		t.Errorf("got\n%s", problems)
	}
}

func TestAFlagThatNothingSets(t *testing.T) {
	t.Parallel()
	expect(t, header+`  hall:
    name: Hall
    exits: {south: gate}
    triggers:
      - {on: enter, if: not flag("met") and not world("rung"), do: [set: met, set_world: rung]}
      - {on: enter, if: flag("mett"), do: [say: Again.]}
      - {on: enter, if: flag("rung"), do: [say: Hark.]}
`, `9:21: warning: nothing sets the flag a:mett, so it is always 0; did you mean "met"?`,
		`10:21: warning: nothing sets the flag a:rung, so it is always 0; what "set_world" sets is read with world(...)`)
}

func expect(t *testing.T, area string, want ...string) {
	t.Helper()
	world, problems := lint.Load(contenttest.Source(t, map[string]string{"areas/a.yaml": area}))
	if world == nil || len(problems) != len(want) {
		t.Fatalf("got\n%s\nwant %q", problems, want)
	}
	for i, p := range problems {
		if !strings.HasPrefix(p.String(), "areas/a.yaml:"+want[i]) {
			t.Errorf("got  %s\nwant %s", p, want[i])
		}
	}
}

func TestBlocksAndRoutinesAreExplored(t *testing.T) {
	t.Parallel()
	const vault = "  vault: {name: Vault, exits: {west: hall}}\n"
	hall := func(actions string) string {
		return header + "  hall: {name: Hall, exits: {south: gate, east: {to: vault, secret: true}}, triggers: {on: verb, verb: turn $way, do: [" + actions + "]}}\n" + vault
	}
	expect(t, hall("echo: Hm."), "5:3: warning: a:vault cannot be reached")
	expect(t, hall("stop: true, open: east"), "5:3: warning: a:vault cannot be reached")
	expect(t, hall(`set_room: {flag: dial, to: 2}, {if: room("dial") == 3, then: [open: east]}`), "5:3: warning: a:vault cannot be reached")
	expect(t, hall(`set_room: {flag: dial, text: "{$way}"}, {if: room("dial") == "left", then: [call: unseal]}`)+
		"routines: {unseal: {do: [one_of: [[call: unseal], [open: east]]]}}\n")
	expect(t, hall("open: east, act: juggle, force: quit, ability: firebilt"),
		`4:132: warning: an NPC cannot "juggle"`, `4:145: warning: nobody can be forced to "quit"`, `4:158: warning: neither the rules nor any NPC has the ability "firebilt"`)
	expect(t, hall("open: east, charge: 10, one_of: [[pay: 19], [echo: Lost.]]"))
	expect(t, hall("open: east, charge: 10, one_of: [[pay: 21], [echo: Lost.]]"), "4:144: warning: players can make coin from nothing")
	expect(t, hall("move_to: $way"))
	expect(t, strings.Replace(hall("open: east"), "turn $way", "Recall", 1), "4:87: warning: no trigger can take over recall")
	const lesson = "train: {skill: rock, practice: 1m}"
	expect(t, hall("open: east, "+lesson), "4:132: warning: players can raise a skill for nothing")
	expect(t, hall("open: east, charge: 10, "+lesson))
}
