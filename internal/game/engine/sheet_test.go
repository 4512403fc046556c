package engine_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cragwood/commands"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/feature"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

// owned is a game whose owner changes its files. Ann is playing it.
type owned struct {
	*walkthrough.Game
	t *testing.T
}

func newOwned(t *testing.T, files walktest.Files) owned {
	t.Helper()
	g := owned{walkthrough.NewGame(walktest.Load(t, files), 1), t}
	g.Create("ann", "ranger")
	return g
}

func (g owned) reload(files walktest.Files) {
	g.Step(gameio.Reloaded{Content: walktest.Load(g.t, files)})
}

// answer is what Ann reads after typing a line.
func (g owned) answer(typed string) string {
	g.Read("ann")
	g.Type("ann", typed)
	return strings.Join(g.Read("ann"), "\n")
}

func (g owned) expect(typed, pattern string, want bool) {
	g.t.Helper()
	if got := g.answer(typed); regexp.MustCompile(pattern).MatchString(got) != want {
		g.t.Errorf("%s: matching %q should be %v:\n%s", typed, pattern, want, got)
	}
}

func TestTheSheetSurvivesBeingTakenAway(t *testing.T) {
	t.Parallel()
	with := walktest.Files{
		"rules/own.yaml": "skills: {hacking: {}}\nstats: {luck: {}}\nslots: {ring: {count: 2}}",
		"areas/lab.yaml": "area: lab\nitems: {ring: {name: a ring, slot: ring, stats: {luck: 4, attack: 1}}}",
	}
	without := walktest.Files{"areas/lab.yaml": "area: lab\nitems: {ring: {name: a ring}}", "rules/own.yaml": "turn_off: archery"}
	for name, between := range map[string]func(owned){
		"reload":  func(owned) {},
		"restart": func(g owned) { g.Crash() },
		"copyover": func(g owned) {
			if err := g.Copyover(); err != nil {
				g.t.Fatal(err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newOwned(t, with)
			g.TypeAsAdmin("ann", "load lab:ring;load lab:ring;wear all;setstat me hacking 42;setstat me luck 2")
			sheet := func() string { return g.answer("score;skills;equipment") }
			before := sheet()
			g.expect("score;skills", `(?s)Attack \+2.*Luck 10.*hacking +42`, true)

			g.reload(without)
			between(g)
			g.expect("score;skills;equipment", `(?i)luck|hacking|\bring|bow|quiver|Attack \+[12]`, false)
			g.expect("wear ring", "can't be worn", true)
			g.TypeAsAdmin("ann", "setstat me coin 5;setstat me coin 0") // which writes her row
			between(g)

			g.reload(with)
			between(g)
			if after := sheet(); after != before {
				t.Errorf("she was\n%s\nand is\n%s", before, after)
			}
			walktest.CheckSaved(t, g.Game)
		})
	}
}

// allHelp is every page of help that Ann can find.
func (g owned) allHelp() string {
	pages := []string{g.answer("help"), g.answer("commands"), g.answer("help topics"), g.answer("abilities"), g.answer("settings"), g.answer("score;skills;equipment;top")}
	for _, name := range slices.Sorted(maps.Keys(g.World().Rules.Help)) {
		pages = append(pages, g.answer("help "+name))
	}
	for _, v := range commands.Table(feature.Stock()) {
		if v.Role == def.Player && !g.World().Rules.Off(v.Name) {
			pages = append(pages, g.answer("help "+v.Name))
		}
	}
	return strings.Join(pages, "\n")
}

func TestWhatIsTurnedOffLeavesNoTrace(t *testing.T) {
	t.Parallel()
	for off, trace := range map[string]string{
		"shield": `shield`, "archery": `archery|\bbows?\b|arrow|quiver|shoot|refill|accuracy`,
		"dash, flank, bug, chat": `dash|\$\{|\x00|flank|\bbug\b|\bchat\b`,
	} {
		t.Run(off, func(t *testing.T) {
			t.Parallel()
			g := newOwned(t, nil)
			stock := g.allHelp()
			g.reload(walktest.Files{"rules/own.yaml": "turn_off: [" + off + "]"})
			for _, line := range regexp.MustCompile(`(?im)^.*(`+trace+`).*$`).FindAllString(g.allHelp(), -1) {
				t.Error(line)
			}
			g.reload(nil)
			if g.allHelp() != stock {
				t.Error("help is not as it was")
			}
		})
	}
}

func TestWhatIsTurnedOffCannotBeReached(t *testing.T) {
	t.Parallel()
	g := newOwned(t, walktest.Files{
		"rules/own.yaml": "turn_off: [shield, throw, shoot, inventory, rest, search, smile, snipe]",
		"areas/lab.yaml": `area: lab
rooms:
  lab:
    name: The lab
    description: Dusty. You could ` + "`search`" + ` it, I think. Or ` + "`rest`" + `.
    npcs: [rat]
    triggers: [{on: verb, verb: nap, do: [force: rest, tell: Done.]}, {on: verb, verb: search, do: [tell: A key!]}]
npcs: {rat: {name: a rat}}`,
	})
	g.TypeAsAdmin("ann", "load gear:bomb;goto lab:lab")
	for _, typed := range []string{"shield", "shie", "fire rat", "smile", "snipe rat", "alias x shield", "x"} {
		g.expect(typed, `There is no command|stands for`, true)
	}
	g.expect("sheild", "shield", false)
	g.expect("help search shield", "mention", false)
	g.expect("use bomb", `^You can't do that.$`, true)
	g.expect("drop xyzzy", `^You are not carrying any "xyzzy".$`, true)
	g.expect("nap", `^Done.$`, true)
	g.expect("look", `(?m)You could search it, I think.$`, true)
	g.expect("search", "A key!", true)
}

func TestMistakesInTheSheet(t *testing.T) {
	t.Parallel()
	verbs := interp.Names(commands.Table(feature.Stock()))
	for rules, want := range map[string]string{
		"turn_off: [sheild]": `own.yaml:1:1: there is no verb "sheild" to turn off; did you mean "shield"?`,
		"turn_off: [fire]":   `"fire" is another word for shoot`,
		"questions: {q: {ask: Q, default: x, choices: {y: Y}}}": `own.yaml:1:25: "x" is not one of the choices`,
		"turn_off: [quit]":                                              "quit cannot be turned off: players need it",
		"turn_off: [reload]":                                            "reload cannot be turned off: the staff need it",
		"help: {x: {text: y, needs: shot}}":                             `own.yaml:1:21: there is no verb "shot"`,
		"skills: {sword: null}":                                         "own.yaml:1:10: a stock skill cannot be removed",
		"skills: {not: {}}":                                             `"not" cannot be the id of a skill`,
		"skills: {luck: {}}\nstats: {luck: {}}":                         `own.yaml:2:9: "luck" already means the skill luck`,
		"skills: {hacking: {name: mace}}":                               `"mace" already means the skill mace`,
		"stats: {luck: {min: 2, max: 1}}":                               "max is below min",
		"stats: {health: {hidden: true}}":                               "health cannot be hidden",
		"slots: {weapon: {count: 2}}":                                   "the weapon slot cannot have a count",
		"creatures: {base: {luck: 1}}":                                  `own.yaml:1:20: unknown stat "luck"`,
		"stats: {luck: {}}\nmelee: {hit: 1 / luck}":                     "can divide by zero",
		"stats: {luck: {}}\nmelee: {flee: foe_luck}":                    `unknown name "foe_luck"`,
		"skills: {sword: blade}\nclasses: {mage: {skills: {blade: 1}}}": `files use its id, "sword"`,
	} {
		source := contenttest.Source(t, map[string]string{"rules/own.yaml": rules})
		source.Verbs = verbs
		if _, problems := content.Load(source); problems.Err() == nil || !strings.Contains(problems.Err().Error(), want) {
			t.Errorf("%s: got %v, want %s", rules, problems.Err(), want)
		}
	}
}

func TestAnswersToAnOwnersQuestions(t *testing.T) {
	t.Parallel()
	asked := walktest.Files{
		"rules/own.yaml": `questions:
  race:
    ask: Who?
    default: human
    choices:
      human: {stats: {sap: 1}}
      dwarf: {stats: {health: 10}, skills: {rock: 10}, kit: [gear:crampons], pronoun: she}`,
		"areas/lab.yaml": `area: lab
rooms:
  lab:
    name: The lab
    triggers: [{on: verb, verb: preen, if: choice("race") == "dwarf", do: [echo: '{actor} [comb] {actor.their} {choice("race")} beard.']}]`,
	}
	g := newOwned(t, nil)
	g.reload(asked)
	g.expect("score", `(?s)/51.*Race human`, true)

	g.Step(gameio.Create{Link: 99, Name: "Dis", Class: "ranger", Answers: def.Answers{"race": "dwarf"}})
	g.Crash()
	g.Connect("dis")
	g.TypeAsAdmin("dis", "goto lab:lab")
	g.TypeAsAdmin("ann", "goto lab:lab")
	g.Type("dis", "score;skills rock;equipment;preen")
	if got := strings.Join(g.Read("dis"), "\n"); !regexp.MustCompile(`(?s)110/110.*Race dwarf.*rock +35.*crampons`).MatchString(got) {
		t.Errorf("Dis read:\n%s", got)
	}
	if got := strings.Join(g.Read("ann"), "\n"); !strings.Contains(got, "Dis combs her dwarf beard.") {
		t.Errorf("Ann read:\n%s", got)
	}
}
