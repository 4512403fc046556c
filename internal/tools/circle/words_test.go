package circle

import (
	"strings"
	"testing"
)

func TestColourCodes(t *testing.T) {
	t.Parallel()
	for in, want := range map[string]string{
		"@RRed@n and @[F500]more@n, 3 @@ 2d": "Red and more, 3 @ 2d",
		"&+Rhot&N && &01cold&00 & wet":       "hot & cold & wet",
		"black&white, R&D":                   "black&white, R&D",
		"ask bo@example.org @gnow":           "ask bo@example.org now",
		"\x1b[1;31mold\x1b[0m \\c03style":    "old style",
	} {
		if got := uncolour(colourCodes([]string{in}), in); got != want {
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
		if got := prose(in); got != want {
			t.Errorf("%q: got %q, want %q", in, got, want)
		}
	}
}

func TestIDs(t *testing.T) {
	t.Parallel()
	ids := namer{}
	for _, c := range [][2]string{
		{"The Miller's Café", "millers-cafe"}, {"Road 2", "road-2"}, {"A road", "road"}, {"Road", "road-3"},
		{"Große Straße", "grosse-strasse"}, {"Площадь", "room-9"}, {"101", "room-9-2"}, {"../../x", "x"},
		{strings.Repeat("very ", 20), "very-very-very-very-very-very-very-very"},
	} {
		if got := ids.id(c[0], "room-9"); got != c[1] {
			t.Errorf("%q: got %q, want %q", c[0], got, c[1])
		}
	}
}
