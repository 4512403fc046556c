package ext

import "cragwood/internal/base/text"

// Style says what a span of text is. Each client decides how that looks.
type Style byte

// The styles.
const (
	Heading = Style(text.Heading)
	Name    = Style(text.Player)  // a player's
	Command = Style(text.Command) // something that the reader could type
	Private = Style(text.Private) // for the reader alone
	Good    = Style(text.Good)
	Warning = Style(text.Warning)
)

// Paint marks s with the style. Nothing that a player types can do the same.
func (st Style) Paint(s string) string { return text.Style(st).Paint(s) }

// Count is a number and its noun: "1 letter", "3 letters".
func Count(n int, noun string) string { return text.Count(n, noun) }

// Shorten cuts s to about n characters, and shows that it has.
func Shorten(s string, n int) string { return text.Shorten(s, n) }

// Backticks shows what a builder has put in `backticks` as a command.
func Backticks(s string) string { return text.Backticks(s) }

// Capitalise makes the first letter a capital, as for a name that begins a sentence.
func Capitalise(s string) string { return text.Capitalise(s) }
