package ext_test

import (
	"testing"

	"cragwood/ext"
)

// beacon is a built-in area that uses the stock feature's key, action and facts.
const beacon = `area: beacon
goal:
  name: the beacon
  about: Bring logs.
  item: log
  unit: log
  room: top
  where: At the top.
  stages: [{name: cold}, {name: warm, needs: 1}, {name: alight, needs: 9}]
  raid:
    defence: the gate
    warning: Pirates!
    withdrawn: They have gone.
    waves: [{news: A boat., raiders: [{npc: pirate, from: top, to: top}]}]
    won: {news: Held.}
    lost: {news: Lost.}
rooms:
  top:
    name: The top
    exits: {west: "haven:square"}
    triggers:
      - on: verb
        verb: stoke
        do: [give: log, goal_gift: 1, {if: goal_stage == 1, then: [tell: It smokes.], else: [tell: It stays cold.]}]
items: {log: {name: a log}}
npcs: {pirate: {name: a pirate}}
`

func TestAStockFeatureGivesWayToAnExtensionWithItsNameOrATermOfIts(t *testing.T) {
	t.Parallel()
	const (
		kept    = "ann: It smokes.\nann> goal\nann: The beacon is warm"
		retired = "ann: It stays cold.\nann> inventory\nann: a log\nann> goal\nann: There is no command"
	)
	raiding := ext.NewFact("goal_raid", func(ext.Player, struct{}) bool { return true })
	for name, tt := range map[string]struct {
		own  ext.Extension
		want string
	}{
		"nothing in common": {ext.Extension{Name: "own"}, kept},
		"a key elsewhere":   {ext.Extension{Name: "own", Keys: []ext.Key{ext.RoomKey[int]("goal")}}, kept},
		"its name":          {ext.Extension{Name: "oak"}, retired},
		"its fact":          {ext.Extension{Name: "own", Facts: []ext.Fact{raiding}}, retired},
		"its action":        {ext.Extension{Name: "own", Actions: []ext.Action{ext.NewAction("goal_gift", func(ext.Player, int) error { return nil })}}, retired},
		"its area key":      {ext.Extension{Name: "own", Keys: []ext.Key{ext.AreaKey[int]("goal")}}, retired},
		"its rule key":      {ext.Extension{Name: "own", Keys: []ext.Key{ext.RuleKey[miningRules]("oak")}}, retired},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, nil, tt.own)
			w.builtIn("areas/beacon.yaml", beacon)
			w.builtIn("rules/zz.yaml", "oak: {roll: 5}\nfriends: {}")
			w.play(w.start(), "player ann ranger\nann> east\nann> stoke\n"+tt.want+"\nann> friends\nann: Your list of friends is empty.")
		})
	}
}
