package interp

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/model/def"
)

// Check says which word two verbs both answer to, if any.
func Check(verbs []Verb) error {
	taken := map[string]string{}
	for _, v := range verbs {
		for _, word := range v.Words() {
			if owner, ok := taken[word]; ok {
				return fmt.Errorf("the verb %s cannot answer to %q, because %s already does", v.Name, word, owner)
			}
			taken[word] = v.Name
		}
	}
	return nil
}

// Override appends added to verbs, and takes from those the words that added answer to. One that loses its name is left out.
// So an extension can replace a verb, and keeps working when a later release has one of the same name.
func Override(verbs, added []Verb) []Verb {
	taken := map[string]bool{}
	for _, v := range added {
		for _, word := range v.Words() {
			taken[word] = true
		}
	}
	var kept []Verb
	for _, v := range verbs {
		if !taken[v.Name] {
			v.Synonyms = slices.DeleteFunc(slices.Clone(v.Synonyms), func(word string) bool { return taken[word] })
			kept = append(kept, v)
		}
	}
	return append(kept, added...)
}

// SecretWords lists the verbs whose arguments a client should neither show nor keep.
func SecretWords(verbs []Verb) (words []string) {
	for _, v := range verbs {
		if v.Is(Secret) {
			words = append(words, v.Words()...)
		}
	}
	return words
}

// Forms lists the ways to type each verb that a role knows, under each of its
// names: "give <item> to <someone>". Random play is drawn from it.
func Forms(verbs []Verb, role def.Role) (forms []string) {
	for _, v := range verbs {
		if v.Role > role {
			continue
		}
		forms = append(append(forms, v.Name), v.Syntax...)
		for _, synonym := range v.Synonyms {
			for _, form := range v.Syntax {
				forms = append(forms, strings.Replace(form, v.Name, synonym, 1))
			}
		}
	}
	return forms
}
