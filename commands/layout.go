package commands

import (
	"strings"
	"unicode/utf8"

	"cragwood/internal/text"
)

// row is a label and its value, with the values of a list in one column. A
// screen reader would stumble over the padding, and gets none.
func (c *call) row(width int, label, value string) string {
	gap := 1
	if !c.me.ScreenReader() {
		gap = max(gap, width-utf8.RuneCountInString(text.Plain(label)))
	}
	return label + strings.Repeat(" ", gap) + value
}
