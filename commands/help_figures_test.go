package commands_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"cragwood"
	"cragwood/commands"
	"cragwood/internal/feature"
	"cragwood/internal/model/def"
)

// With testdata/everyday/help-figures.txtar, which changes the rules, this shows that help has no figure to go stale.
func TestHelpStatesNoFigureOfItsOwn(t *testing.T) {
	t.Parallel()
	pages := map[string]string{}
	for _, v := range commands.Table(feature.Stock()) {
		if v.Role == def.Player {
			pages[v.Name] = v.Help
		}
	}
	for _, name := range []string{"help", "abilities", "archery", "classes"} {
		file, err := fs.ReadFile(cragwood.Stock(), "rules/"+name+".yaml")
		if err != nil {
			t.Fatal(err)
		}
		pages[name+".yaml"] = string(file)
	}
	notRules := strings.NewReplacer("`3n2e` walks three rooms", "", "half a breath", "", "sap-steal", "")
	figure := regexp.MustCompile(`(?i)\b(half|twice the|\d+%|(\d+|two|three|four|five|ten|few|several) (rooms|seconds|minutes|times|sap))`)
	for name, page := range pages {
		page = notRules.Replace(strings.Join(strings.Fields(page), " "))
		for _, found := range figure.FindAllString(page, -1) {
			t.Errorf("%s says %q, and should quote the rule", name, found)
		}
	}
}
