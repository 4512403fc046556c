package text

import "strings"

// Label cleans and shortens a name that a client has sent, such as its own.
func Label(s string) string {
	const longest = 40
	whole := strings.ToValidUTF8(s[:min(len(s), longest)], "")
	return strings.Clone(strings.TrimSpace(Clean(whole)))
}
