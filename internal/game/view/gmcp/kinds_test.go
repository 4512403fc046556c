package gmcp_test

import (
	"strings"
	"testing"
)

func TestAQuickslotSaysWhatKindOfThingItHolds(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for id, kind := range map[string]string{"bomb": "bomb", "smoke-bomb": "smoke", "trap": "trap", "antidote": "remedy", "sap-tea": "tonic"} {
		r.do("ann", "drop all", "load gear:"+id)
		r.has("Char.Quickslots", `"kind":"`+kind+`"`)
	}
}

func TestALineOfMovesSendsEveryRoom(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.news()
	r.do("ann", "goto heath:meadow;goto heath:far;goto heath:corner") // steps would take time here
	if news := r.news(); strings.Count(news, "Room.Info") != 3 {
		t.Errorf("three steps sent %s", news)
	}
}
