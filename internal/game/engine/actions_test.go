package engine_test

import (
	"strings"
	"testing"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/shop"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
	"cragwood/rooms"
)

const guardedYard = `area: yard
rooms:
  gate:
    name: The gate
    exits: {north: road, east: {to: shed, door: {name: hatch}}, west: lane}
    items: [nettle]
    npcs: [clerk, boar]
    triggers:
      - {on: leave, direction: north, do: [{refuse: No road today.}]}
      - {on: verb, verb: [wish], do: [{move: "haven:square"}]}
  road: {name: The road}
  shed: {name: The shed}
  lane: {name: The lane, npcs: [crow]}
npcs:
  clerk: {name: a clerk, behaviour: peaceful, triggers: [{on: give, item: form, do: [{say: Filed.}]}]}
  boar: {name: a boar, damage: 1d1, stats: {health: 9000}}
  crow: {name: a crow, damage: 1d1}
items:
  nettle: {name: a nettle, triggers: [{on: get, do: [{refuse: It stings.}]}]}
  burr: {name: a burr, triggers: [{on: give, do: [{refuse: It clings to you.}]}]}
  form: {name: a form}
  tonic: {name: a tonic, use: {health: 1d2}, triggers: [{on: use, do: [{refuse: The cork is stuck.}]}]}
`

// yard is Ann and Bob at the gate of guardedYard.
type yard struct {
	*walkthrough.Game
	ann, bob *entity.Creature
}

func (y yard) carried(id def.ItemID) *entity.Item { return y.ann.Carried(id)[0] }

func (y yard) walk(way def.Direction) error {
	rooms.Walk(y.ann, y.ann.Room.Exits[way], "leave")
	return nil
}

func TestAnActionHasTheSameRulesForAVerbAndForCode(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, walktest.Files{"areas/yard.yaml": guardedYard})
	fight := func(y yard) {
		y.Type("ann", "kill boar")
		y.Wait(3 * def.Second)
		y.Type("ann", "stop")
		y.Wait(3 * def.Second)
	}
	duel := func(y yard) { y.ann.HavenBarEndsAt = y.World().Now + def.Minute }
	fillFloor := func(y yard) {
		for range defs.Rules.Loot.LitterCap {
			y.ann.NewCoins(1).MoveTo(entity.FloorOf(y.ann.Room))
		}
	}
	teleport := func(y yard) error { rooms.Teleport(y.ann, y.World().Haven()); return nil }

	for _, action := range []struct {
		line, want string
		prepare    func(yard)
		call       func(yard) error
	}{
		{"north", "No road today.", nil, func(y yard) error { return y.walk(def.North) }},
		{"east", "The hatch is closed.", nil, func(y yard) error { return y.walk(def.East) }},
		{"west", "free blow", fight, func(y yard) error { return y.walk(def.West) }},
		{"wish", "No haven will have you", duel, teleport},
		{"recall", "No haven will have you", duel, teleport},
		{"get nettle", "It stings.", nil, func(y yard) error { return gear.Take(y.ann, y.ann.Room.Items[0]) }},
		{"give burr to bob", "It clings to you.", nil, func(y yard) error { return gear.Give(y.ann, y.carried("yard:burr"), y.bob) }},
		{"give form to clerk", "Filed.", nil, func(y yard) error { return gear.Give(y.ann, y.carried("yard:form"), y.ann.Room.NPCs[0]) }},
		{"drop form", "too much lying here", fillFloor, func(y yard) error { return gear.Drop(y.ann, y.carried("yard:form")) }},
		{"use tonic", "The cork is stuck.", nil, func(y yard) error { combat.Consume(y.ann, y.carried("yard:tonic")); return nil }},
		{"deposit form", "There is no bank here.", nil, func(y yard) error { return shop.Store(y.ann, y.carried("yard:form")) }},
		{"kill crow", "not here.", nil, func(y yard) error { return combat.Attack(y.ann, y.World().Room("yard:lane").NPCs[0]) }},
	} {
		for _, caller := range []string{"verb", "code"} {
			t.Run(action.line+"/"+caller, func(t *testing.T) {
				y := yard{Game: walkthrough.NewGame(defs, 1)}
				y.ann, y.bob = y.Create("ann", "ranger"), y.Create("bob", "knight")
				y.TypeAsAdmin("bob", "goto yard:gate")
				y.TypeAsAdmin("ann", "goto yard:gate; load burr; load form; load tonic")
				if action.prepare != nil {
					action.prepare(y)
				}
				y.Read("ann")
				if caller == "verb" {
					y.Type("ann", action.line)
				} else if err := action.call(y); err != nil {
					y.ann.Tell(err.Error())
				}
				y.Wait(def.Tick)
				if read := strings.Join(y.Read("ann"), "\n"); !strings.Contains(read, action.want) {
					t.Errorf("Ann read %q, want %q", read, action.want)
				}
			})
		}
	}
}
