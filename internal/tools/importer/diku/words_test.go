package diku

import (
	"strings"
	"testing"
)

func TestColourCodes(t *testing.T) {
	t.Parallel()
	for in, want := range map[string]string{
		"@RRed@n and @[F500]more@n, 3 @@ 2d": "{@red Red} and more, 3 @ 2d",
		"&+Rhot&N && &01cold&00 & wet":       "{@red hot} & cold & wet",
		"black&white, R&D":                   "black&white, R&D",
		"ask bo@example.org @gnow":           "ask bo@example.org {@green now}",
		"\x1b[1;31mold\x1b[0m \\c03style":    "{@red old} style",
		"{Ggo {{on{x":                        "go {on",
		"{Ggo {B on {xand on":                "{@green go} {@blue on} and on",
		"say `west' or #north":               "say `west' or #north",
		"/cbsea/c0 and \tyland\tn":           "{@blue sea} and {@yellow land}",
	} {
		if got := Sentence(readColour(colourCodes([]string{in}), in)); got != want {
			t.Errorf("%q: got %q, want %q", in, got, want)
		}
	}
}

func TestProse(t *testing.T) {
	t.Parallel()
	full := strings.Repeat("word ", 14) + "end."
	for in, want := range map[string]string{
		"   One.  Two and\nthree.\n":      "One. Two and three.",
		full + "\nNext.\n   New one.":     full + " Next.\nNew one.",
		"Ale 2d\nPie 3d\n\nNo credit.":    "Ale 2d\nPie 3d\n\nNo credit.",
		"A map:\n  o---o\n  |   |\n":      "A map:\n  o---o\n  |   |",
		"A rune:\n     \\ /\n    - O -\n": "A rune:\n     \\ /\n    - O -",
		"a\x07 bell\u202e":                "a bell",
	} {
		if got := Prose(in); got != want {
			t.Errorf("%q: got %q, want %q", in, got, want)
		}
	}
}
