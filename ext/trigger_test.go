package ext_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"cragwood/ext"
	"cragwood/internal/game/engine"
	"cragwood/internal/model/def"
)

type blessing struct {
	Gift  ext.ItemID `yaml:"gift" short:"true" required:"true"`
	Count int        `yaml:"count" default:"1" min:"1" max:"3"`
}

func temple() ext.Extension {
	const prayers = ext.Saved[int]("temple.prayers")
	return ext.Extension{
		Name: "temple",
		Actions: []ext.Action{
			ext.NewAction("tithe", func(p ext.Player, coin int) error { return p.Pay(-coin, "a tithe") }),
			ext.NewAction("pray", func(p ext.Player, _ struct{}) error {
				*prayers.Of(p)++
				return nil
			}),
			ext.NewAction("bless", func(p ext.Player, b blessing) error {
				p.Tell("You are blessed with %d of %s.", b.Count, b.Gift)
				return nil
			}),
			ext.NewAction("blunder", func(ext.Player, struct{}) error { return errors.New("the bell is cracked") }),
		},
		Facts: []ext.Fact{
			ext.NewFact("prayers", func(p ext.Player, _ struct{}) int { return *prayers.Of(p) }),
			ext.NewFact("holy", func(_ ext.Player, item ext.ItemID) bool { return item == "pit:tin" }),
			ext.NewFact("half", func(_ ext.Player, n float64) float64 { return n / 2 }),
		},
	}
}

const descend = "player ann ranger\nann> down\n"

func TestActionsAndFactsWorkWhereverTheEnginesDo(t *testing.T) {
	t.Parallel()
	files := pit(`npcs: "inn:nun"
    triggers:
      - {on: verb, verb: kneel, do: [pray: true, bless: tin]}
      - {on: verb, verb: ring, if: 'prayers == 2 and holy("tin") and not holy("gear:rope") and half(-3) == -1.5', do: {tell: Dong.}, else: {tell: Clunk.}}
      - {on: leave, do: [tithe: 100000, tell: Farewell.]}`)
	files["areas/inn.yaml"] = `area: inn
npcs: {nun: {name: a nun, topics: [{about: vows, if: prayers > 0, do: [start: vow, advance: vow]}]}}
quests: {vow: {name: A vow, steps: {goal: Swear., do: [pray: true, bless: {gift: "gear:rope", count: 3}]}}}`
	w := newWorld(t, files, temple())
	w.play(w.start(), descend+`
		ann> ask nun about vows
		ann: nothing to say
		ann> kneel
		ann: You are blessed with 1 of pit:tin.
		ann> ring
		ann: Clunk.
		ann> ask nun about vows
		ann: You are blessed with 3 of gear:rope.
		ann> ring
		ann: Dong.
		ann> up
		ann: You need 100000 coins
		ann! Farewell.
		ann! The square`)
}

func TestArgumentsAreCheckedAtLoad(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]string{
		"do: {bless: tim}":                   `8:39: area pit has no item "tim"; did you mean "tin"?`,
		"do: {bless: {gift: tin, count: 4}}": `8:58: count must be from 1 to 3, not 4`,
		"do: {blses: tin}":                   `8:32: unknown key "blses" in this action; did you mean "bless"?`,
		"do: {pay: 1, tithe: 2}":             `8:40: an action does one thing, but this has pay and tithe; start each with "- "`,
		"do: {pray: true, tithe: 2}":         `8:32: an action does one thing, but this has tithe and pray; start each with "- "`,
		"do: {pray: false}":                  `8:31: this action does nothing`,
		`if: holy("tim"), do: {pay: 1}`:      `8:31: area pit has no item "tim"; did you mean "tin"?`,
		`if: holy, do: {pay: 1}`:             `8:31: holy needs a value in brackets`,
		`if: holy(tin), do: {pay: 1}`:        `8:31: holy takes at most one number, or one name in quotes`,
		`if: half("x"), do: {pay: 1}`:        `8:31: "x" is not a number: half takes digits alone, with no unit`,
		`if: prayers(1), do: {pay: 1}`:       `8:31: prayers takes nothing in brackets`,
		`if: prayrs, do: {pay: 1}`:           `8:31: unknown name "prayrs"; did you mean "prayers"?`,
	} {
		newWorld(t, pit("triggers: {on: enter, "+written+"}"), temple()).expectProblems("areas/pit.yaml:" + want)
	}
}

