package splice_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"

	"cragwood/internal/content/splice"
)

// layout draws a document in a jumble of styles, and remembers which lines each key has.
type layout struct {
	t     *rapid.T
	lines []string
	keys  []keyLines
}

type keyLines struct {
	path      []string
	from, to  int
	isMapping bool
}

func (l *layout) pick(choices ...string) string { return rapid.SampledFrom(choices).Draw(l.t, "style") }

func (l *layout) mapping(path []string, indent string) {
	for i := range rapid.IntRange(1, 3).Draw(l.t, "keys") {
		if filler := l.pick("none", "none", "", indent+"# note: {", "#"); filler != "none" {
			l.lines = append(l.lines, filler)
		}
		name := fmt.Sprint("k", i)
		key := keyLines{path: append(slices.Clone(path), name), from: len(l.lines)}
		head, comment := indent+l.pick(name, `"`+name+`"`, name+" ")+":", l.pick("", "  # é }")
		below := indent + l.pick(" ", "  ", "    ")
		switch style := l.pick("block", "block", "flow", "word", "wrapped", "text", "list"); {
		case style == "block" && len(path) < 3:
			l.lines, key.isMapping = append(l.lines, head+comment), true
			l.mapping(key.path, below)
		case style == "flow":
			l.lines = append(l.lines, head+" {a: 'it''s }',"+comment, below+l.pick("b: [1, {c: d}]}", "b: x, }", "b: }"))
			key.isMapping = true
			for _, inner := range []string{"a", "b"} {
				l.keys = append(l.keys, keyLines{path: append(slices.Clone(key.path), inner), from: key.from, to: len(l.lines)})
			}
		case style == "wrapped":
			quote := l.pick("", `"`, "'")
			l.lines = append(l.lines, head+" "+quote+"one é", below+"two"+quote+comment)
		case style == "text":
			l.lines = append(l.lines, head+l.pick(" |-", " >-")+comment, below+"one: é", "", below+"# two")
		case style == "list":
			dash := l.pick(indent, below) + "- "
			l.lines = append(l.lines, head+comment, dash+"x", dash+"[y]"+comment)
		default:
			l.lines = append(l.lines, head+l.pick("", " word", `   "a \" # b"`, " &unused x", " !!str 12", " []")+comment)
		}
		key.to = len(l.lines)
		l.keys = append(l.keys, key)
	}
}

func load(t *rapid.T, file []byte) (document map[string]any) {
	if err := yaml.Load(file, &document); err != nil {
		t.Fatalf("%v in\n%s", err, file)
	}
	return document
}

// The library's own decoder is the judge of what an edited file says.
func TestAnEditChangesOneValueAndNoOtherLine(t *testing.T) {
	t.Parallel()
	awkward := rapid.StringOf(rapid.SampledFrom([]rune("ab  \n:#-'\"{[,\\é1\t")))
	texts := rapid.OneOf(rapid.String(), awkward, rapid.StringMatching(`([a-z#:]{1,9} ){20,30}x`))
	rapid.Check(t, func(t *rapid.T) {
		l := layout{t: t, lines: []string{"area: a"}}
		l.mapping(nil, "")
		newline := l.pick("\n", "\r\n")
		file := []byte(strings.Join(l.lines, newline) + l.pick("", newline))
		key := rapid.SampledFrom(l.keys).Draw(t, "key")
		edit := l.pick("set", "add", "delete")
		if edit == "add" && key.isMapping {
			key.path = append(key.path, "new")
		}

		want := load(t, file)
		var outer map[string]any
		parent, last := want, len(key.path)-1
		for _, name := range key.path[:last] {
			outer, parent = parent, parent[name].(map[string]any)
		}
		var (
			edited []byte
			err    error
		)
		if edit == "delete" {
			edited, err = areas().Delete(file, key.path...)
			delete(parent, key.path[last])
			if len(parent) == 0 {
				outer[key.path[last-1]] = nil
			}
		} else {
			text := texts.Draw(t, "text")
			edited, err = areas().Set(file, splice.Text(text), key.path...)
			parent[key.path[last]] = text
		}
		if err != nil {
			t.Fatalf("%s %v: %v in\n%s", edit, key.path, err, file)
		}
		if got := load(t, edited); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
		above, below := strings.Join(l.lines[:key.from], newline), strings.Join(l.lines[key.to:], newline)
		if !strings.HasPrefix(string(edited), above) || !strings.HasSuffix(strings.TrimSuffix(string(edited), newline), below) {
			t.Fatalf("other lines changed in\n%s\nfrom\n%s", edited, file)
		}
	})
}

func FuzzEdit(f *testing.F) {
	f.Add([]byte("a: &x\n  b: [c, d: e]\n  ? f\n  : |+\n   g\n\nh: *x\n"), "a.b.1.d", "text")
	f.Add([]byte("rooms: {a: {exits: {n: b, s}}}"), "rooms.a.exits.s.door", "one\ntwo")
	f.Fuzz(func(t *testing.T, file []byte, path, text string) {
		keys := strings.Split(path, ".")
		if edited, err := areas().Delete(file, keys...); err == nil && len(edited) >= len(file) {
			t.Errorf("deleting left %q", edited)
		}
		edited, err := areas().Set(file, splice.Text(text), keys...)
		if err != nil {
			return
		}
		if _, err := areas().Get(edited, keys...); err != nil {
			t.Errorf("%v in %q", err, edited)
		}
	})
}
