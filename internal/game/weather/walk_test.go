package weather_test

import (
	"math"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestWalkthroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata")
}

func TestSpellsComeAtTheirOdds(t *testing.T) {
	t.Parallel()
	rules := walktest.Load(t, nil).Rules
	var rain, gale, westerly, same walktest.Frequency
	for spell := range def.Ticks(20_000) {
		sky := rules.WeatherAt(spell * rules.Weather.Spell)
		rain.Note(sky.Rain)
		gale.Note(sky.Wind.Name == "gale")
		if sky.Force > 0 {
			westerly.Note(sky.From == def.West)
		}
		if sky.Rain {
			same.Note(rules.WeatherAt((spell + 1) * rules.Weather.Spell).Rain)
		}
	}
	rain.Expect(t, "rain", rules.Weather.Rain)
	same.Expect(t, "rain after rain", rules.Weather.Rain)
	gale.Expect(t, "a gale", 10)
	westerly.Expect(t, "a west wind", 12.5)
}

// A new game's first players, and every walk-through, begin in weather that asks nothing of them.
func TestANewGameBeginsStillAndDry(t *testing.T) {
	t.Parallel()
	rules := walktest.Load(t, nil).Rules
	for now := def.Ticks(0); now < 40*def.Minute; now += def.Minute {
		if sky := rules.WeatherAt(now); sky != (def.Weather{Wind: rules.Weather.Winds[0]}) {
			t.Fatalf("after %s it is %+v", now, sky)
		}
	}
}

func TestOnlyWindAcrossAShotSpoilsIt(t *testing.T) {
	t.Parallel()
	sky := def.Weather{Wind: def.Wind{Aim: 10}, Force: 1, From: def.West}
	for way, want := range map[def.Direction]float64{def.West: 0, def.East: 0, def.North: 10, def.South: 10, def.Northeast: 5, def.Southwest: 5, def.Up: 0} {
		if got := sky.Crosswind(way); math.Abs(got-want) > 1e-9 {
			t.Errorf("a shot %s loses %v, want %v", way, got, want)
		}
	}
}
