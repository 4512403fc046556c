package content

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/base/formula"
	"cragwood/internal/content/structtag"
)

// This file warns of what is sound YAML, but unlikely to be read as its writer meant.

// warn notes a slip once, however many definitions inherit it.
func (d *decoder) warn(n *node, format string, args ...any) {
	if !d.warned[n] {
		d.warned[n] = true
		d.slips.Warnf(n.position(), format, args...)
	}
}

// doubtScalar is for a value that has been read with no error.
func (d *decoder) doubtScalar(s *structtag.Shape, n *node) {
	switch s.Kind {
	case structtag.Text, structtag.Template:
		d.doubtComment(n)
	case structtag.Formula, structtag.Condition:
		if doubt := formula.Doubt(n.value); doubt != "" {
			d.warn(n, "%s", doubt)
		}
	case structtag.Int:
		if whole, ok := strings.CutSuffix(n.value, ".000"); ok {
			d.warn(n, "%s is read as %s; write thousands with no separator", n.value, whole)
		}
	}
}

func (d *decoder) doubtComment(n *node) {
	if n.cutAtHash != "" {
		d.warn(n, "%s", n.cutAtHash)
	}
}

// doubtWords is for one value that stands in place of a list of words or phrases.
func (d *decoder) doubtWords(f *structtag.Field, n *node) {
	switch {
	case !n.plain:
	case strings.Contains(n.value, ",") && f.Name != "keywords":
		// Keywords are split at commas anyway.
		d.warn(n, "this is read as one phrase; a list goes in square brackets, as in %s: [%s]", f.Name, n.value)
	case strings.HasPrefix(n.value, "-"):
		d.warn(n, "this is read as one phrase; in a list, put a space after each -")
	}
}

// doubtField is for the key f of the struct s.
func (d *decoder) doubtField(s *structtag.Shape, f *structtag.Field, value *node) {
	if value.blank() && (f.Kind == structtag.Text || f.Kind == structtag.Template) {
		d.doubtComment(value)
	}
	for _, key := range value.keysInText {
		if s.Field(key.value) != nil {
			d.warn(key, "%q is read as part of the %s above; to make it a key, line it up with %q", key.value+":", f.Name, f.Name+":")
			return
		}
	}
}

var (
	lineBreak = regexp.MustCompile("\r\n|[\n\r\u0085\u2028\u2029]")
	keyLine   = regexp.MustCompile(`^([a-z_]+):( |$)`)
)

// keysInText finds the lines of a block of text that look like keys, which they would be with less indentation.
func (b treeBuilder) keysInText(y *yaml.Node) (keys []*node) {
	if y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) == 0 || !strings.Contains(y.Value, ":") {
		return nil
	}
	lines, margin := b.lines(), 0
	for i := y.Line; i < len(lines); i++ {
		body := strings.TrimLeft(lines[i], " ")
		indent := len(lines[i]) - len(body)
		if body == "" {
			continue
		}
		if margin == 0 {
			margin = indent
		}
		if indent < margin {
			break
		}
		if m := keyLine.FindStringSubmatch(body); m != nil {
			keys = append(keys, &node{file: b.file, line: i + 1, column: indent + 1, value: m[1]})
		}
	}
	return keys
}

// withoutEchoes drops each warning that is at the very place of an error, which says more.
func withoutEchoes(warnings, others Problems) Problems {
	failed := map[Position]bool{}
	for _, p := range others.Errors() {
		failed[p.Position] = true
	}
	return slices.DeleteFunc(warnings, func(p Problem) bool { return failed[p.Position] })
}
