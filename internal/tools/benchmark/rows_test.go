package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/tools/bots"
)

func TestTheTableJudgesMediansAndCountsEveryError(t *testing.T) {
	t.Parallel()
	quiet := rows()[:1]
	ours, theirs := quiet[0].trials[0], quiet[0].trials[1]
	found := results{
		ours:   {{P50: 0.1, P99: 1.5}, {P50: 90, P99: 1.1, Errors: 2}, {P50: 0.3, P99: 0.1}},
		theirs: {{P50: 0.5, P99: 2}, {P50: 0.6, P99: 2}, {P50: 0.7, P99: 2}},
	}
	var table strings.Builder
	if printTable(&table, quiet, found) {
		t.Error("misses were called a pass")
	}
	for _, want := range []string{
		`p50 +\| 0\.300 ms +\| TinyMUX 0\.600 ms .* pass`,
		`p99 +\| 1\.10 ms +\| TinyMUX 2\.00 ms .* MISS`,
		`errors +\| 2 .* none +\| MISS`,
	} {
		if !regexp.MustCompile(want).MatchString(table.String()) {
			t.Errorf("no line matches %s in:\n%s", want, &table)
		}
	}
}

func TestTheMixIsJudgedByItsWorstRoundAndAgainstTheBaseline(t *testing.T) {
	t.Parallel()
	many := slices.DeleteFunc(rows(), func(r row) bool { return r.name != "many" })
	round := func(p99, cpu float64) bots.Report {
		return bots.Report{P99: p99, Server: &bots.Server{CPUPerCommand: cpu}}
	}
	ours := many[0].trials[0]
	found := results{ours: {round(20, 60), round(51, 90), round(22, 65)}}
	expect := func(want string) {
		t.Helper()
		var table strings.Builder
		printTable(&table, many, found)
		if !regexp.MustCompile(want).MatchString(table.String()) {
			t.Errorf("no line matches %s in:\n%s", want, &table)
		}
	}
	expect(`worst round +\| 51\.0 ms .* MISS`)
	expect(`CPU a command +\| 65\.0 µs[ |]+\n`)
	found[ours.onBaseline()] = []bots.Report{round(30, 100)}
	expect(`65\.0 µs +\| baseline 100 µs, ratio 0\.65 .* pass`)
	found[ours.onBaseline()] = []bots.Report{round(30, 90)}
	expect(`ratio 0\.72 .* MISS`)
}

func TestEachRowRunsAloneOnItsOwnTrials(t *testing.T) {
	t.Parallel()
	for _, r := range rows() {
		found := results{}
		for _, trial := range r.trials {
			found[trial] = []bots.Report{{Server: &bots.Server{}}}
		}
		if r.name != ageRow && len(r.judge(found)) == 0 {
			t.Errorf("%s has no verdicts", r.name)
		}
	}
}
