package cragwood_test

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"cragwood"
)

func TestThePlayersReferenceHasEveryFormula(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	formula := regexp.MustCompile(`(?m)^  \w+: (.* [-+*/] .*)$`)
	for _, name := range []string{"archery", "climbing", "creatures", "melee"} {
		rules, err := fs.ReadFile(cragwood.Stock(), "rules/"+name+".yaml")
		if err != nil {
			t.Fatal(err)
		}
		found := formula.FindAllStringSubmatch(string(rules), -1)
		if len(found) == 0 {
			t.Errorf("found no formula in %s.yaml", name)
		}
		for _, match := range found {
			if !strings.Contains(string(page), "`"+match[1]+"`") {
				t.Errorf("docs/rules.md lacks %q", match[1])
			}
		}
	}
}
