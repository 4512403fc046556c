package text

import "strconv"

// Fold drops the phrases that repeat, and gives the first of each a count:
// "a rat (x3)". Without the x, the count would look like damage.
func Fold(phrases []string) []string {
	if len(phrases) < 2 {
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
