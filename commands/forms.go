package commands

import (
	"strings"

	"cragwood/internal/model/def"
)

// Forms lists the ways to type each verb that a role knows, under each of its
// names: "give <item> to <someone>". Random play is drawn from it.
func Forms(role def.Role) (forms []string) {
	for _, v := range table() {
		if v.role > role {
			continue
		}
		forms = append(append(forms, v.name), v.syntax...)
		for _, synonym := range v.synonyms {
			for _, form := range v.syntax {
				forms = append(forms, strings.Replace(form, v.name, synonym, 1))
			}
		}
	}
	return forms
}
