package content_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
)

// expectProblems checks that there are just these problems. Each is given by its start, from the line on, with * for any text.
func expectProblems(t *testing.T, f files, want ...string) {
	t.Helper()
	world, problems := content.Load(contenttest.Source(t, f))
	if len(problems) != len(want) || (world == nil) != (problems.Err() != nil) {
		t.Fatalf("got\n%.2000s\nwant %q", problems, want)
	}
	for i, p := range problems {
		start, end, _ := strings.Cut(want[i], "*")
		if _, got, _ := strings.Cut(p.String(), ":"); !strings.HasPrefix(got, start) || !strings.Contains(got, end) {
			t.Errorf("got  %s\nwant %s", got, want[i])
		}
	}
}

func TestOneRunReportsEveryProblem(t *testing.T) {
	t.Parallel()
	expectProblems(t, files{
		"areas/a.yaml": `area: a
rooms:
  yard:
    nmae: Yard
    ground: gras
    exits: {nroth: yard, s: yrad, e: gaer:x, w: broken:anything}
    items: [acorn]
npcs:
  rat: {damage: 3x6, respawn: 30, wander: 21, stats: {helth: 1, sap: 1.5}, pack: maybe}
`,
		"areas/b.yaml": "area: broken\nrooms: [\n",
		"rules/r.yaml": "melee:\n  hit: skil + 1\n  good: 1 / (tactics - foe_tactics)\nclasses: {mage: {kit: sword, abilities: flaot}}\n",
	},
		`4:5: unknown key "nmae" in this room; did you mean "name"?`,
		`5:13: unknown ground "gras"; did you mean "grass"?`,
		`6:13: unknown direction "nroth"; did you mean "north"?`,
		`6:29: area a has no room "yrad"; did you mean "yard"?`,
		`6:38: there is no area "gaer"; did you mean "gear"?`,
		`7:13: area a has no item "acorn"; did you mean "gear:acorn"?`,
		`9:3: "name" is missing from this NPC`,
		`9:17: "3x6" is not dice`,
		`9:31: "30" is not a length of time`,
		`9:43: wander must be from 0 to 20, not 21`,
		`9:55: unknown stat "helth"; did you mean "health"?`,
		`9:70: stats must be a whole number`,
		`9:82: "maybe" is neither true nor false`,
		`3:1: did not find expected node content`,
		`2:8: unknown name "skil"; did you mean "skill"?`,
		`3:9: this can divide by zero`,
		`4:23: write this item with its area, as area:sword; did you mean "gear:sword"?`,
		`4:41: the rules have no ability "flaot"; did you mean "float"?`,
	)
}

