package commands

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Entry is what the tests of roles need to know of a verb.
type Entry struct {
	// Words is its name, and then its synonyms.
	Words  []string
	Help   string
	Role   def.Role
	Secret bool
}

// Table is every verb.
func Table() (entries []Entry) {
	for _, v := range table() {
		entries = append(entries, Entry{Words: append([]string{v.name}, v.synonyms...), Help: v.help, Role: v.role, Secret: v.is(secret)})
	}
	return entries
}

// Resolve is the name of the verb that a word means to me, or "".
func (in *Interpreter) Resolve(me *entity.Creature, word string) string {
	if v := in.resolve(me, word); v != nil {
		return v.name
	}
	return ""
}
