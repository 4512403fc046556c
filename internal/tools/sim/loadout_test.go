package sim_test

import (
	"slices"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestTheBestSetFitsTheMonsterAndItsGround(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, map[string]string{
		"rules/zz.yaml": "world: {readied: 1}\nturn_off: [feint, rescue, wall, cascade, topple, aim, pin, overwatch, ropeshot, volley, lob]\n",
		"areas/crag.yaml": `area: crag
rooms:
  brink: {name: Brink, npcs: [ogre], exits: {down: {to: den, climb: rock, difficulty: 400, height: 80}}}
  den: {name: Den, npcs: [{npc: rat, count: 5}]}
npcs:
  ogre: {name: an ogre, damage: 4, coin: 10, stats: {health: 150}, skills: {unarmed: 30}}
  rat: {name: a rat, pack: true, damage: 1, coin: 10, stats: {health: 40}, skills: {unarmed: 30}}
`})
	search := sim.Loadouts{Class: "fighter", Heroes: 1, Only: []def.NPCID{"crag:ogre", "crag:rat"}}
	found, rivals, err := search.Run(t.Context(), defs, 8, 1)
	if err != nil || len(found) != 2 {
		t.Fatalf("%v, %v", found, err)
	}
	for i, want := range []def.TechniqueID{"shove", "sweep"} {
		if f := found[i]; !slices.Equal(f.Best, sim.Loadout{want}) || f.Worth[want] < 10 {
			t.Errorf("want %s to be clearly the best, but found %+v", want, f)
		}
	}
	if len(rivals) != 2 || rivals[0].Best != 50 || rivals[1].Best != 50 {
		t.Errorf("each set should be best against one of the two: %+v", rivals)
	}
}
