package text

import "strings"

// CutQuoted splits s after the quoted text that it starts with. The quotes may be single or double, straight or curly.
func CutQuoted(s string) (inside, after string, found bool) {
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		if rest, opened := strings.CutPrefix(s, pair[0]); opened {
			return strings.Cut(rest, pair[1])
		}
	}
	return "", "", false
}

// Unquote takes off one pair of quotes, if they enclose the whole of s.
func Unquote(s string) string {
	if inside, after, found := CutQuoted(s); found && after == "" {
		return inside
	}
	return s
}
