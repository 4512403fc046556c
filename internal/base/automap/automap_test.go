package automap_test

import (
	"testing"

	"cragwood/internal/base/automap"
	"cragwood/internal/base/text"
)

func TestEachMoveGetsOneAnswer(t *testing.T) {
	t.Parallel()
	const stayed, unseen = "You can't move on just now.", "It is pitch black..."
	for _, c := range []struct{ typed, told, passed, settled string }{
		{"N", "The gate is closed.\nThe gate is closed.", "The gate is closed.\nThe gate is closed. ", ""},
		{"northeast", "You are held fast.", "You are held fast.", stayed},
		{"recall", "You begin.", "You begin.", stayed},
		{"enter hut", "No.", "No.", stayed},
		{"l", "You are blind.", "You are blind.", unseen},
		{"w", "Darkness\nIt is too dark here.\nExits: east", "Darkness\n It is too dark here.\nExits: east", ""},
		{"dash n", "You can't go north.", " You can't go north.", ""},
		{"news", "The guard will not let you pass.", "The guard will not let you pass. ", ""},
		{"", `Bob says, "Exits: up"`, `Bob says, "Exits : up"`, ""},
	} {
		var q automap.Queue
		q.Typed(c.typed)
		if passed, settled := q.Pass(c.told), text.Plain(q.Settle(false)); passed != c.passed || settled != c.settled {
			t.Errorf("%q: got %q and %q, want %q and %q", c.typed, passed, settled, c.passed, c.settled)
		}
	}
}

func TestANameIsSetApartFromTextAboveIt(t *testing.T) {
	t.Parallel()
	room := text.Heading.Paint("A gate") + "\nOld.\nExits: up\n"
	if got, want := automap.SetApart(room+"A hog is here.\n"+room, "<> "), room+"A hog is here.\n<> \n"+room; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkPass(b *testing.B) {
	line := text.Harm.Paint("The feral hog tramples you hard from behind, and you stagger back.") + " (13)"
	var q automap.Queue
	for b.Loop() {
		q.Pass(line)
	}
}
