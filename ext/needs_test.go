package ext_test

import (
	"strings"
	"testing"
	"time"

	"cragwood/ext"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
)

type wish struct {
	If    ext.Condition `yaml:"if" doc:"Who may make it."`
	Do    ext.Actions   `yaml:"do" doc:"What it does."`
	Genie ext.NPCID     `yaml:"genie" doc:"Who comes."`
}

const (
	wishesKey  = ext.AreaKey[[]wish]("wishes")
	wishingKey = ext.RuleKey[struct {
		Stay time.Duration `yaml:"stay" default:"1m" doc:"How long a genie stays."`
	}]("wishing")
)

func wishing() ext.Extension {
	run := func(c *ext.Call) error {
		me := c.Player
		for area, wishes := range wishesKey.All(me.Game()) {
			for _, w := range wishes {
				if me.Meets(w.If) {
					me.Do(area, w.Do)
					me.Room().Spawn(w.Genie, wishingKey.Of(me.Game()).Stay)
					me.Did("wish")
				}
			}
		}
		return nil
	}
	return ext.Extension{
		Name: "wishing", Needs: wishingKey, Keys: []ext.Key{wishesKey, wishingKey},
		Verbs: []ext.Verb{{Name: "wish", Help: "Make one.", Yields: true, Run: run}},
		Hooks: []ext.Hook{
			ext.On(func(e ext.Did) { e.Player.Tell("Deed: %s.", e.Deed) }),
			ext.On(func(e ext.Killed) { e.Player.Tell("Earned %t, share %.1f, in %s.", e.Earned, e.Share, e.Room.ID()) }),
		},
	}
}

const wishingWell = `area: well
rooms:
  side: {name: A well, exits: {west: "haven:square"}}
npcs:
  genie: {name: a genie, stats: {health: 1}}
wishes:
  - {if: not flag("wished"), do: [set: wished, tell: It is granted.], genie: genie}
`

func TestAnAreaKeyHoldsConditionsAndActions(t *testing.T) {
	t.Parallel()
	w := newWorld(t, map[string]string{"areas/well.yaml": wishingWell, "rules/wishing.yaml": "wishing: {}"}, wishing())
	w.play(w.start(), `player ann ranger
ann> east
ann> wish
ann: It is granted.
ann: A genie appears.
ann: Deed: wish.
ann> wish
ann! It is granted.
ann> kill genie
ann: Earned true, share 1.0, in well:side.
`)
}

func TestAnExtensionIsOffWithoutWhatItNeeds(t *testing.T) {
	t.Parallel()
	for name, rules := range map[string]string{"missing": "{}", "null": "wishing: null", "turned off": "wishing: {}\nturn_off: [wishing]"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, map[string]string{"areas/well.yaml": wishingWell, "rules/wishing.yaml": rules}, wishing())
			game := w.start()
			w.play(game, "player ann ranger\nann> wish\nann! granted\nann> scan\nann! Deed")
			if verbs := says(game, "ann", "commands"); strings.Contains(verbs, "wish") {
				t.Errorf("the verb is still listed:\n%s", verbs)
			}
		})
	}
}

func TestAnOptionalAreaGoesWithWhatItNames(t *testing.T) {
	t.Parallel()
	w := newWorld(t, nil, wishing())
	w.builtIn("areas/well.yaml", wishingWell)
	w.builtIn("areas/lamp.yaml", "area: lamp\noptional: true\nitems: {lamp: {name: a lamp}}\nwishes: [genie: \"well:genie\"]")
	w.builtIn("areas/shop.yaml", "area: shop\noptional: true\nnpcs: {thief: {name: a thief, loot: [\"lamp:lamp\"]}}")
	if areas := w.load().Areas; areas["lamp"] == nil || areas["shop"] == nil {
		t.Error("an optional area is left out though it lacks nothing")
	}
	w.source.LeaveOut = []def.AreaID{"well"}
	world, problems := content.Load(w.source)
	if len(problems) > 0 || world.Areas["lamp"] != nil || world.Areas["shop"] != nil {
		t.Errorf("the areas that need the well are not quietly left out: %v", problems)
	}
}
