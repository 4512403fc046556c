package ext_test

import (
	"strings"
	"testing"
	"time"

	"cragwood/ext"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

const fen = `area: fen
rooms:
  edge: {name: The edge, exits: {west: "haven:square"}}
npcs:
  troll: {name: a troll, stats: {health: 80, defense: 5}, skills: {unarmed: 30, tactics: 20, rock: 60}}
`

func summoning(id ext.NPCID, variant ext.Variant) ext.Extension {
	return oneVerb("summon", func(c *ext.Call) error {
		if _, ok := c.Player.Room().SpawnVariant(id, time.Minute, variant); !ok {
			return ext.Refuse("Nothing comes.")
		}
		return nil
	})
}

func TestAVariantDiffersFromItsKindThroughAReloadAndACopyover(t *testing.T) {
	t.Parallel()
	type traits struct {
		unarmed, tactics, rock float64
		health, defense        int
	}
	for name, tt := range map[string]struct {
		variant ext.Variant
		want    traits
	}{
		"the zero value":              {ext.Variant{}, traits{30, 20, 60, 80, 5}},
		"skill goes by how it fights": {ext.Variant{Skill: 50}, traits{50, 40, 80, 80, 5}},
		"skill never lowers":          {ext.Variant{Skill: 10}, traits{30, 20, 60, 80, 5}},
		"shift follows skill":         {ext.Variant{Skill: 50, Shift: 30}, traits{80, 70, 100, 80, 5}},
		"health follows stats":        {ext.Variant{Health: 50, Stats: ext.Stats{"health": 20, "defense": 10}}, traits{30, 20, 60, 150, 15}},
		"it is never born dead":       {ext.Variant{Health: -200}, traits{30, 20, 60, 1, 5}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, map[string]string{"areas/fen.yaml": fen}, summoning("fen:troll", tt.variant))
			game := w.start()
			check := func(when string) {
				t.Helper()
				c := game.World().NPCs()[0]
				got := traits{c.Skill(def.Unarmed), c.Skill(def.Tactics), c.Skill(def.RockClimbing), c.Stat(def.Health), c.Stat(def.Defense)}
				if got != tt.want || c.Health() != tt.want.health {
					t.Errorf("%s it has %+v and %d health, want %+v", when, got, c.Health(), tt.want)
				}
			}
			w.play(game, "player ann ranger\nann> east\nann> summon")
			check("at first")
			renamed := newWorld(t, map[string]string{"areas/fen.yaml": strings.Replace(fen, "a troll", "a fen troll", 1)}).load()
			game.Step(gameio.Reloaded{Content: content.Reuse(game.World().Defs, renamed)})
			check("after a reload")
			w.play(game, "copyover")
			check("after a copyover")
		})
	}
}

func TestAVariantHasItsNameAndShellUntilItGoes(t *testing.T) {
	t.Parallel()
	w := newWorld(t, map[string]string{"areas/fen.yaml": fen}, summoning("fen:troll", ext.Variant{Name: "Old Grum", Carapace: true}))
	w.play(w.start(), `player ann ranger
ann> east
ann> summon
ann: Old Grum the troll appears.
copyover
ann> consider grum
ann: piercing
wait 2m
ann> look
ann! troll
`)
}

func TestThereIsNoVariantOfNoKind(t *testing.T) {
	t.Parallel()
	playWith(t, "player ann ranger\nann> summon\nann: Nothing comes.", summoning("fen:dragon", ext.Variant{Name: "Old Grum"}))
}
