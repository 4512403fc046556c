package splice_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"cragwood/internal/content/splice"
	"cragwood/internal/content/structtag"
)

func parse(t *testing.T, source string) splice.Value {
	t.Helper()
	v, err := splice.Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestSet(t *testing.T) {
	t.Parallel()
	text := splice.Text
	long := strings.Repeat("moss and fern ", 7) + "end"
	for _, c := range []struct {
		name, before, path string
		value              splice.Value
		after              string
	}{
		{"keeps spacing and comment", "name:   Old  # why\npvp: true\n", "name", text("New"), "name:   New  # why\npvp: true\n"},
		{"fills a blank", "name: # why\npvp: true\n", "name", text("New"), "name: New # why\npvp: true\n"},
		{"makes parents", "area: a\n# end\n", "rooms.yard.name", text("Yard"), "area: a\nrooms:\n  yard:\n    name: Yard\n# end\n"},
		{"follows the file's indent", "rooms:\n    a:\n        name: A", "rooms.b.name", text("B"), "rooms:\n    a:\n        name: A\n    b:\n        name: B"},
		{"under a blank", "rooms: # none\nname: x\n", "rooms.a.name", text("A"), "rooms: # none\n  a:\n    name: A\nname: x\n"},
		{"over a block scalar", "about: > # why\n  one\n  # two\n\n# next\nname: x\n", "about", text("new"), "about: new # why\n\n# next\nname: x\n"},
		{"over wrapped text", "about: one\n  two # why\nname: \"a\n  b\"\n", "about", text("new"), "about: new # why\nname: \"a\n  b\"\n"},
		{"folds long text", "about: x # why\n", "about", text(long),
			"about: >- # why\n  " + strings.Repeat("moss and fern ", 5) + "moss and\n  fern moss and fern end\n"},
		{"keeps line breaks", "about: x\n", "about", text("a\n\n b"), "about: |-\n  a\n\n   b\n"},
		{"does not swallow a comment", "about: x\n    # note\n", "about", text("a\nb"), "about: \"a\\nb\"\n    # note\n"},
		{"quotes what would be misread", "name: x\n", "name", text("{actor}: #1"), "name: \"{actor}: #1\"\n"},
		{"quotes null", "name: x\n", "name", text("null"), "name: \"null\"\n"},
		{"leaves a number bare", "a: x\n", "a", parse(t, "12"), "a: 12\n"},
		{"in braces", "a: {b: é, c: d} # e\n", "a.c", text("x, y"), "a: {b: é, c: \"x, y\"} # e\n"},
		{"adds in braces", "a: { b: c }\n", "a.d.e", text("f"), "a: { b: c, d: {e: f} }\n"},
		{"adds in empty braces", "a: {}\n", "a.b", text("c"), "a: {b: c}\n"},
		{"finds another spelling", "rooms:\n  Yard:\n    exits: {N: a}\n", "rooms.yard.exits.north", text("b"), "rooms:\n  Yard:\n    exits: {N: b}\n"},
		{"writes out a short form", "rooms: {a: {exits: {up: b}}}\n", "rooms.a.exits.u.door", text("hatch"), "rooms: {a: {exits: {up: {to: b, door: hatch}}}}\n"},
		{"keeps a short form", "rooms: {a: {exits: {up: b}}}\n", "rooms.a.exits.up.to", text("c"), "rooms: {a: {exits: {up: c}}}\n"},
		{"appends to a list", "a:\n- x # one\nb: [y]\n", "a.1", text("z"), "a:\n- x # one\n- z\nb: [y]\n"},
		{"within an item", "a:\n  - on: say\n  - on: get\n", "a.0.if", text("coin"), "a:\n  - on: say\n    if: coin\n  - on: get\n"},
		{"in place of an alias", "a: &x one\nb: *x\n", "b", text("two"), "a: &x one\nb: two\n"},
		{"over a merged key", "a: &x {k: 1}\nb:\n  <<: *x\n", "b.k", text("v"), "a: &x {k: 1}\nb:\n  <<: *x\n  k: v\n"},
		{"with CRLF", "a: b\r\n", "c.d", text("e"), "a: b\r\nc:\r\n  d: e\r\n"},
		{"after a line separator", "a: \"x\u2028 y\"\nb: c\n", "b", text("d"), "a: \"x\u2028 y\"\nb: d\n"},
	} {
		got, err := areas().Set([]byte(c.before), c.value, strings.Split(c.path, ".")...)
		if err != nil || string(got) != c.after {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.after)
		}
	}
}

