package engine_test

import (
	"testing"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestAClientThatReturnsByItselfDisplacesOnlyItsOwnLink(t *testing.T) {
	t.Parallel()
	game := walkthrough.NewGame(walktest.Load(t, nil), 1)
	ann := game.Create("ann", "ranger")
	returns := func(id, replaces, want link.ID) {
		t.Helper()
		game.Step(gameio.Join{Link: id, Name: "Ann", Replaces: replaces})
		if ann.Player.Link != want {
			t.Errorf("link %d came back for %d: the body is on %d, want %d", id, replaces, ann.Player.Link, want)
		}
	}
	first := ann.Player.Link
	returns(10, first, 10)
	returns(11, first, 10)
	game.Step(gameio.Dropped{Link: 10})
	returns(12, first, 12)
}
