package feats

import (
	"regexp"
	"slices"

	"cragwood/ext"
)

var deedAsked = regexp.MustCompile(`\bdeeds\(\W*([\w-]+)`)

// check finds the feats that ask for a deed that is not counted.
func check(survey ext.Survey) {
	counted := rules.Of(survey.Game()).Deeds
	for f := range all(survey.Game()) {
		for _, asked := range deedAsked.FindAllStringSubmatch(f.If.String(), -1) {
			if !slices.Contains(counted, asked[1]) {
				survey.Warn(f, "the deed %q is never counted, because the rule feats.deeds does not list it", asked[1])
			}
		}
	}
}
