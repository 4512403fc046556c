package engine_test

import (
	"testing"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

func TestVitalsThatChangeTogetherAreSavedApart(t *testing.T) {
	t.Parallel()
	const players, ticks, perPage = 200, 15, 64
	game := gather(t, players)
	for n := range players {
		game.Step(typed(n+1, "north"))
	}
	saved := map[record.CharacterID]bool{}
	for tick := range ticks {
		pages := map[record.CharacterID]bool{}
		for _, write := range game.Step(gameio.Tick{}).Writes {
			if vitals, ok := write.(record.Vitals); ok {
				saved[vitals.ID], pages[vitals.ID/perPage] = true, true
			}
		}
		if len(pages) > 1 {
			t.Errorf("tick %d saved rows of %d pages", tick, len(pages))
		}
	}
	if len(saved) != players {
		t.Errorf("%d of %d were saved", len(saved), players)
	}
}
