package dg

import (
	"fmt"
	"slices"
	"strings"
)

// keyword is what a line does to the flow of a script.
type keyword string

// The interpreter knows each by how its line begins, so "endif" is an end and "else if" a plain else.
const (
	plainLine  keyword = ""
	ifLine     keyword = "if "
	elseifLine keyword = "elseif "
	elseLine   keyword = "else"
	endLine    keyword = "end"
	whileLine  keyword = "while "
	switchLine keyword = "switch "
	caseLine   keyword = "case"
	otherLine  keyword = "default"
	breakLine  keyword = "break"
	doneLine   keyword = "done"
)

// maxNesting bounds the parser's own recursion.
const maxNesting = 200

// statement is a line, with the lines that it governs.
type statement struct {
	number int
	kind   keyword
	// text is what follows the keyword.
	text            string
	body, otherwise []statement
}

func lines(script string) (all []statement) {
	for i, line := range strings.Split(script, "\n") {
		s := statement{number: i + 1, text: strings.TrimSpace(line)}
		if s.text == "" || s.text[0] == '*' {
			continue
		}
		for _, k := range []keyword{ifLine, elseifLine, elseLine, endLine, whileLine, switchLine, caseLine, otherLine, breakLine, doneLine} {
			if len(s.text) >= len(k) && strings.EqualFold(s.text[:len(k)], string(k)) {
				s.kind, s.text = k, strings.TrimSpace(s.text[len(k):])
				break
			}
		}
		all = append(all, s)
	}
	return all
}

type parser struct {
	rest []statement
	// open has the blocks that have begun and not ended, the innermost last.
	open []keyword
	err  error
}

// parse nests a script's lines. Like the interpreter, it forgives an end that is missing or spare.
func parse(script string) ([]statement, error) {
	p := &parser{rest: lines(script)}
	body, _ := p.block()
	return body, p.err
}

// block reads statements up to the line that closes the innermost block, and returns that too.
func (p *parser) block() (body []statement, closer statement) {
	var inside keyword
	if len(p.open) > 0 {
		inside = p.open[len(p.open)-1]
	}
	for len(p.rest) > 0 && p.err == nil {
		s := p.rest[0]
		p.rest = p.rest[1:]
		switch s.kind {
		case ifLine, whileLine, switchLine:
			body = append(body, p.nested(s))
		case elseifLine, elseLine, endLine:
			if inside == ifLine {
				return body, s
			}
			p.refuse(slices.Contains(p.open, ifLine), s)
		case doneLine:
			if inside == whileLine || inside == switchLine {
				return body, s
			}
			p.refuse(slices.Contains(p.open, whileLine) || slices.Contains(p.open, switchLine), s)
		case caseLine, otherLine:
			p.refuse(inside != switchLine && slices.Contains(p.open, switchLine), s)
			body = append(body, s)
		default:
			body = append(body, s)
		}
	}
	return body, statement{}
}

func (p *parser) refuse(crossed bool, s statement) {
	if crossed {
		p.err = fmt.Errorf("line %d: its %s is inside a block that has not ended", s.number, strings.TrimSpace(string(s.kind)))
	}
}

func (p *parser) nested(s statement) statement {
	if len(p.open) >= maxNesting {
		p.err = fmt.Errorf("line %d: its blocks are nested too deeply", s.number)
		return s
	}
	p.open = append(p.open, s.kind)
	var closer statement
	s.body, closer = p.block()
	switch closer.kind {
	case elseifLine:
		closer.kind = ifLine
		s.otherwise = []statement{p.nested(closer)}
	case elseLine:
		// Whatever follows a second else is never reached.
		for s.otherwise, closer = p.block(); closer.kind == elseLine || closer.kind == elseifLine; {
			_, closer = p.block()
		}
	default:
	}
	p.open = p.open[:len(p.open)-1]
	return s
}

// untilBreak is what runs from a case on. A break inside an if moves what follows it into the other branch.
func untilBreak(body []statement) []statement {
	for i, s := range body {
		switch {
		case s.kind == breakLine:
			return body[:i]
		case breaks(s):
			s.body, s.otherwise = untilBreak(slices.Concat(s.body, body[i+1:])), untilBreak(slices.Concat(s.otherwise, body[i+1:]))
			return append(slices.Clone(body[:i]), s)
		}
	}
	return body
}

func breaks(s statement) bool {
	return s.kind == breakLine || s.kind == ifLine && (slices.ContainsFunc(s.body, breaks) || slices.ContainsFunc(s.otherwise, breaks))
}

// cutWord parts a line's first word, in lower case, from the rest.
func cutWord(line string) (word, rest string) {
	line = strings.TrimSpace(line)
	if end := strings.IndexAny(line, " \t"); end >= 0 {
		return strings.ToLower(line[:end]), strings.TrimSpace(line[end:])
	}
	return strings.ToLower(line), ""
}

func abbreviates(word, whole string) bool {
	return word != "" && strings.HasPrefix(whole, strings.ToLower(word))
}
