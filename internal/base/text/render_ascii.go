package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// ASCII respells s for a client without UTF-8: "café — naïve" gives "cafe -- naive".
// A character with no ASCII spelling becomes "?".
func ASCII(s string) string {
	first := strings.IndexFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
	if first < 0 {
		return s
	}
	var out strings.Builder
	out.WriteString(s[:first])
	for _, r := range s[first:] {
		if spelling, ok := respell(r); ok {
			out.WriteString(spelling)
			continue
		}
		known := false
		for _, part := range norm.NFKD.String(string(r)) {
			spelling, _ := respell(part)
			out.WriteString(spelling)
			known = known || spelling != ""
		}
		if !known {
			out.WriteByte('?')
		}
	}
	return out.String()
}

// asciiSpellings has an entry for each ASCII spelling: the characters, a space, and the spelling.
const asciiSpellings = "‘’‚′´ '\n“”„″«» \"\n‐‑‒–−─━═╌ -\n— --\n│┃║¦ |\n⁄╱÷ /\n╲ \\\n╳×✗✘ x\n•●★☆◆♦✦ *\n·░ .\n○° o\n" +
	"█▓▒■ #\n▲△↑ ^\n▼▽↓ v\n◀‹ <\n▶› >\n← <-\n→ ->\n≤ <=\n≥ >=\n≠ !=\n≈ ~\n± +/-\n†✓✔ +\n¡ !\n© (c)\n® (R)\n£ GBP\n€ EUR\n" +
	"ß ss\næ ae\nÆ AE\nœ oe\nŒ OE\nø o\nØ O\nðđ d\nÐĐ D\nþ th\nÞ Th\nł l\nŁ L\nı i\n"

func respell(r rune) (spelling string, ok bool) {
	if r < utf8.RuneSelf {
		return string(r), true
	}
	if at := strings.IndexRune(asciiSpellings, r); at >= 0 {
		entry, _, _ := strings.Cut(asciiSpellings[at:], "\n")
		_, spelling, _ = strings.Cut(entry, " ")
		return spelling, true
	}
	if r >= '─' && r <= '╿' { // the corners and joints of boxes
		return "+", true
	}
	return "", unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf)
}
