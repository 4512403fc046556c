// Package text shapes the words that players read: styles, grammar, wrapping
// and suggestions.
//
// Styles travel inside strings as control characters. Everything from outside
// the program (typed lines, area files, client names) passes through Clean,
// which removes control characters, so no player's text can ever be markup.
// A builder's gets its styles from Markup, as its file is loaded.
package text

import "strings"

// Style says what a span of text is. Each client decides how that looks.
type Style byte

// The styles.
const (
	Heading Style = 'a' + iota // room names and titles
	Exit
	Player
	Monster
	Item
	Coin
	Speech
	Private // tells and whispers
	Channel
	Command // something the player could type
	Good    // gains, cures and blows that the reader lands
	Harm    // what hurts the reader
	Warning // what is about to hurt the reader
	Fire
	Magic // sap and what it buys
	Nature
	Faint
)

// A span is spanOpen, its Style, its text and spanClose. Spans nest.
const (
	spanOpen  = '\x01'
	spanClose = '\x02'
)

// Paint marks s with the style.
func (st Style) Paint(s string) string {
	return string([]byte{spanOpen, byte(st)}) + s + string(spanClose)
}

// Plain removes the styles from s.
func Plain(s string) string {
	if strings.IndexByte(s, spanOpen) < 0 && strings.IndexByte(s, spanClose) < 0 {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case spanOpen:
			i++
		case spanClose:
		default:
			out = append(out, s[i])
		}
	}
	return string(out)
}
