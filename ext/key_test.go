package ext_test

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"cragwood/ext"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

type seam struct {
	Ore   ext.ItemID    `yaml:"ore" short:"true" required:"true" doc:"What it yields."`
	Depth int           `yaml:"depth" default:"2" min:"1" max:"9"`
	Rest  time.Duration `yaml:"rest" default:"30s" max:"3600"`
	Rock  rock          `yaml:"rock" default:"slate"`
	Guard []ext.NPCID   `yaml:"guard"`
	To    ext.RoomID    `yaml:"to"`
}

func (s seam) Check() error {
	if s.Rock == "chalk" && s.Depth > 3 {
		return errors.New("chalk is never deeper than 3")
	}
	return nil
}

type rock string

func (rock) Choices() []string { return []string{"slate", "chalk"} }

type miningRules struct {
	Swings int           `yaml:"swings" default:"3" min:"1"`
	Rest   time.Duration `yaml:"rest" default:"2s"`
}

// Check has a fault, which a builder can reach.
func (r *miningRules) Check() error {
	if r.Swings == 13 {
		panic("unlucky")
	}
	return nil
}

const (
	seamKey   = ext.RoomKey[seam]("seam")
	pickKey   = ext.ItemKey[float64]("pick")
	minerKey  = ext.NPCKey[struct{}]("miner")
	miningKey = ext.RuleKey[miningRules]("mining")
)

func mining() ext.Extension {
	survey := func(c *ext.Call) error {
		s, ok := seamKey.Of(c.Player.Room())
		c.Player.Tell("Seam %v %v, rules %v.", ok, s, miningKey.Of(c.Player.Game()))
		return nil
	}
	return ext.Extension{
		Name: "mining", Keys: []ext.Key{seamKey, pickKey, minerKey, miningKey},
		Verbs: []ext.Verb{{Name: "survey", Help: "Look for ore.", Run: survey}},
	}
}

// world is a small world's files, with the extensions that read them.
type world struct {
	*testing.T
	set    *plugin.Set
	source content.Source
}

func newWorld(t *testing.T, files map[string]string, extensions ...ext.Extension) world {
	t.Helper()
	set := compiled(t, extensions...)
	source := contenttest.Source(t, files)
	source.Vocabulary = set.Vocabulary
	return world{t, set, source}
}

func (w world) builtIn(path, yaml string) {
	w.source.Stock.(fstest.MapFS)[path] = &fstest.MapFile{Data: []byte(yaml)}
}

func (w world) load() *def.Content {
	w.Helper()
	defs, problems := content.Load(w.source)
	if defs == nil {
		w.Fatal(problems)
	}
	return defs
}

func (w world) start() *walkthrough.Game { return walkthrough.NewGameWith(w.load(), w.set, 1) }

func (w world) play(game *walkthrough.Game, source string) {
	w.Helper()
	script, err := walkthrough.Parse("script", source)
	if err != nil {
		w.Fatal(err)
	}
	if err := script.Play(game, io.Discard); err != nil {
		w.Fatal(err)
	}
	walktest.CheckSaved(w, game)
}

func (w world) expectProblems(want string) {
	w.Helper()
	if _, problems := lint.Load(w.source); problems.String() != want {
		w.Errorf("got\n%s\nwant\n%s", problems, want)
	}
}

func pit(rest string) map[string]string {
	return map[string]string{"areas/pit.yaml": `area: pit
items: {tin: {name: some tin}}
npcs: {troll: {name: a troll}}
rooms:
  face:
    name: The face
    exits: {up: "haven:square"}
    ` + rest}
}

func TestKeysAreReadLikeTheEngines(t *testing.T) {
	t.Parallel()
	files := pit(`seam: {ore: tin, guard: troll, rest: 1m}
  deep: {extends: face, seam: {Depth: 7, to: face}}
  spent: {extends: face, seam: null}
  short: {name: Short, seam: "gear:rope"}
grids: {field: {map: "x", legend: {x: {extends: face}}}}`)
	files["areas/far.yaml"] = `{area: far, rooms: {copy: {extends: "pit:face"}}}`
	defs := newWorld(t, files, mining()).load()
	face := &seam{Ore: "pit:tin", Depth: 2, Rest: time.Minute, Rock: "slate", Guard: []ext.NPCID{"pit:troll"}}
	deep := *face
	deep.Depth, deep.To = 7, "pit:face"
	for room, want := range map[def.RoomID]any{
		"pit:face": face, "far:copy": face, "pit:field-1-1": face, "pit:deep": &deep, "pit:spent": nil, "haven:square": nil,
		"pit:short": &seam{Ore: "gear:rope", Depth: 2, Rest: 30 * time.Second, Rock: "slate"},
	} {
		if got := defs.Rooms[room].Extra["seam"]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s has %+v, want %+v", room, got, want)
		}
	}
}

