package def

import (
	"regexp"
	"strconv"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
)

// The loader checks each expression in a builder's text, and leaves its formula.Expression.Code there, after an equals sign: {=coin()}.
// So the text stays a string, which a wait can save.
const placeholderMark = "{="

var placeholder = regexp.MustCompile(`\{=[^{}]+\}`)

// Placeholder is what stands between the braces for an expression.
func Placeholder(e formula.Expression) string { return "=" + e.Code() }

// Placeholders takes the expressions out of a loaded message, and leaves {1}, {2} and so on in their places.
func Placeholders(message text.Template) (numbered text.Template, shown []formula.Expression) {
	if !strings.Contains(string(message), placeholderMark) {
		return message, nil
	}
	numbered = message.Replace(func(field string) string {
		e, _ := formula.FromCode(strings.TrimPrefix(field, "=")) // the loader wrote it
		shown = append(shown, e)
		return strconv.Itoa(len(shown))
	})
	return numbered, shown
}

// AsWritten is a loaded message much as its builder wrote it, without colour.
func AsWritten(message text.Template) string {
	return text.Plain(strings.ReplaceAll(string(message), placeholderMark, "{"))
}

// HasPlaceholders reports whether a loaded description may have an expression in it.
func HasPlaceholders(prose string) bool { return strings.Contains(prose, placeholderMark) }

// FillPlaceholders puts values in place of the expressions in a loaded description.
func FillPlaceholders(prose string, facts formula.Facts) string {
	return placeholder.ReplaceAllStringFunc(prose, func(found string) string {
		if e, ok := expressionIn(found); ok {
			return e.Value(facts).String()
		}
		return found // the builder wrote it so, as part of a drawing perhaps
	})
}

// expressionIn reads what placeholder has matched, if the loader wrote it.
func expressionIn(found string) (formula.Expression, bool) {
	code := found[len(placeholderMark) : len(found)-1]
	e, err := formula.FromCode(code)
	return e, err == nil && e.Code() == code && len(e.Queries()) > 0
}