func TestDelete(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ before, path, after string }{
		{"# top\na:\n  b: |\n    x\n  c: d # goes\n\n# stays\ne: f\n", "a", "# top\n\n# stays\ne: f\n"},
		{"a:\n  b: c\nd: e\n", "a.b", "a:\nd: e\n"},
		{"a: b\r\nc: d", "c", "a: b"},
		{"a: {b: 1, c: [2], d: 3}\n", "a.c", "a: {b: 1, d: 3}\n"},
		{"a: {b: 1, c: 2}\n", "a.c", "a: {b: 1}\n"},
		{"a: {\n  b: 1,\n  c: 2\n}\n", "a.b", "a: {\n  c: 2\n}\n"},
		{"a:\n  - x\n  # two\n  - y: 1\n    z: 2\n  - w\n", "a.1", "a:\n  - x\n  # two\n  - w\n"},
		{"a: [x, y]\n", "a.0", "a: [y]\n"},
	} {
		got, err := areas().Delete([]byte(c.before), strings.Split(c.path, ".")...)
		if err != nil || string(got) != c.after {
			t.Errorf("%q without %s: got %q, %v; want %q", c.before, c.path, got, err, c.after)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	file := []byte("a:\n  base: &base\n    stats: {sap: 1}\nb: *base\nc:\n  <<: *base\nd: [x]\ne: word\n")
	for path, want := range map[string]error{
		"a": splice.ErrShared, "a.base": splice.ErrShared, "a.base.stats.sap": splice.ErrShared,
		"b.stats": splice.ErrShared, "c.stats.sap": splice.ErrShared,
		"d.5": splice.ErrMissing, "e.key": splice.ErrMissing,
	} {
		keys := strings.Split(path, ".")
		if _, err := areas().Set(file, splice.Text("v"), keys...); !errors.Is(err, want) {
			t.Errorf("setting %s: got %v, want %v", path, err, want)
		}
		if _, err := areas().Delete(file, keys...); !errors.Is(err, want) {
			t.Errorf("deleting %s: got %v, want %v", path, err, want)
		}
	}
	for _, file := range []string{"a: [", "", "a: caf\xe9 café\n", "a: \xe9\x81\n"} {
		if got, err := areas().Set([]byte(file), splice.Text("v"), "b"); err == nil {
			t.Errorf("%q was edited into %q", file, got)
		}
	}
}

func TestFilesKeepTheirEncoding(t *testing.T) {
	t.Parallel()
	for name, e := range map[string]encoding.Encoding{
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE, no mark": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"Windows-1252":      charmap.Windows1252,
	} {
		after := "name: Café # “é”\r\nabout: Crème 山\r\n"
		if e == charmap.Windows1252 {
			after = strings.Replace(after, "Crème 山", `"Crème \u5c71"`, 1)
		}
		before, _ := e.NewEncoder().Bytes([]byte("name: Café # “é”\r\n"))
		want, _ := e.NewEncoder().Bytes([]byte(after))
		if got, err := areas().Set(before, splice.Text("Crème 山"), "about"); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestGet(t *testing.T) {
	t.Parallel()
	file := []byte("rooms:\n  a:\n    npcs:\n      - wolf\n      - {npc: crab, count: 2}\n    exits: {n: b}\n")
	for path, want := range map[string]string{"rooms.a.npcs": "[wolf, {npc: crab, count: 2}]", "rooms.a.exits.north.to": "b"} {
		if got, err := areas().Get(file, strings.Split(path, ".")...); err != nil || got.String() != want {
			t.Errorf("%s is %s, %v; want %s", path, got, err, want)
		}
	}
	if _, err := areas().Get(file, "rooms", "b"); !errors.Is(err, splice.ErrMissing) {
		t.Errorf("got %v for a room that is not there", err)
	}
}

func areas() splice.Format { return splice.Format{Area: structtag.Area(nil)} }
