package text

import "strings"

// Label makes a short, clean name of what a client says that something is called.
func Label(s string) string {
	const longest = 40
	whole := strings.ToValidUTF8(s[:min(len(s), longest)], "")
	return strings.Clone(strings.TrimSpace(Clean(whole)))
}
