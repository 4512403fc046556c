package dice_test

import (
	"math"
	"testing"

	"cragwood/internal/base/dice"
)

func TestParse(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]dice.Dice{
		"3d6+2": {Count: 3, Sides: 6, Bonus: 2}, "3D6 + 2": {Count: 3, Sides: 6, Bonus: 2},
		"d20": {Count: 1, Sides: 20}, "2d4-1": {Count: 2, Sides: 4, Bonus: -1}, "07": {Bonus: 7}, "0": {},
	} {
		if got, err := dice.Parse(written); err != nil || got != want {
			t.Errorf("%q: got %v, %v; want %v", written, got, err, want)
		}
	}
	for _, written := range []string{"", "d", "0d6", "3d0", "-1", "1.5", "3d6+", "1d6+1d4", "1001d6", "1000001", "1d99999999999999999999"} {
		if got, err := dice.Parse(written); err == nil {
			t.Errorf("%q was read as %v", written, got)
		}
	}
}

func TestRollsCoverTheirRangeAroundTheirMean(t *testing.T) {
	t.Parallel()
	const rolls = 20_000
	d, source := dice.Dice{Count: 3, Sides: 6, Bonus: 2}, dice.NewSource(1)
	low, high, sum, lucky := math.MaxInt, 0, 0, 0
	for range rolls {
		roll := source.Roll(d)
		low, high, sum = min(low, roll), max(high, roll), sum+roll
		if source.Chance(25) {
			lucky++
		}
		if source.Chance(0) || !source.Chance(100) {
			t.Fatal("a certainty went the other way")
		}
	}
	if mean := float64(sum) / rolls; low != 5 || high != 20 || d.Mean() != 12.5 || math.Abs(mean-12.5) > 0.1 {
		t.Errorf("%v ran from %d to %d, with a mean of %v", d, low, high, mean)
	}
	if share := float64(lucky) / rolls; math.Abs(share-0.25) > 0.01 {
		t.Errorf("a chance of 25%% came up %v of the time", share)
	}
}

func TestASourceGoesOnWhereItWasWrittenOut(t *testing.T) {
	t.Parallel()
	first, second := dice.NewSource(7), dice.NewSource(8)
	first.Uint64()
	state, err := first.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	if err := second.UnmarshalBinary(state); err != nil {
		t.Fatal(err)
	}
	if a, b := first.Uint64(), second.Uint64(); a != b {
		t.Errorf("the streams parted: %d and %d", a, b)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"3d6+2", "D20 - 30", "7", "1000d1000000+1000000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		d, err := dice.Parse(written)
		if err != nil {
			return
		}
		if again, err := dice.Parse(d.String()); err != nil || again != d {
			t.Errorf("%q came back as %v, %v", written, again, err)
		}
		if roll := dice.NewSource(1).Roll(d); roll < 0 || roll < d.Min() || roll > d.Max() {
			t.Errorf("%v rolled %d", d, roll)
		}
	})
}
