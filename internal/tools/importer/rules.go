package importer

import (
	_ "embed"
	"fmt"
)

var (
	//go:embed rules/imported.yaml
	importedRules string
	//go:embed rules/afflictions.yaml
	afflictionRules string
	//go:embed rules/habits.yaml
	habitRules string
)

// HabitsFile is where the old game's habits are written. Unless they are asked for, it has OffSuffix after its name, and so is not read.
const (
	HabitsFile = "rules/habits.yaml"
	OffSuffix  = ".off"
)

func (c *converter) ruleFiles() []File {
	habits := File{Path: HabitsFile, YAML: []byte(habitRules)}
	if c.Join == nil {
		habits.YAML = fmt.Appendf(habits.YAML, "  start: %s\n  wake: %[1]s\n  recall: %[1]s\n", c.Start())
	}
	if !c.Habits {
		habits.Path += OffSuffix
	}
	files := []File{{Path: "rules/imported.yaml", YAML: []byte(importedRules)}, habits}
	if c.Rules.Effects["poison"] == nil || c.Rules.Effects["blindness"] == nil {
		files = append(files, File{Path: "rules/afflictions.yaml", YAML: []byte(afflictionRules)})
	}
	return files
}
