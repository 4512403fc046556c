package ext_test

import (
	"fmt"
	"testing"

	"cragwood/ext"
)

const meadow = `area: meadow
rooms:
  gate: {name: The gate, exits: {west: "haven:square", north: near}, npcs: ox}
  near: {name: The near field, ground: grass, exits: {north: far}}
  far: {name: The far field, ground: grass}
npcs:
  ox:
    name: an ox
    behaviour: defensive
    damage: 1d1
    stats: {health: 200}
    triggers: {on: say, do: [{in: near, do: [ignite: true]}]}
triggers:
  - {on: verb, verb: pray, do: [{in: near, do: [ignite: true]}]}
`

func TestSlainComesOnceWithEveryPart(t *testing.T) {
	t.Parallel()
	var heard []string
	w := newWorld(t, map[string]string{"areas/meadow.yaml": meadow}, ext.Extension{Name: "tally", Hooks: []ext.Hook{ext.On(func(e ext.Slain) {
		earners, whole := map[string]bool{}, 0.0
		for _, part := range e.Parts {
			earners[part.Player.Name()], whole = part.Earned, whole+part.Share
		}
		heard = append(heard, fmt.Sprintf("%s %v %.2f", e.NPC.ID(), earners, whole))
	})}})
	w.play(w.start(), `player ann fighter
player bob fighter
player cat fighter
ann> east
bob> east
cat> east
ann> kill ox
bob> kill ox
until cat: is dead
# A death in which no player has a part is not one.
cat>> load meadow:ox
cat>> slay ox
`)
	if got, want := fmt.Sprint(heard), "[meadow:ox map[Ann:true Bob:true] 1.00]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestIgnitedFollowsAPlayersFireOnceForEachRoom(t *testing.T) {
	t.Parallel()
	const spreads = "[Ann meadow:near Ann meadow:far]"
	for name, tt := range map[string]struct{ script, want string }{
		"as it spreads":         {"ann> shoot fire north 1", spreads},
		"when they have left":   {"ann> shoot fire north 1\nann> west", spreads},
		"from their trigger":    {"ann> pray", spreads},
		"but not from an NPC's": {"ann> say moo\nann> north\nann: is on fire\nann> south", "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var heard []string
			w := newWorld(t, map[string]string{"areas/meadow.yaml": meadow}, ext.Extension{Name: "watch", Hooks: []ext.Hook{ext.On(func(e ext.Ignited) {
				heard = append(heard, e.Player.Name()+" "+string(e.Room.ID()))
			})}})
			w.play(w.start(), "player ann ranger\nann> east\n"+tt.script+"\nwait 2m")
			if got := fmt.Sprint(heard); got != tt.want {
				t.Errorf("got %s, want %s", got, tt.want)
			}
		})
	}
}