func TestABadValueIsReportedWhereItIs(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]string{
		"saem: tin":                               `8:5: unknown key "saem" in this room; did you mean "seam"?`,
		"seam: {ore: tin, dpeth: 1}":              `8:22: unknown key "dpeth" in this seam; did you mean "depth"?`,
		"depth: 3":                                `8:5: unknown key "depth" in this room; it belongs under "seam"`,
		"seam: {depth: 1}":                        `8:5: "ore" is missing from this seam`,
		"seam: tim":                               `8:11: area pit has no item "tim"; did you mean "tin"?`,
		"seam: {ore: tin, depth: 10}":             `8:29: depth must be from 1 to 9, not 10`,
		"seam: {ore: tin, rest: 2h}":              `8:28: rest must be at most 3600s, not 2h`,
		"seam: {ore: tin, rock: cheese}":          `8:28: unknown rock "cheese"; use slate or chalk`,
		"seam: {ore: tin, rock: chalk, depth: 4}": `8:5: chalk is never deeper than 3`,
	} {
		newWorld(t, pit(written), mining()).expectProblems("areas/pit.yaml:" + want)
	}
	for written, want := range map[string]string{
		"mining: {swings: 0}":  "1:18: swings must be at least 1, not 0",
		"mining: {swings: 13}": "1:1: the Check method of ext_test.miningRules failed: unlucky",
	} {
		newWorld(t, map[string]string{"rules/own.yaml": written}, mining()).expectProblems("rules/own.yaml:" + want)
	}
	newWorld(t, map[string]string{"areas/a.yaml": "{area: a, npcs: {b: {name: B, miner: 7}}}"}, mining()).
		expectProblems(`areas/a.yaml:1:38: this takes true or false, not "7"`)
}

func TestAKeyIsUnknownWithoutItsExtension(t *testing.T) {
	t.Parallel()
	_, problems := content.Load(newWorld(t, pit("seam: tin")).source)
	got := problems.String()
	if !strings.HasPrefix(got, `areas/pit.yaml:8:5: unknown key "seam"`) || !strings.HasSuffix(got, "needs a program that has the extension") {
		t.Error(got)
	}
}

func TestAReloadChangesTheValues(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pit("seam: tin"), mining())
	game := w.start()
	w.play(game, "player ann ranger\nann> survey\nann: Seam false\nann> down\nann> survey\nann: Seam true {pit:tin 2 30s slate [] }, rules {3 2s}.")
	withRules := pit("seam: {ore: tin, depth: 5}")
	withRules["rules/own.yaml"] = "mining: {swings: 4}"
	for _, c := range []struct {
		files        map[string]string
		report, read string
	}{
		{pit("seam: {ore: tin, depth: 2}"), content.NoChanges, "{pit:tin 2 30s"},
		{pit("seam: {ore: tin, depth: 5}"), "Area pit: changed room face.", "{pit:tin 5 30s"},
		{withRules, "Rules: changed mining.", "rules {4 2s}"},
	} {
		live, fresh := game.World().Defs, newWorld(t, c.files, mining()).load()
		if got := content.Changes(live, fresh); got != c.report {
			t.Errorf("the report is %q, want %q", got, c.report)
		}
		game.Step(gameio.Reloaded{Content: content.Reuse(live, fresh)})
		game.Type("ann", "survey")
		if read := strings.Join(game.Read("ann"), "\n"); !strings.Contains(read, c.read) {
			t.Errorf("Ann read %q, want %q", read, c.read)
		}
	}
}

func TestHelpCanQuoteARuleKey(t *testing.T) {
	t.Parallel()
	got, _ := newWorld(t, nil, mining()).load().Rules.Quote("Take ${mining.swings swing} and rest ${mining.rest}. ${mining}")
	if want := "Take 3 swings and rest 2 seconds. ${mining}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatAKeyNamesIsWithinReach(t *testing.T) {
	t.Parallel()
	const rest = `
    triggers: {on: enter, do: {start: dig}}
  pocket: {name: A pocket}
quests: {dig: {name: Dig, steps: [{goal: Dig., get: tin}, {goal: Fight., kill: troll}, {goal: Fall., visit: pocket}]}}`
	newWorld(t, pit("seam: {ore: tin, guard: troll, to: pocket}"+rest), mining()).expectProblems("")
	if _, problems := lint.Load(newWorld(t, pit(rest), mining()).source); !strings.Contains(problems.String(), "no way to get pit:tin") {
		t.Errorf("with no seam, the problems are %s", problems)
	}
}