func TestMistakesInAreas(t *testing.T) {
	t.Parallel()
	room := func(keys string) string { return "rooms:\n  r: {name: R, " + keys + "}" }
	item := func(keys string) string { return "items:\n  i: {name: I, " + keys + "}" }
	trigger := func(keys string) string { return room("triggers: {" + keys + "}") }
	block := func(line string) string {
		return "rooms:\n  r:\n    name: R\n    triggers:\n      - on: enter\n        " + line + "\n        do: {say: a}"
	}
	step := func(keys string) string { return "quests:\n  q: {name: Q, steps: {goal: G, " + keys + "}}" }
	for rest, want := range map[string]string{
		"rooms:\n\tr: {name: R}":                            "3:1: this line is indented with a tab",
		"rooms:\n  r:\n    name: R\n  \tx: y":               "5:3: this line is indented with a tab",
		"name: A\nname: B":                                  `3:1: the key "name" is given twice; it is also on line 2`,
		"rooms:\n  r: {name: R}\n  R: {name: S}":            `4:3: the key "R" is given twice`,
		room("exits: {n: r, North: r}"):                     `3:30: the key "North" is given twice`,
		"name: Warning: wolves":                             "2:14: a key cannot start here",
		"name: \"open\nabout: x":                            "2:7: this quote is never closed",
		"name: {actor}":                                     "2:7: name must be text, not keys and values; put quotes",
		"name: !loud noise":                                 "2:7: YAML reads !loud as a tag",
		"name: a\x1b[0m":                                    "2:8: the control character U+001B",
		"<<<<<<< HEAD\nname: A\n=======":                    "2:1: this is the marker of a merge conflict",
		"name:\u00a0A\npvp: true":                           "2:1: the colon on this line is followed by a no-break space",
		"```":                                               "2:1: this is a Markdown code fence",
		"---\narea: b":                                      "2:1: a second document starts here",
		"name: &x [*x]":                                     "2:11: the alias *is inside its own anchor",
		"rooms:\n  r:\n    name:\u00a0R":                    "4:5: this room must be keys and values*a no-break space",
		"rooms: [r]":                                        "2:8: rooms must be keys and values",
		"rooms:\n  r: Room":                                 `3:6: this room must be keys and values, such as "name: ..."`,
		"rooms:\n  my room: {name: R}":                      `3:3: "my room" cannot be an id`,
		"rooms:\n  r: {name: ' '}":                          "3:7: name cannot be empty",
		room("description: dark, and damp"):                 "3:35: unknown key*text with a comma needs quotes",
		item("weight: '1,5'"):                               `3:24: "1,5" is not a number: write it with no commas`,
		item("weight: nan"):                                 `3:24: "nan" is not a number`,
		item("container: 1e99"):                             "3:27: 1e99 is too large",
		room("extends: r"):                                  "3:25: this room extends itself",
		"rooms:\n  r: {extends: nope}":                      `3:16: area a has no room "nope"`,
		room("cling: true, haven: true"):                    "3:16: a haven needs footing",
		room("exits: {up: {to: r, height: 3}}"):             `3:36: "height" is only for a climb`,
		room("exits: {u: {to: r, climb: rock, height: 3}}"): `3:24: a climb needs "difficulty"`,
		room("exits: {u: {to: r, door: {open: true, locked: true}}}"):                                  "3:54: a door cannot start both",
		room("exits: {n: haven:square}") + "\n  s: {name: S, exits: {n: haven:square}}":                "4:24: there is no room for the way back, because south from haven:square leads to a:r (areas/a.yaml:3:24)",
		room("exits: {n: {to: s, door: gate}}") + "\n  s: {name: S, exits: {s: {to: r, door: hatch}}}": "4:35: warning: this door differs",
		item("slot: bow"): `3:3: a bow needs "damage"`,
		item("slot: weapon, damage: 1, skill: rock"):    "3:41: a weapon's skill is sword",
		item("slot: quiver"):                            `3:3: a quiver needs "arrows"`,
		item("damage: 1d6"):                             `3:16: "damage" is only for`,
		item("container: {items: i}"):                   "3:28: a:i holds itself",
		trigger("on: enter, do: {say: a, echo: b}"):     "3:51: an action does one thing, but this has say and echo",
		trigger("on: enter, do: {pay: 0}"):              "3:42: this action does nothing",
		trigger("on: enter, do: {say: '{actr}'}"):       "3:48: unknown placeholder {actr}",
		trigger("on: enter, do: {open: up}"):            "3:43: a:r has no exit up",
		trigger("on: verb, do: {say: a}"):               `3:26: a trigger on verb needs "verb"`,
		trigger("on: timer, do: {say: a}"):              `3:26: a trigger on timer needs "every"`,
		trigger("on: timer, every: 0s, do: {say: a}"):   "3:38: a timer runs at most once a second",
		trigger("on: enter, words: hi, do: {say: a}"):   `3:38: "words" is only for "on: say"`,
		trigger(`on: say, if: done("q"), do: {say: a}`): `3:40: area a has no quest "q"`,
		step("visit: haven:square, deed: dash"):         "3:54: a step has one goal",
		step("give: gear:acorn"):                        `3:23: a step with "give" needs "to"`,

		block("if: ! has('gear:acorn')"):                 `7:13: YAML reads ! as a tag*write "not"`,
		block(`if: !has("gear:acorn")`):                  `7:*write "not"`,
		block("if: coin = 3"):                            "7:13: cannot read*write == to compare",
		block("if: level > 3"):                           `7:13: unknown name "level"; a condition can use flag, world`,
		block("if: exit('in')"):                          `7:13: unknown direction "in"`,
		block("else:\n        - echo: {actor} arrives."): "8:*text that starts with a placeholder",
		trigger("on: enter, do: [say: Hello, friend.]"):  "3:55: this action must be*text with a comma needs quotes",
		room("exits: north:r"):                           "3:23: exits must be*put a space after the colon",
		room("north: r"):                                 `3:16: unknown key "north" in this room; it belongs under "exits"`,
		room("exits: {n: {to: r, locked: true}}"):        `3:35: unknown key "locked" in this exit; it belongs under "door"`,
		room("desc: Dark."):                              `3:16: unknown key "desc" in this room; did you mean "description"?`,
		room("npcs: 'rat, cat'"):                         "3:22: area a has no NPC*as in [rat, cat]",
		item("value: 1,000"):                             `3:25: unknown key "000"*a comma needs quotes`,

		"grids:\n  g: {map: .xx, legend: {.: {name: G}}}":                         `3:12: the legend has no "x", which is in row 1, column 2`,
		"grids:\n  g: {map: ., legend: {.: {name: G}, ab: {name: H}}}":            "3:38: a legend's key is one character",
		"grids:\n  g: {map: ..., legend: {.: {ground: stone}}}":                   `3:26: "name" is missing from this room`,
		"grids: {g: {map: ., legend: {.: {name: G}}}}\nrooms: {g-1-1: {name: R}}": `3:9: the grid g has a room "g-1-1" too`,
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			expectProblems(t, areaA(rest+"\n"), want)
		})
	}
}

