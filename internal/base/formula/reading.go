package formula

import (
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"
)

// clauses cuts source at its logical operators, and lists the tokens of each part. What is in brackets makes clauses of its own.
func clauses(source string) (all [][]lexer.Token) {
	// The parser reports any error, with a better message.
	tokens, _ := lexer.Lex(file.NewSource(source))
	open := [][]lexer.Token{nil}
	for _, t := range tokens {
		top := len(open) - 1
		switch {
		case t.Is(lexer.Bracket, "("):
			open = append(open, nil)
		case t.Is(lexer.Bracket, ")") && top > 0:
			all, open = append(all, open[top]), open[:top]
			open[top-1] = append(open[top-1], t)
		case t.Is(lexer.EOF), t.Is(lexer.Operator, "and", "&&", "or", "||", "?", ":", ","):
			all, open[top] = append(all, open[top]), nil
		default:
			open[top] = append(open[top], t)
		}
	}
	return all
}

func isNot(t lexer.Token) bool { return t.Is(lexer.Operator, "not", "!") }

func isEquality(t lexer.Token) bool { return t.Is(lexer.Operator, "==", "!=") }

func isComparison(t lexer.Token) bool {
	return isEquality(t) || t.Is(lexer.Operator, "<", "<=", ">", ">=", "contains", "in")
}

// parenthesizeNots turns "not coin >= 10" into "not (coin >= 10)", which expr would read as "(not coin) >= 10".
// A clause with several nots, such as "not a == not b", compares their results and is left alone.
func parenthesizeNots(source string) string {
	runes := []rune(source)
	inserted := make([]string, len(runes)+1)
	for _, c := range clauses(source) {
		if slices.ContainsFunc(c, isComparison) && isNot(c[0]) && !slices.ContainsFunc(c[1:], isNot) {
			inserted[c[0].To] += "("
			inserted[c[len(c)-1].To] += ")"
		}
	}
	var out strings.Builder
	for i, r := range runes {
		out.WriteString(inserted[i] + string(r))
	}
	return out.String() + inserted[len(runes)]
}

// Warning says why a formula or a condition that compiles is unlikely to mean what its writer did. It is empty if there is no reason.
func Warning(source string) string {
	if strings.Contains(source, "//") {
		return "// starts a comment, so the rest is ignored; to divide and round down, write floor(a / b)"
	}
	if bareAlternative.MatchString(source) {
		return `a number alone beside "and" or "or" is not compared with anything; write each comparison out, as in x == 1 or x == 2`
	}
	for _, c := range clauses(source) {
		comparisons := slices.DeleteFunc(c, func(t lexer.Token) bool { return !isComparison(t) })
		if len(comparisons) > 1 && slices.ContainsFunc(comparisons, isEquality) {
			return `this compares the result of a comparison, which is 1 or 0; join the two with "and", or add brackets`
		}
	}
	return ""
}

var bareAlternative = regexp.MustCompile(`(\b(and|or)\b|&&|\|\|)\s*[\d.]+\s*($|[)?&|]|and\b|or\b)`)