// The engine's haven and dash stand for keys that a later release adds, and that its own files use.
func TestAKeyOutlivesTheEngineTakingItsName(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"areas/bay.yaml": `{area: bay, rooms: {quay: {extends: "haven:square", haven: 12}, cliff: {name: Cliff, cling: true, haven: 1}}}`,
		"rules/own.yaml": "dash: {swings: 5}\nclasses: null",
	}
	w := newWorld(t, files, ext.Extension{Name: "ports", Keys: []ext.Key{
		ext.RoomKey[int]("haven"), ext.RuleKey[miningRules]("dash"), ext.RuleKey[miningRules]("classes"),
	}})
	w.builtIn("areas/port.yaml", "{area: port, rooms: {pier: {name: Pier, haven: 3}}}")
	w.source.ShippedBy = map[string]string{"areas/port.yaml": "ports"}
	defs := w.load()
	for id, want := range map[def.RoomID]struct {
		haven bool
		extra any
	}{"haven:square": {true, nil}, "bay:quay": {true, new(12)}, "bay:cliff": {false, new(1)}, "port:pier": {false, new(3)}} {
		if room := defs.Rooms[id]; room.Haven != want.haven || !reflect.DeepEqual(room.Extra["haven"], want.extra) {
			t.Errorf("%s has %v and %v", id, room.Haven, room.Extra)
		}
	}
	stock := newWorld(t, nil).load().Rules
	if rules := defs.Rules; rules.Dash != stock.Dash || len(rules.Classes) != len(stock.Classes) || rules.Extra["dash"].(*miningRules).Swings != 5 {
		t.Errorf("the rules have %v, %v and %v", rules.Dash, rules.Classes, rules.Extra)
	}
}

func TestAKeyThatIsNotListedIsLoud(t *testing.T) {
	t.Parallel()
	e := mining()
	e.Keys = nil
	script, _ := walkthrough.Parse("script", "player ann ranger\nann> survey")
	if err := script.Play(newWorld(t, nil, e).start(), io.Discard); err == nil || !strings.Contains(err.Error(), `no extension lists the room key "seam"`) {
		t.Error(err)
	}
}

func TestAFaultyTermIsReportedAtStart(t *testing.T) {
	t.Parallel()
	type (
		untagged struct{ Depth int }
		optioned struct {
			Depth int `yaml:"depth,omitempty"`
		}
		unbounded struct {
			Depth int `yaml:"depth" min:"low"`
		}
	)
	key := func(k ext.Key) ext.Extension { return ext.Extension{Keys: []ext.Key{k}} }
	fact := func(f ext.Fact) ext.Extension { return ext.Extension{Facts: []ext.Fact{f}} }
	for want, e := range map[string]ext.Extension{
		`the room key "seam": the extension "mining" has it already`: key(ext.RoomKey[int]("seam")),
		`the fact "prayers": the extension "temple" has it already`:  {Facts: temple().Facts},
		`the action "tithe": the extension "temple" has it already`:  {Actions: temple().Actions},
		"lower-case letters, digits and underscores":                 key(ext.RoomKey[int]("mining.seam")),
		"no definition can do without":                               key(ext.ItemKey[int]("name")),
		"no way to write uint8":                                      key(ext.RoomKey[[]byte]("k")),
		"cannot be a pointer":                                        key(ext.RoomKey[*seam]("k")),
		"must be a struct":                                           key(ext.RuleKey[int]("k")),
		"untagged.Depth has no yaml tag":                             key(ext.RoomKey[[]untagged]("k")),
		"the yaml tag of ext_test.optioned.Depth":                    key(ext.RoomKey[optioned]("k")),
		`the bound "low" is not a number`:                            key(ext.RoomKey[unbounded]("k")),
		"make it with NewAction":                                     {Actions: []ext.Action{{}}},
		"for their own syntax":                                       fact(ext.NewFact("not", func(ext.Player, int) bool { return true })),
		"its argument must be":                                       fact(ext.NewFact("f", func(ext.Player, seam) bool { return true })),
	} {
		e.Name = "other"
		if _, err := ext.Compile(mining(), temple(), e); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
