package cragwood_test

import (
	"testing"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
)

// showcase plays the place where a technique should pay, with some readied.
type showcase func(world *def.Content, readied ...def.TechniqueID) (sim.Report, error)

// fightAt is a fight with a pack where it lives, begun two rooms away.
func fightAt(class def.ClassID, level int, monster def.NPCID, pack int, changes ...func(*sim.Fight)) showcase {
	return func(world *def.Content, readied ...def.TechniqueID) (sim.Report, error) {
		hero := sim.Fighter{Character: sim.Character{Class: class, Level: level, Techniques: readied}}
		fight := sim.Fight{Hero: hero, NPC: monster, Heroes: 1, Foes: pack, Distance: 2, AtHome: true}
		for _, change := range changes {
			change(&fight)
		}
		return fight.Run(world, 64, 1)
	}
}

func climbAt(level int, climb sim.Climb, kit ...def.ItemID) showcase {
	return func(world *def.Content, readied ...def.TechniqueID) (sim.Report, error) {
		climb.Climber = sim.Character{Class: "ranger", Level: level, Kit: kit, Techniques: readied}
		return climb.Run(world, 200, 1)
	}
}

// These are short runs of the places under "What each is worth" in docs/techniques.md.
func TestEachTechniquePaysSomewhere(t *testing.T) {
	t.Parallel()
	const whitewash, lastWord = "cliffs:whitewash-foot", "cliffs:last-word-foot"
	twoUp := []def.Direction{def.Up, def.Up}
	atHand := func(f *sim.Fight) { f.Distance, f.AtHome = 0, false }
	showcases := map[def.TechniqueID]showcase{
		"aim":       fightAt("fighter", 50, "downs:salamander", 1),
		"cascade":   fightAt("fighter", 50, "downs:salamander", 1),
		"feint":     fightAt("fighter", 45, "downs:mantis", 1),
		"lob":       fightAt("fighter", 55, "cliffs:lookout", 1),
		"overwatch": fightAt("fighter", 62, "downs:pikeman", 5),
		"pin":       fightAt("fighter", 83, "mine:amber-man", 1),
		"shove":     fightAt("fighter", 66, "cliffs:captain", 1),
		"sweep":     fightAt("fighter", 62, "downs:pikeman", 5, atHand),
		"topple":    fightAt("fighter", 42, "forest:she-wolf", 1),
		"volley":    fightAt("fighter", 62, "downs:pikeman", 5),
		"wall":      fightAt("fighter", 62, "downs:reaver", 3),
		"sunder":    fightAt("paladin", 95, "cliffs:crag-cat", 1, atHand),
		"mercy":     fightAt("assassin", 95, "cliffs:crag-cat", 1, atHand),
		"rescue":    fightAt("fighter", 55, "mine:worm", 1, atHand, func(f *sim.Fight) { f.Heroes = 2 }),
		"pounce":    fightAt("fighter", 65, "downs:reaver", 1, atHand, func(f *sim.Fight) { f.Above = 8 }),
		"abseil":    climbAt(25, sim.Climb{From: "cliffs:fulmar-terrace", Route: []def.Direction{def.Down, def.Down, def.Down, def.Down}}, "gear:rope"),
		"stance":    climbAt(40, sim.Climb{From: whitewash}),
		"anchor":    climbAt(50, sim.Climb{From: whitewash, Belayed: true}),
		"ropeshot":  climbAt(70, sim.Climb{From: lastWord, Route: twoUp}, "gear:rope"),
		"dyno":      climbAt(80, sim.Climb{From: whitewash}),
		"onehand":   climbAt(95, sim.Climb{From: lastWord, Route: twoUp, Armed: true}),
	}
	world := stockWorld(t)
	for _, id := range lists.SortedKeys(world.Rules.Techniques) {
		t.Run(string(id), func(t *testing.T) {
			t.Parallel()
			play := showcases[id]
			if play == nil {
				t.Fatal("add a place where it pays")
			}
			without, err := play(world)
			if err != nil {
				t.Fatal(err)
			}
			with, err := play(world, id)
			if err != nil {
				t.Fatal(err)
			}
			t.Logf("won %.0f%% in %.0f s, and with it %.0f%% in %.0f s", without.Won, without.Seconds.Mean, with.Won, with.Seconds.Mean)
			surer, quicker := with.Won >= without.Won+5, with.Won >= without.Won && with.Seconds.Mean < 0.9*without.Seconds.Mean
			if !surer && !quicker {
				t.Error("want 5 points more won, or a tenth less time")
			}
		})
	}
}
