package main

import (
	"regexp"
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
		`p50 +0\.300 ms +TinyMUX 0\.600 ms .* pass`,
		`p99 +1\.10 ms +TinyMUX 2\.00 ms .* MISS`,
		`errors +2 +none +MISS`,
	} {
		if !regexp.MustCompile(want).MatchString(table.String()) {
			t.Errorf("no line matches %s in:\n%s", want, &table)
		}
	}
}

func TestEachRowRunsAloneOnItsOwnTrials(t *testing.T) {
	t.Parallel()
	for _, r := range rows() {
		found := results{}
		for _, trial := range r.trials {
			found[trial] = []bots.Report{{Server: &bots.Server{}}}
		}
		if len(r.judge(found)) == 0 {
			t.Errorf("%s has no verdicts", r.name)
		}
	}
}
