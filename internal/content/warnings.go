package content

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/base/formula"
	"cragwood/internal/content/structtag"
)

// This file warns of valid YAML that probably does not mean what the builder intended.

// warn warns about n once, however many definitions inherit it.
func (d *decoder) warn(n *node, format string, args ...any) {
	if !d.warned[n] {
		d.warned[n] = true
		d.warnings.Warnf(n.position(), format, args...)
	}
}

// warnScalar warns of a value that parsed, but probably not as it was meant.
func (d *decoder) warnScalar(s *structtag.Shape, n *node) {
	switch s.Kind {
	case structtag.Text, structtag.Template:
		d.warnCutAtHash(n)
	case structtag.Formula, structtag.Condition, structtag.Expression:
		if warning := formula.Warning(n.value); warning != "" {
			d.warn(n, "%s", warning)
		}
	}
	if whole, ok := strings.CutSuffix(n.value, ".000"); ok && (s.Kind == structtag.Int || s.Kind == structtag.Expression) {
		d.warn(n, "%s is read as %s; write thousands with no separator", n.value, whole)
	}
}

func (d *decoder) warnCutAtHash(n *node) {
	if n.cutAtHash != "" {
		d.warn(n, "%s", n.cutAtHash)
	}
}

// warnUnsplitList warns of a single phrase that was probably meant as a list.
func (d *decoder) warnUnsplitList(f *structtag.Field, n *node) {
	switch {
	case !n.plain:
	case strings.Contains(n.value, ",") && f.Name != "keywords":
		// Keywords are split at commas anyway.
		d.warn(n, "this is read as one phrase; a list goes in square brackets, as in %s: [%s]", f.Name, n.value)
	case strings.HasPrefix(n.value, "-"):
		d.warn(n, "this is read as one phrase; in a list, put a space after each -")
	}
}

// warnField warns of text that was all taken for a comment, or that has swallowed one of the struct's keys.
func (d *decoder) warnField(s *structtag.Shape, f *structtag.Field, value *node) {
	if value.blank() && (f.Kind == structtag.Text || f.Kind == structtag.Template) {
		d.warnCutAtHash(value)
	}
	for _, key := range value.keysInText {
		if s.Field(key.value) != nil {
			d.warn(key, "%q is read as part of the %s above; to make it a key, line it up with %q", key.value+":", f.Name, f.Name+":")
			return
		}
	}
}

// splitLines breaks text where YAML does. A regular expression would take a tenth of the time of a load.
func splitLines(source string) []string {
	for _, lineBreak := range []string{"\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		source = strings.ReplaceAll(source, lineBreak, "\n")
	}
	return strings.Split(source, "\n")
}

var keyLine = regexp.MustCompile(`^([a-z_]+):( |$)`)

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

// dropWarningsAtErrors drops each warning that has the same position as an error.
func dropWarningsAtErrors(warnings, others Problems) Problems {
	failed := map[Position]bool{}
	for _, p := range others.Errors() {
		failed[p.Position] = true
	}
	return slices.DeleteFunc(warnings, func(p Problem) bool { return failed[p.Position] })
}
