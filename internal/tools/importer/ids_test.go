package importer

import (
	"strings"
	"testing"
)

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
