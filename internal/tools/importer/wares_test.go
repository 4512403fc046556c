package importer

import (
	"strings"
	"testing"
)

func TestABarSellsWhatCanBeToldApartAndUsed(t *testing.T) {
	t.Parallel()
	object := func(number, name, kind, values string) string {
		return "#" + number + "\nthing~\n" + name + "~\nIt is here.~\n~\n" + kind + " 0 a 0\n" + values + "\n1 10 0 0\n"
	}
	area := convert(t, read(t, files{
		"1.zon": "#1\nBar~\n100 199 10 2\nM 0 100 1 100\nS\n$\n",
		"1.wld": "#100\nThe bar~\nA sign says `drink' and `pay'.\n~\n1 0 0\nS\n$\n",
		"1.mob": "#100\nhost~\nthe host~\nHe waits.\n~\n~\n2 0 0 S\n1 20 9 1d1+9 1d2+0\n0 0\n8 8 1\n$\n",
		"1.obj": object("100", "a jug", "17", "8 8 1 0") + object("101", "a jug", "17", "8 8 10 0") + object("102", "a tea urn", "17", "8 8 11 0") +
			object("103", "a jug", "17", "8 0 0 0") + object("104", "a scroll of knowing", "2", "12 52 -1 -1") + "$\n",
		"1.shp": "CircleMUD v3.0 Shop File~\n#100~\n100\n101\n102\n103\n104\n-1\n1.1\n0.5\n-1\n" + strings.Repeat("%s No.~\n", 7) +
			"0\n0\n100\n0\n100\n-1\n0\n28\n0\n0\n$~\n",
	}), Options{})["areas/bar.yaml"]
	for _, want := range []string{"[jug-of-beer, jug-of-milk, tea-urn]", "name: a jug of milk", "keywords: [thing, milk]", "says 'drink' and 'pay'."} {
		if !strings.Contains(area, want) {
			t.Errorf("no %q in\n%s", want, area)
		}
	}
}
