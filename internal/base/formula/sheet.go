package formula

import (
	"maps"
	"slices"

	"cragwood/internal/base/lists"
)

// Sheet has the names that any formula can use besides its own variables, each with its range: the skills and stats of whoever it is about.
type Sheet map[string]string

// sheetUse is the names of a Sheet that one formula has, with the values that With gave them. Until then they are 0.
type sheetUse struct {
	names  []string
	values []float64
	// labels has what Explain writes in place of some names.
	labels map[string]string
}

// UsesSheet reports whether f needs With.
func (f *Formula) UsesSheet() bool { return f.sheet != nil && f.sheet.names != nil }

// With is a copy of f, which must use its sheet, with a value for each name of it.
func (f *Formula) With(valueOf func(name string) float64) *Formula {
	bound := *f
	bound.sheet = &sheetUse{names: f.sheet.names, values: lists.Map(f.sheet.names, valueOf), labels: f.sheet.labels}
	return &bound
}

// Relabel has Explain show some names as others, or as their values alone if the label is empty.
func (f *Formula) Relabel(labels map[string]string) {
	var use sheetUse
	if f.sheet != nil {
		use = *f.sheet
	}
	use.labels = maps.Clone(labels)
	maps.DeleteFunc(use.labels, func(name, _ string) bool { return !slices.Contains(f.vars, name) && !slices.Contains(use.names, name) })
	if len(use.labels) > 0 {
		f.sheet = &use
	}
}
