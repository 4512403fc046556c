package combat_test

import (
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

const ring = `area: ring
name: The ring
pvp: true
rooms:
  floor: {name: The floor}
npcs:
  wolf: {name: a wolf, pack: true, damage: 2d6, stats: {health: 30}, skills: {unarmed: 22, tactics: 22}}
  bear: {name: a bear, damage: 3d6+2, stats: {health: 130}, skills: {unarmed: 22, tactics: 22}}
  fencer: {name: a fencer, damage: 3d6+2, stats: {health: 80}, skills: {unarmed: 22, tactics: 22, parrying: 65}}
  giant: {name: a giant, damage: 3d6+2, stats: {health: 380}, skills: {unarmed: 22, tactics: 22}}
`

// A style is what a player types when they have nothing queued, or "" for nothing.
type style func(me, foe *entity.Creature) string

func swings(me, foe *entity.Creature) string {
	if me.Fight.Stance != entity.Swinging {
		return "kill " + foe.Keywords()[0]
	}
	return ""
}

func guards(me, foe *entity.Creature) string {
	if me.Fight.Stance != entity.Guarding {
		return "parry " + foe.Keywords()[0]
	}
	return ""
}

// weaves asks for the guard after each swing, and for a swing as soon as it has the guard.
func weaves(me, foe *entity.Creature) string {
	if me.Fight.Stance == entity.Swinging {
		return guards(me, foe)
	}
	return swings(me, foe)
}

func flanks(me, foe *entity.Creature) string {
	if !me.Fight.Flanking && foe.Fight.Stance == entity.Swinging && foe.Fight.Foe != me.ID {
		return "flank " + foe.Keywords()[0]
	}
	return swings(me, foe)
}

// contest is a fight of fighters against monsters or, with none, of two fighters against each other.
type contest struct {
	styles   []style
	monsters []def.NPCID
}

// won is the percentage of fights after which the first fighter is alive.
func (c contest) won(t *testing.T) int {
	t.Helper()
	const fights = 200
	defs, wins := walktest.Load(t, walktest.Files{"areas/ring.yaml": ring}), 0
	for seed := range uint64(fights) {
		if c.play(walkthrough.NewGame(defs, seed), seed%2 == 0) {
			wins++
		}
	}
	return 100 * wins / fights
}

func (c contest) play(game *walkthrough.Game, firstIsSlow bool) (won bool) {
	w := game.World()
	floor := w.Room("ring:floor")
	var fighters []*entity.Creature
	for _, name := range []string{"ann", "bob"}[:len(c.styles)] {
		fighter := game.Create(name, "fighter")
		fighter.Place(floor)
		fighters = append(fighters, fighter)
	}
	for _, id := range c.monsters {
		w.NewNPC(w.Defs.NPCs[id], floor)
	}
	if len(c.monsters) == 0 && firstIsSlow {
		fighters[0].Recover(def.Second)
	} else if len(fighters) > 1 {
		fighters[1].Recover(def.Second)
	}
	if len(c.monsters) > 0 {
		game.Type("ann", "kill "+floor.NPCs[0].Keywords()[0])
	}
	for ; fighters[0].Room == floor && w.Now < 5*def.Minute; game.Wait(def.Tick) {
		if len(floor.NPCs) == 0 && (len(c.monsters) > 0 || len(floor.Creatures) == 1) {
			return true
		}
		for i, me := range fighters {
			foe := fighters[len(fighters)-1-i]
			if len(floor.NPCs) > 0 {
				foe = floor.NPCs[0]
			}
			if line := c.styles[i](me, foe); line != "" && me.Room == floor && len(me.Player.Queue) == 0 {
				game.Type(me.Name, line)
			}
		}
	}
	return false
}

func TestParryBetweenSwingsGainsNothing(t *testing.T) {
	t.Parallel()
	for name, tried := range map[string]style{"weaving": weaves, "guarding": guards} {
		won := contest{styles: []style{tried, swings}}.won(t)
		t.Logf("%s wins %d%%", name, won)
		if won < 25 || won > 55 {
			t.Errorf("%s wins %d%% of duels against plain swings; want 25%% to 55%%", name, won)
		}
	}
}

func TestEachTacticIsBestSomewhere(t *testing.T) {
	t.Parallel()
	pack, bear, giant := []def.NPCID{"ring:wolf", "ring:wolf", "ring:wolf", "ring:wolf"}, []def.NPCID{"ring:bear"}, []def.NPCID{"ring:giant"}
	for _, tt := range []struct {
		name          string
		monsters      []def.NPCID
		better, worse []style
	}{
		{"guard against a pack", pack, []style{guards}, []style{swings}},
		{"guard against one who parries well", []def.NPCID{"ring:fencer"}, []style{guards}, []style{swings}},
		{"swings against one beast", bear, []style{swings}, []style{guards}},
		{"flank beside a friend", giant, []style{swings, flanks}, []style{swings, swings}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			better, worse := contest{tt.better, tt.monsters}.won(t), contest{tt.worse, tt.monsters}.won(t)
			t.Logf("%d%% against %d%%", better, worse)
			if better < worse+15 {
				t.Errorf("it wins %d%%, and the other way %d%%; want a lead of 15", better, worse)
			}
		})
	}
}
