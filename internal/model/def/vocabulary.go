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
}

// TermKind is where a term can be written.
type TermKind string

// The kinds of term.
const (
	RoomKey    TermKind = "room key"
	NPCKey     TermKind = "NPC key"
	ItemKey    TermKind = "item key"
	RuleKey    TermKind = "rule key"
	ActionTerm TermKind = "action"
	FactTerm   TermKind = "fact"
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
	kept := slices.DeleteFunc(slices.Clone(v), func(t Term) bool {
		_, taken := later.Find(t.Kind, t.Name)
		return taken
	})
	return append(kept, later...)
}

// Extra holds what a definition says under extensions' keys, each as a pointer to its term's Type.
type Extra map[string]any

// ExtensionAction is an action that an extension carries out. Its argument is JSON, so that a wait can save it.
type ExtensionAction struct {
	Name     string `json:"name"`
	Argument string `json:"argument"`
}
