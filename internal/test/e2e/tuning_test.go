package e2e

import (
	"path/filepath"
	"testing"
)

func TestABadFormulaLeavesTheOldRulesInForce(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann := s.admin("Ann")
	rules := filepath.Join(s.dir, "rules", "mine.yaml")
	writeFile(t, rules, "climbing:\n  cost: 7\n")
	ann.ask("reload", "(?i)rules")
	ann.ask("goto proving:yard", "A practice yard")
	for formula, why := range map[string]string{
		"difficulty +* 2":  "unexpected",
		"dificulty / 10":   "difficulty",
		"difficulty / 0":   "zero",
		"100 / difficulty": "zero",
	} {
		writeFile(t, rules, "climbing:\n  cost: "+formula+"\n")
		ann.ask("reload", `(?s)nothing was changed.*mine.yaml:2:\d+: .*`+why)
		ann.ask("climb up assess", "costs 7 GP")
	}
}
