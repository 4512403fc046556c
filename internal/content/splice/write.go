package splice

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/charmap"

	"cragwood/internal/content/yamlfile"
)

const lineWidth = 80

// writer spells values the way that one file does.
type writer struct {
	// windows1252 is set for a file that must have other characters escaped.
	windows1252 bool
	newline     string
	// step is how far each level is indented.
	step int
	// quoteAll avoids block scalars, which can swallow the comments and blank lines below them.
	quoteAll bool
}

func (w writer) lineAt(indent int) string { return w.newline + strings.Repeat(" ", indent) }

// entry writes "key: value" in a block whose keys are at indent.
func (w writer) entry(key string, v Value, indent int) string {
	head, body := w.block(v, indent)
	return strings.TrimRight(w.key(key)+": "+head, " ") + body
}

// block writes the value of a key at indent: head goes on the key's line, and body is the lines below.
func (w writer) block(v Value, indent int) (head, body string) {
	line := w.inline(v, false)
	below := w.lineAt(indent + w.step)
	fits := indent+utf8.RuneCountInString(line) <= lineWidth
	switch {
	case w.verbatim(v):
		return "", below + w.indented(v, indent+w.step)
	case v.inline, v.empty(), v.kind == yaml.SequenceNode && fits && !w.verbatim(v.entries[0].Value):
		return line, ""
	case v.kind == yaml.MappingNode:
		for _, e := range v.entries {
			body += below + w.entry(e.Key, e.Value, indent+w.step)
		}
		return "", body
	case v.kind == yaml.SequenceNode:
		for _, e := range v.entries {
			body += below + "- " + w.item(e.Value, indent+w.step+2)
		}
		return "", body
	case w.quoteAll, v.text != strings.TrimSpace(v.text), !w.printable(strings.ReplaceAll(v.text, "\n", "")):
		return line, ""
	case strings.Contains(v.text, "\n"):
		for row := range strings.SplitSeq(v.text, "\n") {
			if row == "" {
				body += w.newline
			} else {
				body += below + row
			}
		}
		return "|-", body
	case fits, strings.Contains(v.text, "  "), !strings.Contains(v.text, " "):
		return line, ""
	default:
		return ">-", below + strings.Join(wrap(v.text, lineWidth-indent-w.step), below)
	}
}

func wrap(s string, width int) (rows []string) {
	for word := range strings.SplitSeq(s, " ") {
		if last := len(rows) - 1; last >= 0 && utf8.RuneCountInString(rows[last]+" "+word) <= width {
			rows[last] += " " + word
		} else {
			rows = append(rows, word)
		}
	}
	return rows
}

// inline writes v on one line. Between brackets, flow is set.
func (w writer) inline(v Value, flow bool) string {
	parts := make([]string, len(v.entries))
	for i, e := range v.entries {
		parts[i] = w.inline(e.Value, true)
		if v.kind == yaml.MappingNode {
			parts[i] = w.key(e.Key) + ": " + parts[i]
		}
	}
	switch {
	case v.kind == yaml.MappingNode:
		return "{" + strings.Join(parts, ", ") + "}"
	case v.kind == yaml.SequenceNode:
		return "[" + strings.Join(parts, ", ") + "]"
	case v.kind == yaml.AliasNode:
		return "*" + v.text
	case v.null():
		return "null"
	case w.needsNoQuotes(v, flow):
		return v.text
	default:
		return w.quote(v.text)
	}
}

func (w writer) key(key string) string { return w.inline(Text(key), true) }

// needsNoQuotes asks the parser whether the bare text would read back as v.
func (w writer) needsNoQuotes(v Value, flow bool) bool {
	if !w.printable(v.text) || v.text == "<<" {
		return false
	}
	trial := "key: " + v.text
	if flow {
		trial = "{" + trial + "}"
	}
	root, err := yamlfile.Parse(trial)
	if err != nil || len(root.Content) != 2 {
		return false
	}
	got := root.Content[1]
	return got.Kind == yaml.ScalarNode && got.Style == 0 && got.Value == v.text && (v.bare || got.ShortTag() == "!!str")
}

func (w writer) printable(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return !strconv.IsPrint(r) || !w.holds(r) })
}

// holds reports whether r can be stored as itself.
func (w writer) holds(r rune) bool {
	_, ok := charmap.Windows1252.EncodeRune(r)
	return ok || !w.windows1252
}

// quote uses Go's escapes, which are also YAML's.
func (w writer) quote(s string) string {
	var out strings.Builder
	for _, r := range strconv.Quote(s) {
		switch {
		case w.holds(r):
			out.WriteRune(r)
		case r <= 0xFFFF:
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			fmt.Fprintf(&out, `\U%08x`, r)
		}
	}
	return out.String()
}
