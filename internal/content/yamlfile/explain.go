package yamlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

// BangAdvice is what to do about a value that starts with an exclamation mark.
const BangAdvice = `put quotes round text that starts with !, and in a condition write "not"`

// explain rewords the parser's complaint as what a builder most likely did.
func explain(err error, text string) *Error {
	cause, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return &Error{1, 1, err.Error()}
	}
	e := &Error{max(cause.Mark.Line, 1), max(cause.Mark.Column, 1), cause.Message}
	line := lineAt(text, e.Line)
	body := strings.TrimLeft(line, " \t")
	tab := strings.IndexByte(line[:len(line)-len(body)], '\t')
	aboveConflict, _, conflicted := strings.Cut("\n"+text, "\n<<<<<<< ")
	// A no-break space after a colon makes the parser fail on that line or the next.
	noBreakLine := 0
	for _, number := range []int{e.Line - 1, e.Line, cause.ContextMark.Line} {
		if _, value, _ := strings.Cut(lineAt(text, number), ":"); strings.HasPrefix(value, "\u00a0") {
			noBreakLine = number
		}
	}
	says := func(words string) bool { return strings.Contains(cause.Message, words) }
	atContext := func(message string) {
		e.Line, e.Column, e.Message = max(cause.ContextMark.Line, 1), max(cause.ContextMark.Column, 1), message
	}
	switch {
	case says("max depth"):
		e.Message = tooDeep
	case tab >= 0:
		e.Column, e.Message = tab+1, "this line is indented with a tab; YAML needs spaces"
	case strings.HasPrefix(body, "\u00a0"):
		e.Message = "this line is indented with no-break spaces, as text copied from a web page can be; type plain spaces"
	case strings.HasPrefix(body, "```"):
		e.Message = "this is a Markdown code fence; remove the lines that start with ```"
	case noBreakLine > 0:
		e = &Error{noBreakLine, 1, "the colon on this line is followed by a no-break space; type a plain space"}
	case conflicted:
		e = &Error{1 + strings.Count(aboveConflict, "\n"), 1, "this is the marker of a merge conflict; finish the merge"}
	case opener(body) == '!':
		e.Message = "YAML reads what follows ! as a tag; " + BangAdvice
	case placeholder.MatchString(body):
		e.Message = "YAML reads { as the start of keys and values; put quotes round text that starts with a placeholder"
	case says("mapping values are not allowed"):
		e.Message = `a key cannot start here; check the indentation, and put quotes round text that contains ": "`
	case says("could not find expected ':'"):
		atContext(`this line needs a key and ": ", or more indentation if it continues the line above`)
	case strings.Contains(cause.ContextMsg, "quoted scalar") && (says("end of stream") || says("document indicator")):
		atContext("this quote is never closed")
	case says("expected ',' or"):
		e.Message = fmt.Sprintf("%s: close the bracket opened on line %d, or put quotes round the text", cause.Message, cause.ContextMark.Line)
	case says("expected key"), says("expected '-'"):
		e.Message = "this does not fit the lines above; check the indentation, and put quotes round text that starts with a quote, { or ["
	case says("cannot start any token"):
		e.Message = "YAML gives this character a meaning; put quotes round the text"
	case says("unknown anchor"):
		e.Message += "; an anchor must come before its alias, and text that starts with * needs quotes"
	}
	return e
}

// placeholder matches a value that starts with one such as {actor}.
var placeholder = regexp.MustCompile(`: +\{(actor|target)[^:{}]*\}`)

// opener is the first character of a line's value, or 0.
func opener(line string) byte {
	_, value, _ := strings.Cut(line, ": ")
	return (strings.TrimLeft(value, " ") + "\x00")[0]
}

func lineAt(text string, number int) string {
	for line := range strings.Lines(text) {
		number--
		if number == 0 {
			return line
		}
	}
	return ""
}
