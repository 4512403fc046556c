package randomplay

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough/walktest"
)

// TestRandomPlayInRandomWorlds looks for what only an odd layout, or an odd change to one, brings out.
func TestRandomPlayInRandomWorlds(t *testing.T) {
	t.Parallel()
	files := walktest.SharedFiles(t, "testdata")
	playSeeds(t, func(t *testing.T, seed uint64) (worlds []*def.Content) {
		t.Helper()
		ty := newTypist(seed)
		for tries := 1; len(worlds) < 3; tries++ {
			changed := maps.Clone(files)
			changed["areas/haven.yaml"] = strings.Replace(files["areas/haven.yaml"], `exits: {north: "moor:heath", east: "pit:floor"}`,
				`exits: {north: {to: "maze:r0", one_way: true}, east: {to: "maze:r1", one_way: true}, west: {to: "pit:floor", one_way: true}}`, 1)
			changed["areas/maze.yaml"], changed["rules/odd.yaml"] = ty.maze(), ty.oddRules()
			world, problems := content.Load(contenttest.Source(t, changed))
			if world != nil {
				worlds = append(worlds, world)
			} else if tries > 30 {
				t.Fatal(problems.Err())
			}
		}
		return worlds
	})
}

const mazeRooms = 5

// some joins each of the choices that a throw of one in n keeps.
func (ty *typist) some(n int, choices ...string) string {
	var kept []string
	for _, choice := range choices {
		if ty.oneIn(n) {
			kept = append(kept, choice)
		}
	}
	return strings.Join(kept, ", ")
}

// maze is an area whose ids are always the same, and whose definitions never are.
func (ty *typist) maze() string {
	area := fmt.Sprintf("area: maze\npvp: %t\nrooms:\n", !ty.oneIn(3))
	for n := range mazeRooms {
		area += fmt.Sprintf("  r%d: {name: Room %[1]d, %s}\n", n, ty.room())
	}
	area += "npcs:\n"
	for _, name := range []string{"imp", "troll"} {
		area += fmt.Sprintf("  %s: {name: an odd %[1]s, behaviour: %s, respawn: %s, stats: {health: %s}, %s}\n", name,
			ty.oneOf(def.Passive.Choices()...), ty.oneOf("0s", "5s"), ty.oneOf("1", "40", "300"), ty.some(3,
				"pack: true", "wander: 3", "flee_at: 90", "carapace: true", "damage: 9d9", "coin: 1d9", "loot: [orb, rod]", "limit: 1",
				"skills: {rock: 70, tree: 20, rope: 90}", "kit: [gear:bow, gear:"+ty.oneOf("fire", "blinding", "sap-steal")+"-quiver]",
				"abilities: [{name: blast, cooldown: 2s, damage: 5d9, "+ty.some(2, "aim: room", "windup: 1s", "range: 2", "drain: 50")+"}]",
				"triggers: ["+ty.trigger("enter", "leave", "say", "give", "death", "timer")+"]"))
	}
	area += "items:\n"
	for _, name := range []string{"orb", "rod"} {
		area += fmt.Sprintf("  %s: {name: %q, value: 9, %s}\n", name, ty.oddName(name), ty.oneOf(
			"weight: 20", "fixed: true", "fixed: true, container: 20", "container: {items: [gear:chalk]}", "use: {health: 5}", "anchor: rope", "anchor: piton",
			"bomb: {damage: 20d9, ignites: 100}", "trap: {damage: 20d9}", "slot: belt, quickslots: 5", "slot: hat, stats: {health: -500, sap: 99}",
			"slot: quiver, arrows: sap-steal, capacity: 3", "slot: weapon, damage: 30d9", "triggers: ["+ty.trigger("get", "use", "enter")+"]"))
	}
	return area
}

// oddName has words in it that mean something to the parser.
func (ty *typist) oddName(noun string) string {
	return ty.oneOf("an odd ", "the second ", "3 ", "an all-seeing ", "Ann's ") + noun +
		ty.oneOf("", " to keep", " from the north", " in a box", " of coins", " no. 2", " (cracked)")
}

func (ty *typist) someRoom() string { return fmt.Sprint("r", ty.IntN(mazeRooms)) }

func (ty *typist) room() string {
	var exits []string
	for _, way := range []string{"north", "northeast", "east", "south", "up", "down"} {
		if ty.oneIn(2) {
			climb := "climb: " + ty.oneOf(def.Rock.Choices()...) + ", difficulty: " + ty.oneOf("20", "300") + ", height: " + ty.oneOf("3", "90")
			exits = append(exits, fmt.Sprintf("%s: {to: %s, one_way: true, %s}", way, ty.someRoom(), ty.oneOf("", "", climb, climb, "door: hatch", "hidden: true")))
		}
	}
	return fmt.Sprintf("ground: %s, exits: {%s}, npcs: [%s], items: [%s], %s", ty.oneOf("grass", "grass", "wood", "water"), strings.Join(exits, ", "),
		ty.some(4, "imp", "troll", "moor:wolf", "haven:pedlar"), ty.some(3, "{item: orb, respawn: 3s}", "{item: rod, respawn: 3s}", "gear:rope", "gear:piton"),
		ty.oneOf("", "", "haven: true", "bank: true", "cling: true, fall_to: "+ty.someRoom(), "cling: true, fall_to: \"haven:square\"",
			"triggers: ["+ty.trigger("enter", "leave", "say", "timer")+"]"))
}

func (ty *typist) trigger(cues ...string) string {
	cue := ty.oneOf(cues...)
	if cue == "timer" {
		cue += ", every: 3s"
	}
	actions := make([]string, 1+ty.IntN(3))
	for i := range actions {
		actions[i] = "{" + ty.oneOf("move: "+ty.someRoom(), "spawn: imp", "place: orb", "give: rod", "take: orb", "take: rod", "effect: poison",
			"wait: 1s", "set: mark", `echo: "{actor} [blink]."`) + "}"
	}
	return "{on: " + cue + ", do: [" + strings.Join(actions, ", ") + "]}"
}

// oddRules take a few of the rules to their ends.
func (ty *typist) oddRules() string {
	return fmt.Sprintf("world: {%s}\nloot: {%s}\nmonsters: {%s}\n",
		ty.some(4, "equip_anywhere: true", "heat: 0s", "link_dead: 1s", "door_reset: 1s", "locker: 1"),
		ty.some(4, "credit: 0.1s", "corpse: 0.1s", "player_corpse: 1s", "corpses: 1", "litter: 1s", "litter_cap: 1", "pack: 2"),
		ty.some(4, "reaction: 0.1s", "chase: 0", "grudge: 0s", "wander: 0.1s", "summoned: 1s"))
}
