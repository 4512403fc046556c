package splice

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/content/yamlfile"
)

// This file takes a value out of a file, and puts one in, as lines of YAML. Their layout and comments are kept.

// Source returns the text of the plain value at path, or the lines of the map or list there with their indent taken off.
func (f Format) Source(file []byte, path ...string) (string, error) {
	d, err := open(file)
	if err != nil {
		return "", err
	}
	t := f.follow(d.root, path)
	if len(t.rest) > 0 || len(path) == 0 || t.last().Kind == yaml.ScalarNode {
		v, err := f.Get(file, path...)
		return v.text, err
	}
	if t.last().Kind == yaml.AliasNode {
		return "", fmt.Errorf("%w: line %d uses the alias *%s", ErrShared, t.last().Line, t.last().Value)
	}
	s, m := newSource(d.text), members(t.parent())[t.index()]
	_, from := s.properties(m.value)
	margin := from - s.lineStart(from)
	if m.key != nil && m.value.Line > m.key.Line {
		from = s.nextLine(s.start(m.key))
	}
	var out strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(d.text[from:s.end(m)], d.newline(), "\n")) {
		out.WriteString(line[min(margin, len(line)-len(strings.TrimLeft(line, " "))):])
	}
	return out.String(), nil
}

// ParseSource is Parse for lines, which will be written as they stand wherever that is possible.
func ParseSource(source string) (Value, error) {
	root, err := yamlfile.Parse(source)
	if err != nil {
		return Value{}, fmt.Errorf("at %w", err)
	}
	if err := checkTyped(root); err != nil {
		return Value{}, err
	}
	v := valueOf(root)
	if root.Kind != yaml.ScalarNode && !isFlow(root) {
		v.lines = strings.Split(source, "\n")
	}
	return v, nil
}

// verbatim reports whether v is to be written as the lines that it was read from.
func (w writer) verbatim(v Value) bool { return v.lines != nil && !w.quoteAll }

// indented joins v's lines, with all but the first at indent.
func (w writer) indented(v Value, indent int) string {
	var out strings.Builder
	for i, line := range v.lines {
		switch {
		case i == 0:
		case line == "":
			out.WriteString(w.newline)
		default:
			out.WriteString(w.lineAt(indent))
		}
		out.WriteString(line)
	}
	return out.String()
}

// item writes what follows the dash of a list's item, which starts at indent.
func (w writer) item(v Value, indent int) string {
	if w.verbatim(v) {
		return w.indented(v, indent)
	}
	return w.inline(v, false)
}
