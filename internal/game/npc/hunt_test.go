package npc_test

import (
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

// One monster can turn on another whose fire has burnt it.
func TestAMonsterCanKillAnotherFromAfar(t *testing.T) {
	t.Parallel()
	game := walkthrough.NewGame(walktest.Load(t, walktest.Files{"areas/moor.yaml": `area: moor
rooms:
  tor: {name: Tor, npcs: hag, exits: {east: bog}}
  bog: {name: Bog, npcs: toad}
npcs:
  hag: {name: a hag, abilities: [{name: curse, range: 1, damage: 500}]}
  toad: {name: a toad, behaviour: passive}
`}), 1)
	w := game.World()
	hag, toad := w.Room("moor:tor").NPCs[0], w.Room("moor:bog").NPCs[0]
	hag.AddEffect("entangled", 0) // so that she cannot walk over
	w.Raise(entity.Attacked{By: toad, Victim: hag})
	game.Wait(6 * def.Second)
	if toad.Room != nil || hag.Mind.Target != 0 {
		t.Errorf("the toad has %d health, and the hag hunts %d", toad.Health(), hag.Mind.Target)
	}
}
