package text

import (
	"slices"
	"strconv"
)

// Fold drops the phrases that repeat, and gives the first of each a count:
// "a rat (x3)". Without the x, the count would look like damage.
func Fold(phrases []string) []string {
	if !mayRepeat(phrases) {
		return phrases
	}
	folded := make([]string, 0, len(phrases))
	counts := map[string]int{}
	for _, phrase := range phrases {
		counts[phrase]++
		if counts[phrase] == 1 {
			folded = append(folded, phrase)
		}
	}
	for i, phrase := range folded {
		if n := counts[phrase]; n > 1 {
			folded[i] += " (x" + strconv.Itoa(n) + ")"
		}
	}
	return folded
}

// mayRepeat is false only if no phrase comes twice. A long list is not worth searching.
func mayRepeat(phrases []string) bool {
	const short = 8
	for i, phrase := range phrases {
		if i == short || slices.Contains(phrases[:i], phrase) {
			return true
		}
	}
	return false
}
