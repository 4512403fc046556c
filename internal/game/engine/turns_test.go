package engine_test

import (
	"strings"
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

func TestALineTakesAStepForEachCommandAndHasOneReply(t *testing.T) {
	t.Parallel()
	game := gather(t, 2)
	result, steps := game.Step(typed(1, "rolls on;brief on;rolls off")), 1
	for ; len(result.Next) > 0; steps++ {
		if len(result.Outputs) > 0 {
			t.Errorf("step %d sent %+v before the line was done", steps, result.Outputs)
		}
		rest := result.Next[0]
		game.Step(typed(2, "score"))
		result = game.Step(rest)
	}
	if out := result.Outputs[0]; steps != 3 || !out.Reply || strings.Count(out.Text, "Rolls are") != 2 {
		t.Errorf("after %d steps the reply was %+v", steps, out)
	}
}

func TestAQueueTakesAStepForEachCommand(t *testing.T) {
	t.Parallel()
	game := gather(t, 1)
	me := game.World().Online[0]
	me.Recover(def.Tick)
	for _, line := range []string{"north", "get all", "get all"} {
		game.Step(typed(1, line))
	}
	result := game.Step(gameio.Tick{})
	for left := 2; left > 0; left-- {
		if len(me.Player.Queue) != left || len(result.Next) != 1 {
			t.Fatalf("%d commands are queued, with %d inputs to come; want %d and 1", len(me.Player.Queue), len(result.Next), left)
		}
		result = game.Step(result.Next[0])
	}
	if len(me.Player.Queue) > 0 || len(result.Next) > 0 || me.Player.QueueWaits {
		t.Errorf("the queue has not ended: %v", me.Player.Queue)
	}
}

func TestAStepIsPricedByItsReadersAndItsRows(t *testing.T) {
	t.Parallel()
	few, many := gather(t, 2), gather(t, 40)
	speech := typed(1, "say "+strings.Repeat("o", 200))
	if quiet, loud := few.Step(speech).Cost, many.Step(speech).Cost; quiet == 0 || loud < 15*quiet {
		t.Errorf("speech costs %v to 2, and %v to 40", quiet, loud)
	}
	if look, save := few.Step(typed(1, "time")).Cost, few.Step(typed(1, "save")).Cost; save < 5*look {
		t.Errorf("saving costs %v, and telling the time %v", save, look)
	}
}
