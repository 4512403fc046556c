package cragwood_test

import (
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
)

// These are short runs of the commands under "It changes the best choice" in docs/weather.md.

// inWeather is a copy of a world in which the weather is held.
func inWeather(t *testing.T, world *def.Content, words ...string) *def.Content {
	t.Helper()
	held, rules := *world, *world.Rules
	held.Rules = &rules
	if err := rules.Weather.Fix(words); err != nil {
		t.Fatal(err)
	}
	return &held
}

func TestRainChangesTheBestAttack(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	best := func(words ...string) string {
		contest := sim.Contest{Choices: sim.Attacks(world, "fighter"), Heroes: 1, Edge: 10, Only: []def.NPCID{"forest:thorn"}}
		verdicts, err := contest.Run(t.Context(), inWeather(t, world, words...), 48, 1)
		if err != nil {
			t.Fatal(err)
		}
		return verdicts[0].Best
	}
	if dry, wet := best(), best("rain"); dry != "fire" || wet == "fire" {
		t.Errorf("against a thorn, %s is best when it is dry, and %s in the rain", dry, wet)
	}
}

func TestAGaleChangesTheBestLine(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	for _, c := range []struct {
		from               def.RoomID
		level              int
		exposed, sheltered []def.Direction
	}{
		{"cliffs:jorys-ledge", 22, []def.Direction{def.Southeast, def.Up, def.Northwest}, []def.Direction{def.Up, def.Up}},
		{"cliffs:tenements", 55, []def.Direction{def.Up, def.Up}, []def.Direction{def.Northeast, def.Northwest}},
	} {
		lead := func(words ...string) float64 {
			through := func(route []def.Direction) float64 {
				report, err := sim.Climb{Climber: sim.Character{Class: "ranger", Level: c.level}, From: c.from, Route: route}.Run(inWeather(t, world, words...), 1000, 1)
				if err != nil {
					t.Fatal(err)
				}
				return report.Won
			}
			return through(c.exposed) - through(c.sheltered)
		}
		if still, gale := lead(), lead("gale"); still <= 0 || gale >= 0 {
			t.Errorf("from %s the exposed line leads by %.0f points in still air, and by %.0f in a gale", c.from, still, gale)
		}
	}
}
