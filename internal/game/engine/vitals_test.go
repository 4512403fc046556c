package engine_test

import (
	"testing"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

func TestVitalsThatChangeTogetherAreSavedApart(t *testing.T) {
	t.Parallel()
	const players, ticks = 60, 15
	game := gather(t, players)
	for n := range players {
		game.Step(typed(n+1, "north"))
	}
	saved := map[record.CharacterID]bool{}
	for tick := range ticks {
		before := len(saved)
		for _, write := range game.Step(gameio.Tick{}).Writes {
			if vitals, ok := write.(record.Vitals); ok {
				saved[vitals.ID] = true
			}
		}
		if got := len(saved) - before; got != players/ticks {
			t.Errorf("tick %d saved %d, want %d", tick, got, players/ticks)
		}
	}
}
