package def

import (
	"reflect"
	"slices"
)

// Vocabulary is what a program's extensions add to the file format.
//
// Where a term has the name of one of the engine's, the engine's own files mean
// the engine's, and all others mean the term. So a release that takes up a name breaks neither.
type Vocabulary []Term

// Term is one key, action or fact of an extension's.
type Term struct {
	Extension string
	Kind      TermKind
	Name      string
	// Type is that of a key's value, or of an action's or a fact's argument.
	Type reflect.Type
	// Stock is set for a stock feature's term, which the engine's own files may use. Shadows is set for an owner's that has taken the name of one.
	Stock, Shadows bool
	// Switch is set for the rule key that its extension needs. Verbs are those that go when it is off.
	Switch bool
	Verbs  []string
	// Survey is a CheckTerm's function.
	Survey func(*Content) Findings
}

// TermKind is where a term can be written.
type TermKind string

// The kinds of term.
const (
	RoomKey    TermKind = "room key"
	NPCKey     TermKind = "NPC key"
	ItemKey    TermKind = "item key"
	AreaKey    TermKind = "area key"
	RuleKey    TermKind = "rule key"
	ActionTerm TermKind = "action"
	FactTerm   TermKind = "fact"
	// CheckTerm is written nowhere. It carries an extension's own check to lint.
	CheckTerm TermKind = "check"
)

// Find looks a term up.
func (v Vocabulary) Find(kind TermKind, name string) (Term, bool) {
	if i := slices.IndexFunc(v, func(t Term) bool { return t.Kind == kind && t.Name == name }); i >= 0 {
		return v[i], true
	}
	return Term{}, false
}

// With is v and then later, whose terms win a clash of names.
func (v Vocabulary) With(later Vocabulary) Vocabulary {
	all := slices.DeleteFunc(slices.Clone(v), func(t Term) bool {
		_, taken := later.Find(t.Kind, t.Name)
		return taken
	})
	for _, t := range later {
		earlier, _ := v.Find(t.Kind, t.Name)
		t.Shadows = earlier.Stock
		all = append(all, t)
	}
	return all
}

// Extra holds what a definition says under extensions' keys, each as a pointer to its term's Type.
type Extra map[string]any

// ExtensionAction is an action that an extension carries out. Its argument is JSON, so that a wait can save it.
type ExtensionAction struct {
	Name     string `json:"name"`
	Argument string `json:"argument"`
}
