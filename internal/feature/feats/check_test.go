package feats_test

import (
	"strings"
	"testing"

	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
)

func TestADeedThatIsNotCountedIsReported(t *testing.T) {
	t.Parallel()
	for condition, want := range map[string]string{
		`deeds("gather") >= 1`:                      "",
		`deeds("Gather") >= 1`:                      `the deed "Gather" is never counted`,
		`deeds("gather") > 0 and deeds('make') > 0`: `the deed "make" is never counted`,
	} {
		_, problems := lint.Load(contenttest.Source(t, map[string]string{
			"rules/on.yaml": "feats: {deeds: [gather]}",
			"areas/a.yaml":  "area: a\nfeats:\n  - id: one\n    name: One\n    goal: Do it.\n    if: " + condition,
		}))
		if want == "" && len(problems) > 0 || want != "" && (len(problems) != 1 || !strings.Contains(problems.String(), want)) {
			t.Errorf("%s: got\n%s\nwant %q", condition, problems, want)
		}
	}
}
