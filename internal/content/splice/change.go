package splice

import (
	"strings"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/content/yamlfile"
)

// change puts text in place of the bytes between two offsets.
type change struct {
	from, to int
	text     string
}

// editor works out changes to one file.
type editor struct {
	source
	writer
}

// replace writes v in place of the value of m, a member of parent.
func (e editor) replace(parent *yaml.Node, m member, v Value) change {
	from, to, lead := e.start(m.value), e.end(m), ""
	if yamlfile.Blank(m.value) && m.value.Anchor == "" {
		from, lead = to, " "
	}
	if m.key == nil && isFlow(parent) {
		return change{from, to, lead + e.inline(v, true)}
	}
	if m.key == nil {
		return change{from, to, lead + e.item(v, from+len(lead)-e.lineStart(from))}
	}
	colon, found := e.afterColon(m.key)
	if isFlow(parent) {
		if !found {
			lead = ": "
		}
		return change{from, to, lead + e.inline(v, true)}
	}

	// The comments on the value's first and last lines stay.
	keyLineEnd, lastLineEnd := e.lineEnd(colon), e.lineEnd(to)
	gap, first, last := " ", "", e.text[to:lastLineEnd]
	if from > colon && from < keyLineEnd {
		gap = e.text[colon:from]
	}
	if afterProperties, content := e.properties(m.value); to > keyLineEnd {
		switch {
		case isBlockScalar(m.value) && content < keyLineEnd:
			first = e.text[e.headerEnd(content):keyLineEnd]
		case from > keyLineEnd:
			first = e.text[colon:keyLineEnd]
		case content > keyLineEnd && afterProperties <= keyLineEnd:
			first = e.text[afterProperties:keyLineEnd]
		}
	}
	indent := m.key.Column - 1
	if first != "" && strings.TrimSpace(last) != "" {
		last = e.lineAt(indent) + strings.TrimSpace(last)
	}
	head, body := e.block(v, indent)
	if head == "" {
		gap = ""
	}
	return change{colon, lastLineEnd, gap + head + first + last + body}
}

// add writes a new last member of parent. A sequence ignores key.
func (e editor) add(parent *yaml.Node, key string, v Value) change {
	all := members(parent)
	_, content := e.properties(parent)
	if isFlow(parent) {
		text := e.inline(v, true)
		if parent.Kind == yaml.MappingNode {
			text = e.key(key) + ": " + text
		}
		if len(all) == 0 {
			return change{content + 1, content + 1, text}
		}
		last := all[len(all)-1]
		end := e.end(last)
		if yamlfile.Blank(last.value) {
			return change{end, end, " , " + text}
		}
		return change{end, end, ", " + text}
	}
	end := e.lineEnd(e.end(all[len(all)-1]))
	if parent.Kind == yaml.SequenceNode {
		indent := content - e.lineStart(content)
		return change{end, end, e.lineAt(indent) + "- " + e.item(v, indent+2)}
	}
	indent := all[0].key.Column - 1
	return change{end, end, e.lineAt(indent) + e.entry(key, v, indent)}
}

// remove takes out the member of parent at index, with its lines if it has them to itself.
func (e editor) remove(parent *yaml.Node, index int) change {
	all := members(parent)
	m := all[index]
	_, from := e.properties(parent)
	switch {
	case m.key != nil:
		from = e.start(m.key)
	case isFlow(parent):
		from = e.start(m.value)
	case index > 0:
		from = e.token(e.end(all[index-1]), "")
	}
	to := e.end(m)
	lineStart := e.lineStart(from)
	ownsLine := e.past(lineStart, " ") == from
	if isFlow(parent) {
		if comma := e.token(to, ""); e.at(comma) == ',' {
			to = e.past(comma+1, " ")
			if e.at(to) == '#' {
				to = comma + 1
			}
		} else if before := strings.TrimRight(e.text[:from], " "); strings.HasSuffix(before, ",") {
			from = len(before) - 1
		}
		ownsLine = ownsLine && e.past(to, " ") == e.lineEnd(to)
	}
	switch {
	case !ownsLine:
		return change{from: from, to: to}
	case e.lineEnd(to) == len(e.text):
		// A file that does not end in a line break goes on not doing so.
		return change{from: len(strings.TrimSuffix(e.text[:lineStart], e.newline)), to: len(e.text)}
	default:
		return change{from: lineStart, to: e.nextLine(to)}
	}
}
