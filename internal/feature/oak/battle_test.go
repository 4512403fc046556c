package oak

import "testing"

func TestTheDefenceIsWholeOrDownOnlyWhenItIs(t *testing.T) {
	t.Parallel()
	for defence, want := range map[float64]string{100: "100%", 99.4: "99%", 84.2: "85%", 0.1: "1%", 0: "0%", -20: "0%"} {
		if got := (battle{Defence: defence}).percent(); got != want {
			t.Errorf("%v is shown as %s, want %s", defence, got, want)
		}
	}
}
