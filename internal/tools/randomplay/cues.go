package randomplay

import (
	"slices"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// cues lists the forms that would set off the triggers around me. Chance alone would never type a builder's own words.
func cues(me *entity.Creature) (forms []string) {
	var triggers []def.Trigger
	for owner := range me.Room.Owners() {
		triggers = append(triggers, owner.Triggers...)
	}
	for _, it := range slices.Concat(me.Worn, me.Pack) {
		triggers = append(triggers, it.Def.Triggers...)
	}
	for _, t := range triggers {
		for _, phrase := range t.Verb {
			forms = append(forms, formOf(phrase))
		}
		for _, words := range t.Words {
			forms = append(forms, "say "+words)
		}
	}
	return forms
}

// formOf puts a placeholder for each $name in a trigger's phrase. The name says what to fill it with, as in $direction.
func formOf(phrase string) string {
	words := strings.Fields(phrase)
	for i, word := range words {
		if name, captures := strings.CutPrefix(word, "$"); captures {
			words[i] = "<" + name + ">"
		}
	}
	return strings.Join(words, " ")
}
