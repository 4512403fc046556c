package def

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
)

// parseEnum finds word among names, whose positions are the enum's values.
// Case does not matter, nor whether words are joined by spaces, hyphens or underscores.
func parseEnum[E ~uint8](what, word string, names []string) (E, error) {
	word = strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(strings.TrimSpace(word)))
	if i := slices.Index(names, word); i >= 0 {
		return E(i), nil
	}
	hint := text.DidYouMean(word, names)
	if hint == "" {
		hint = "; use one of " + strings.Join(names, ", ")
	}
	return 0, fmt.Errorf("unknown %s %q%s", what, word, hint)
}