func TestMistakesAcrossFiles(t *testing.T) {
	t.Parallel()
	rules := func(text string) files { return files{"rules/r.yaml": text} }
	for want, f := range map[string]files{
		"1:7: the area a is also defined in areas/a.yaml":       {"areas/a.yaml": "area: a", "areas/b.yaml": "area: A"},
		`1:1: an area file needs an id, as in "area: new"`:      {"areas/new.yaml": "# to come\n"},
		"2:9: the rules make haven:square*\"haven: true\"":      {"areas/h.yaml": "area: haven\nrooms: {square: {name: S}}"},
		"1:9: warning: this has no effect, because hit is set":  {"rules/a.yaml": "melee: {hit: 1}", "rules/b.yaml": "melee: {hit: 2}"},
		`1:1: "hit" is missing from the melee rules`:            rules("melee: {hit: ~}"),
		`1:1: "speed_floor" is missing from the creature rules`: rules("creatures: {speed_floor: ~}"),
		"1:9: the rules must name the haven":                    rules("world: {haven: ~}"),
		"1:20: an effect must last":                             rules("effects: {poison: {duration: 0s}}"),
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			expectProblems(t, f, want)
		})
	}
}

func TestACircleOfExtendsIsReportedOnEachOfItsMembers(t *testing.T) {
	t.Parallel()
	expectProblems(t, areaA("npcs:\n  a: {extends: b}\n  b: {extends: a}\n  c: {extends: a}\n"),
		"3:16: this NPC extends itself: a:a extends a:b, which extends a:a", "4:16: this NPC extends itself")
}

func TestLimits(t *testing.T) {
	t.Parallel()
	bomb, chain, dolls := "x-0: &n0 [a, a, a, a, a, a, a, a, a, a]\n", "npcs:\n  n0: {name: N}\n", "items:\n  i0: {name: I}\n"
	for i := 1; i <= 33; i++ {
		bomb += fmt.Sprintf("x-%d: &n%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*n%d, ", i-1), 10))
		chain += fmt.Sprintf("  n%d: {extends: n%d}\n", i, i-1)
	}
	dolls += "  i1: {name: I, container: {items: {item: i0, count: 100}}}\n  i2: {name: I, container: {items: {item: i1, count: 100}}}\n"
	nested := func(levels int, core string) string {
		return strings.Repeat("[", levels) + core + strings.Repeat("]", levels)
	}
	grid := func(cells int, room string) string {
		return "grids: {g: {map: " + strings.Repeat("x", cells) + ", legend: {x: " + room + "}}}\n"
	}
	for name, c := range map[string]struct{ rest, want string }{
		"size":               {strings.Repeat("#", 32<<20), "1:1: *larger than 32 MiB"},
		"depth":              {"x-deep: " + nested(64, ""), "2:72: *more than 64 levels"},
		"great depth":        {"x-deep: " + nested(100_000, ""), "2:*more than 64 levels"},
		"depth by alias":     {"x-a: &a " + nested(40, "") + "\nx-b: " + nested(40, "*a"), "3:46: *more than 64 levels"},
		"nodes":              {"x-many: [" + strings.Repeat("a,", 2_000_000) + "]", "2:*more than 1,000,000 nodes"},
		"nodes by alias":     {bomb, "7:*more than 1,000,000 nodes"},
		"text by alias":      {"x-a: &a " + strings.Repeat("a", 100_000) + "\nx-b: [" + strings.Repeat("*a,", 2000) + "]", "3:*128 MiB"},
		"a chain of extends": {chain, "36:18: *more than 32"},
		"contents":           {dolls, "5:29: a:i2 spawns with 10100 items"},
		"spawns":             {grid(2001, "{name: G, items: {item: gear:acorn, count: 100}}"), "1:1: this area spawns 200100"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectProblems(t, areaA(c.rest), c.want)
		})
	}
	expectProblems(t, areaA("x-deep: "+nested(63, "a")))
}

func TestTheRulesNeedANormalArrow(t *testing.T) {
	t.Parallel()
	_, problems := content.Load(contenttest.Source(t, files{"rules/r.yaml": "arrows: {normal: null}"}))
	if !strings.Contains(problems.Errors().String(), "rules/r.yaml:1:1: the rules need an arrow called normal") {
		t.Errorf("got\n%s", problems)
	}
}
