package cli

import (
	"strings"
	"testing"
)

func TestSimCareer(t *testing.T) {
	t.Parallel()
	b := newBuilder(t, t.TempDir())
	b.expect("sim career --dir DIR --hours 0.5 --seeds 1 --chart DIR/career.svg", 0, "A fighter from creation, over 30m", "coin an hour", "on equipment", "Reached, with seed 1")
	if !strings.Contains(b.read("career.svg"), "<polyline") {
		t.Error("no chart was drawn")
	}
	b.expect("sim career plain duellist --dir DIR --hours 0.1 --json", 0, `"coin_an_hour"`, `"no_chance": "no lone monster`)
	b.expect("sim career --dir DIR --hours 0.1 --transcript", 0, "> kill 1.", "is dead!")
	b.expect("sim career plain farmer --dir ../../examples/halfway --hours 0.2", 0, "A medic from creation", "plain", "farmer has no chance here: there are no bombs to buy")
	b.expect("sim career farmr --dir DIR", 1, `no style "farmr": choose from plain, skilled`)
	b.expect("sim career --dir DIR --hours NaN", 1, "--hours must be from")
	b.expect("sim career --dir DIR --seeds 0", 1, "--seeds must be from")
}

func TestSimBestAndEscape(t *testing.T) {
	t.Parallel()
	b := newBuilder(t, t.TempDir())
	b.expect("sim best attack lair:lodger --dir DIR -n 16", 0, "sap-steal", "piercing, by")
	b.expect("sim best stance --dir ../../examples/halfway -n 8", 0, "most clearly", "guard")
	b.expect("sim best class forest:rat --dir DIR -n 8 --json", 0, `"shares"`, `"monster": "forest:rat"`)
	b.expect("sim best class forest:rta --dir DIR", 1, `did you mean "forest:rat"`)
	b.expect("sim best attack --dir ../../examples/halfway", 1, "two choices")
	b.expect("sim escape mage forest:stag --dir DIR -n 8", 0, "gives chase", "flee")
	b.expect("sim escape --dir ../../examples/halfway -n 8", 0, "follows", "flee")
	b.expect("sim escape --dir DIR --health 0", 1, "nobody runs with 0 health")
}
