package sim_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/sim"
	"cragwood/internal/tools/walkthrough/walktest"
)

const crag = `area: crag
rooms:
  foot: {name: Foot, exits: {up: {to: face, climb: rock, difficulty: 20, height: 10}}}
  face: {name: Face, cling: true, exits: {up: {to: top, climb: rock, difficulty: 90, height: 10}}}
  top: {name: Top}
npcs:
  sack: {name: a sack, behaviour: passive, stats: {health: 40}}
  ogre:
    name: an ogre
    damage: 1
    stats: {health: 150}
    abilities: [{name: slam, windup: 2s, cooldown: 8s, damage: 30}]
  monk: {name: a monk, behaviour: peaceful}
`

func fighter(class def.ClassID) sim.Fighter {
	return sim.Fighter{Character: sim.Character{Class: class}}
}

func TestStockClassesAreBalancedAndBrisk(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, nil)
	for _, arrow := range []def.ArrowID{"", def.NormalArrow} {
		table, err := sim.Classes(defs, nil, sim.Fighter{Arrow: arrow}, 160, 1)
		if err != nil || len(table) != 8 {
			t.Fatalf("%d classes: %v", len(table), err)
		}
		for _, s := range table {
			if s.Overall < 40 || s.Overall > 60 || s.Seconds < 15 || s.Seconds > 30 {
				t.Errorf("with arrow %q the %s wins %.1f%% in %.1f s", arrow, s.Class, s.Overall, s.Seconds)
			}
		}
	}
}

func TestFightReport(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, walktest.Files{"areas/crag.yaml": crag})
	fight := sim.Fight{Hero: fighter("ranger"), NPC: "crag:sack", Heroes: 1, Foes: 2, Distance: 2}
	report, err := fight.Run(defs, 101, 7)
	if err != nil {
		t.Fatal(err)
	}
	if report.Runs != 101 || report.Won != 100 || report.Dealt.Mean != 80 || report.Taken.Mean != 0 {
		t.Errorf("two harmless sacks of 40 health: %+v", report)
	}
	counted := 0
	for _, bucket := range report.Seconds.Histogram {
		counted += bucket.Count
	}
	if counted != report.Runs {
		t.Errorf("the histogram counts %d of %d runs", counted, report.Runs)
	}
	if again, _ := fight.Run(defs, 101, 7); !reflect.DeepEqual(report, again) {
		t.Error("the same seed gave another report")
	}
}

func TestShieldsAnswerAnnouncedAttacks(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, walktest.Files{"areas/crag.yaml": crag})
	taken := func(plain bool) float64 {
		hero := fighter("knight")
		hero.Plain = plain
		report, err := sim.Fight{Hero: hero, NPC: "crag:ogre", Heroes: 1, Foes: 1}.Run(defs, 100, 1)
		if err != nil {
			t.Fatal(err)
		}
		return report.Taken.Mean
	}
	if with, without := taken(false), taken(true); with > 10 || without < 50 {
		t.Errorf("took %.1f with a shield and %.1f without", with, without)
	}
}

func TestClimbOddsFollowTheRules(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, walktest.Files{
		"areas/crag.yaml": crag,
		"rules/even.yaml": "climbing: {test: 50, fall: 50, cling_regen: 1}",
	})
	report, err := sim.Climb{Climber: sim.Character{Class: "ranger"}, From: "crag:foot"}.Run(defs, 2000, 1)
	if err != nil {
		t.Fatal(err)
	}
	// On the face, an attempt moves on 4 times in 8 and falls once in 8. At the foot nobody falls.
	if math.Abs(report.Won-80) > 3 || report.Won+report.Lost != 100 {
		t.Errorf("reached the top %.1f%% and fell %.1f%%, want 80 and 20", report.Won, report.Lost)
	}
}

func TestBadQuestionsAreExplained(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, walktest.Files{"areas/crag.yaml": crag})
	archer := fighter("mage")
	archer.Arrow = "poison"
	for want, fight := range map[string]sim.Fight{
		`did you mean "ranger"`:    {Hero: fighter("rangr"), NPC: "crag:sack", Heroes: 1, Foes: 1},
		`did you mean "crag:ogre"`: {Hero: fighter("mage"), NPC: "crag:orge", Heroes: 1, Foes: 1},
		"peaceful":                 {Hero: fighter("mage"), NPC: "crag:monk", Heroes: 1, Foes: 1},
		"no quiver of poison":      {Hero: archer, NPC: "crag:sack", Heroes: 1, Foes: 1},
		"from 1 to 20":             {Hero: fighter("mage"), NPC: "crag:sack"},
	} {
		if _, err := fight.Run(defs, 8, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// BenchmarkDuel's time for one operation is that of one whole fight.
func BenchmarkDuel(b *testing.B) {
	defs := walktest.Load(b, nil)
	b.ResetTimer()
	if _, err := (sim.Fight{Hero: fighter("knight"), Rival: fighter("druid"), Heroes: 1, Foes: 1}).Run(defs, b.N, 1); err != nil {
		b.Fatal(err)
	}
}
