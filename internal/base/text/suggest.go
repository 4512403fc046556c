package text

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the choice that word is most likely a typo for. Of equally
// near choices the first wins.
func Nearest(word string, choices []string) (nearest string, ok bool) {
	word = strings.ToLower(word)
	// Two typos turn a short word into almost any other, so only words of seven letters or more may have two.
	best := min(1+(len(word)-3)/4, 3) + 1
	for _, choice := range choices {
		if gap := len(choice) - len(word); gap >= best || -gap >= best {
			continue
		}
		if d := editDistance(word, strings.ToLower(choice)); d < best && d < len(word) {
			nearest, best, ok = choice, d, true
		}
	}
	return nearest, ok
}

// editDistance is the Levenshtein distance, counting two swapped letters as one edit. A word
// with another first letter counts as two: "cook" only rhymes with "look".
func editDistance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))) {
		return 1
	}
	if d == 1 && len(a) == len(b) && a[0] != b[0] {
		return 2
	}
	return d
}

// DidYouMean is a tail for an error message, or "" when nothing is near.
func DidYouMean(word string, choices []string) string {
	if nearest, ok := Nearest(word, choices); ok {
		return `; did you mean "` + nearest + `"?`
	}
	return ""
}
