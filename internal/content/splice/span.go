package splice

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/content/yamlfile"
)

// source finds the bytes of nodes, of which the parser says only where they start.
type source struct {
	text string
	// lines holds the offset at which each starts.
	lines []int
}

// breaks are what the parser counts as the end of a line.
const breaks = "\n\r\u0085\u2028\u2029"

func newSource(text string) source {
	s := source{text, []int{0}}
	for i, r := range text {
		if (r < ' ' || r > '~') && strings.ContainsRune(breaks, r) && !strings.HasPrefix(text[i:], "\r\n") {
			s.lines = append(s.lines, i+utf8.RuneLen(r))
		}
	}
	return s
}

// member is an entry of a mapping, or with no key an item of a sequence.
type member struct{ key, value *yaml.Node }

func members(n *yaml.Node) (all []member) {
	for i, child := range n.Content {
		if n.Kind == yaml.SequenceNode {
			all = append(all, member{value: child})
		} else if i%2 == 1 {
			all = append(all, member{n.Content[i-1], child})
		}
	}
	return all
}

func contains(n *yaml.Node, match func(*yaml.Node) bool) bool {
	return match(n) || slices.ContainsFunc(n.Content, func(child *yaml.Node) bool { return contains(child, match) })
}

func isBlockScalar(n *yaml.Node) bool { return n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

// at is the byte at i, or 0 past the end.
func (s source) at(i int) byte {
	if i >= len(s.text) {
		return 0
	}
	return s.text[i]
}

// past steps over any of the characters in set.
func (s source) past(i int, set string) int {
	return len(s.text) - len(strings.TrimLeft(s.text[i:], set))
}

// until steps to the next of the characters in set, or to the end.
func (s source) until(i int, set string) int {
	if n := strings.IndexAny(s.text[i:], set); n >= 0 {
		return i + n
	}
	return len(s.text)
}

// token steps over space and comments, and over any of the characters in also.
func (s source) token(i int, also string) int {
	for i = s.past(i, " \t"+breaks+also); s.at(i) == '#'; {
		i = s.past(s.lineEnd(i), " \t"+breaks+also)
	}
	return i
}

func (s source) lineEnd(i int) int { return s.until(i, breaks) }

func (s source) lineStart(i int) int {
	line, exact := slices.BinarySearch(s.lines, i)
	if !exact {
		line--
	}
	return s.lines[line]
}

// nextLine is where the line after i's starts, or the end.
func (s source) nextLine(i int) int {
	if line, _ := slices.BinarySearch(s.lines, i+1); line < len(s.lines) {
		return s.lines[line]
	}
	return len(s.text)
}

// start is where n begins, with its anchor and tag.
func (s source) start(n *yaml.Node) int {
	if n.Line > len(s.lines) {
		return len(s.text)
	}
	i := s.lines[n.Line-1]
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(s.text[i:])
		i += size
	}
	return i
}

// properties returns where n's anchor and tag end, and where its content begins.
func (s source) properties(n *yaml.Node) (end, content int) {
	end = s.start(n)
	content = end
	for _, has := range []bool{n.Anchor != "", n.Style&yaml.TaggedStyle != 0} {
		if has {
			end = s.until(content, " \t,]}"+breaks)
			content = s.token(end, "")
		}
	}
	return end, content
}

// afterColon is where the value of key may begin. Between braces a key need not have a colon.
func (s source) afterColon(key *yaml.Node) (i int, found bool) {
	end := s.end(member{value: key})
	if colon := s.token(end, ""); s.at(colon) == ':' {
		return colon + 1, true
	}
	return end, false
}

// end is just past the last character of m's value.
func (s source) end(m member) int {
	n := m.value
	if yamlfile.Blank(n) && n.Anchor == "" && m.key != nil {
		i, _ := s.afterColon(m.key)
		return i
	}
	afterProperties, i := s.properties(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return min(i+1+len(n.Value), len(s.text))
	case n.Kind != yaml.ScalarNode:
		return s.collectionEnd(n, i)
	case n.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0:
		return s.quoteEnd(i)
	case isBlockScalar(n) && strings.TrimSpace(n.Value) == "":
		return s.headerEnd(i)
	case isBlockScalar(n):
		return s.lineEnd(s.skipScalar(s.lineEnd(i), n.Value))
	case n.Value == "":
		return afterProperties
	default:
		return s.skipScalar(i, n.Value)
	}
}

func (s source) headerEnd(i int) int { return s.past(i, "|>+-0123456789") }

func (s source) collectionEnd(n *yaml.Node, content int) int {
	i := min(content+1, len(s.text))
	if all := members(n); len(all) > 0 {
		i = s.end(all[len(all)-1])
	}
	// The one pair of [a: b] has no braces of its own.
	if !isFlow(n) || s.at(content) != '{' && s.at(content) != '[' {
		return i
	}
	return min(s.token(i, ",")+1, len(s.text))
}

func (s source) quoteEnd(open int) int {
	quote := s.at(open)
	for i := open + 1; i < len(s.text); i++ {
		switch c := s.text[i]; {
		case c == '\\' && quote == '"', c == '\'' && quote == '\'' && s.at(i+1) == '\'':
			i++
		case c == quote:
			return i + 1
		}
	}
	return len(s.text)
}

// skipScalar steps over an unquoted scalar, which differs from its value only in white space.
func (s source) skipScalar(i int, value string) int {
	for _, r := range value {
		if !unicode.IsSpace(r) || r > unicode.MaxASCII && !strings.ContainsRune(breaks, r) {
			i = min(s.until(i, string(r))+utf8.RuneLen(r), len(s.text))
		}
	}
	return i
}