func TestAnActionAfterAWait(t *testing.T) {
	t.Parallel()
	files := pit("triggers: {on: enter, do: [wait: 5s, bless: {gift: tin, count: 2}, pay: 7]}")
	for _, upset := range []string{"crash", "copyover"} {
		w := newWorld(t, files, temple())
		w.play(w.start(), descend+"wait 3s\n"+upset+"\nuntil ann: You are blessed with 2 of pit:tin.")
	}

	retyped := ext.Extension{Name: "temple", Actions: []ext.Action{ext.NewAction("bless", func(ext.Player, int) error { return nil })}}
	for name, c := range map[string]struct {
		after        []ext.Extension
		paid, faults int
	}{"the extension is away": {nil, 7, 0}, "its type has changed": {[]ext.Extension{retyped}, 0, 1}} {
		w := newWorld(t, files, temple())
		game := w.start()
		w.play(game, descend)
		coin, later := game.World().Residents()[0].Player.Coin(), newWorld(t, pit(""), c.after...)
		game.Engine = engine.New(later.load(), game.Store.Saved(), engine.Options{Extensions: later.set})
		game.Wait(6 * def.Second)
		ann := game.World().Residents()[0].Player
		if ann.Coin()-coin != c.paid || len(game.Faults) != c.faults || len(ann.Profile().Waits) > 0 {
			t.Errorf("%s: Ann gained %d and has the waits %v, with the faults %q", name, ann.Coin()-coin, ann.Profile().Waits, game.Faults)
		}
	}
}

func TestAnActionsErrorIsLoggedAndStopsTheRest(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pit("triggers: {on: verb, verb: ring, do: [blunder: true, tell: Dong.]}"), temple())
	game := w.start()
	w.play(game, descend)
	game.Type("ann", "ring")
	want := []string{`the action "blunder" in trigger 1 of pit:face: the bell is cracked`}
	if read := game.Read("ann"); slices.Contains(read, "Dong.") || !slices.Equal(game.Faults, want) {
		t.Errorf("Ann read %q, with the faults %q", read, game.Faults)
	}
}

func TestActionsSpendTheBudget(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pit(`triggers:
      - {on: enter, do: [`+strings.Repeat("pray: true, ", 1500)+`]}
      - {on: verb, verb: ring, if: prayers > 900 and prayers < 1000, do: {tell: Dong.}}`), temple())
	w.play(w.start(), descend+"ann: going round in circles\nann> ring\nann: Dong.")
}

func TestWithNoPlayerAnActionIsPassedOverAndAFactIsZero(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pit(`npcs: troll
    triggers: {on: death, if: not holy("tin"), do: [blunder: true, echo: Silence.]}`), temple())
	w.play(w.start(), descend+"ann>> slay troll\nann: Silence.")
}

func TestLintTrustsActionsAndFacts(t *testing.T) {
	t.Parallel()
	newWorld(t, pit(`triggers:
      - {on: verb, verb: kneel, if: half(1) < 0, do: [start: dig, bless: tin]}
      - {on: verb, verb: trade, do: [tithe: 9, pay: 5]}
      - {on: verb, verb: beg, if: prayers == 1, do: {pay: 5}}
quests: {dig: {name: Dig, steps: {goal: Dig., get: tin}}}`), temple()).expectProblems("")
}

// The engine's pay and coin stand for an action and a fact that a later release adds, and that its own files use.
func TestAnActionAndAFactOutliveTheEngineTakingTheirNames(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pit(`triggers: {on: enter, if: 'coin("heads") and abs("heads")', do: {pay: respects}}`), ext.Extension{
		Name: "manners",
		Actions: []ext.Action{ext.NewAction("pay", func(p ext.Player, what string) error {
			p.Tell("You pay your %s.", what)
			return nil
		})},
		Facts: []ext.Fact{
			ext.NewFact("coin", func(_ ext.Player, side string) bool { return side == "heads" }),
			ext.NewFact("abs", func(ext.Player, string) bool { return true }),
		},
	})
	w.builtIn("areas/haven.yaml", "{area: haven, rooms: {square: {name: Square, haven: true, triggers: {on: verb, verb: beg, if: coin >= 0, do: {pay: 3}}}}}")
	w.play(w.start(), "player ann ranger\nann> beg\nann: 3 coins\nann> down\nann: You pay your respects.")
}
