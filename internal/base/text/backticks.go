package text

import (
	"regexp"
	"strings"
)

// Try is a hint at something to type.
func Try(command string) string { return "Try " + Command.Paint(command) + "." }

// Backticks shows each `backticked` span of s as something to type.
func Backticks(s string) string { return backticks(s, Command.Paint) }

// Backticks is the function of that name for a template. What is backticked is never read as template, but for the caller's words.
func (t Template) Backticks() Template {
	literal := strings.NewReplacer("{", "{{", "[", "[[", "<", "<<")
	return Template(backticks(string(t), func(span string) string {
		return Command.Paint(escapedWord.ReplaceAllString(literal.Replace(span), "$1"))
	}))
}

var escapedWord = regexp.MustCompile(`\{(\{\d+\})`)

func backticks(s string, paint func(string) string) string {
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(s, "`")
		span, after, closed := strings.Cut(rest, "`")
		if !closed {
			return out.String() + s
		}
		out.WriteString(before + paint(span))
		s = after
	}
}
