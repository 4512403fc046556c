package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestAnEndlessChainOfReactionsPanicsWithItsCause(t *testing.T) {
	t.Parallel()
	game := walkthrough.NewGame(walktest.Load(t, nil), 1)
	ann := game.Create("ann", "ranger")
	w := game.World()
	w.Hooks.React = w.Raise
	w.Raise(entity.Entered{Who: ann, Room: ann.Room})
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "Ann entered haven:square") {
			t.Errorf("the step ended with %q", cause)
		}
	}()
	game.Type("ann", "look")
}
