package walktest

import (
	"math"
	"regexp"
	"strconv"
	"testing"
)

// Roll is one "[roll]" line.
type Roll struct {
	Check  string
	Chance float64
	Pass   bool
}

var rollLine = regexp.MustCompile(`^\[roll\] (\w+) ([\d.]+)% (pass|fail) \(.+\)$`)

// Rolls picks out the checks in what a player with rolls on has read.
func Rolls(lines []string) (rolls []Roll) {
	for _, line := range lines {
		if m := rollLine.FindStringSubmatch(line); m != nil {
			chance, _ := strconv.ParseFloat(m[2], 64) // the pattern admits only a number
			rolls = append(rolls, Roll{Check: m[1], Chance: chance, Pass: m[3] == "pass"})
		}
	}
	return rolls
}

// Frequency counts how often something happens.
type Frequency struct{ Times, Trials int }

// Note counts one trial.
func (f *Frequency) Note(happened bool) {
	f.Trials++
	if happened {
		f.Times++
	}
}

// Expect fails unless f is within four standard deviations of a percent chance.
// A sample too small to tell a wrong chance from the right one fails too.
func (f *Frequency) Expect(tb testing.TB, what string, percent float64) {
	tb.Helper()
	const fewest = 300
	if f.Trials < fewest {
		tb.Errorf("%s: only %d trials", what, f.Trials)
		return
	}
	observed := 100 * float64(f.Times) / float64(f.Trials)
	if slack := 4 * math.Sqrt(percent*(100-percent)/float64(f.Trials)); math.Abs(observed-percent) > slack {
		tb.Errorf("%s: %.2f%% of %d trials, want %.2f%% ± %.2f", what, observed, f.Trials, percent, slack)
	}
}
