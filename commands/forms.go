package commands

import (
	"strings"

	"cragwood/internal/model/def"
)

// Forms lists the ways to type each verb that a role knows, under each of its
// names: "give <item> to <someone>". Random play is drawn from it.
func Forms(role def.Role) (forms []string) {
	for _, v := range Table() {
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
