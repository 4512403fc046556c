package link_test

import (
	"reflect"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"cragwood/internal/model/link"
)

func FuzzParse(f *testing.F) {
	for _, typed := range []string{"", "n;;  e ;", `give "wizard's hat" to #2`, `'hi; there`, ":waves", `say "open \`, "GET\tİ \x1b[1m\xff\u00a0x"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		line := link.Parse(typed)
		if !utf8.ValidString(line.Text) || strings.ContainsFunc(line.Text, unicode.IsControl) {
			t.Fatalf("%q is not clean", line.Text)
		}
		if again := link.Parse(strings.Repeat(" ", line.Indent) + line.Text); !reflect.DeepEqual(again, line) {
			t.Fatalf("the line's own text parses differently:\n%+v\n%+v", line, again)
		}
		parts := 0
		for part := range strings.SplitSeq(line.Text, ";") {
			if strings.TrimSpace(part) != "" {
				parts++
			}
		}
		if len(line.Commands) != parts {
			t.Fatalf("%q has %d parts, and gave %d commands", line.Text, parts, len(line.Commands))
		}
		letters := func(s string) string { return strings.Join(strings.Fields(strings.ReplaceAll(s, `"`, "")), "") }
		for _, c := range line.Commands {
			if c.Verb == "" || strings.ContainsAny(c.Verb, " ;") || !strings.HasPrefix(c.Tail, c.Rest) || !strings.HasSuffix(line.Text, c.Tail) {
				t.Fatalf("%q gave %+v", line.Text, c)
			}
			if letters(strings.Join(c.Args, " ")) != letters(c.Rest) {
				t.Fatalf("splitting %q into %q lost or added something", c.Rest, c.Args)
			}
		}
	})
}
