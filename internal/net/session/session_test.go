package session_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

func TestARefusedLoginIsBackAtThePrompt(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		c := dial(t, game, "192.0.2.1")
		c.expect("Welcome to Cragwood.")
		c.say("create locked secret knight")
		c.expectExactly("The game is locked.\nName: ")
		c.say("ann")
		if f := c.take(); len(f) != 1 || !f[0].Secret {
			t.Fatalf("the password prompt is %+v", f)
		}
		c.say("secret")
		if f := c.take(); len(f) != 1 || f[0].Secret || !f[0].Entered || len(game.Hub.Links()) != 1 {
			t.Fatalf("the first frame in the game is %+v", f)
		}
	})
}

func TestBystandersOutputIsGatheredOnAFreshLine(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		speaker, hearer := play(t, game), play(t, game)
		speaker.say("shout one")
		speaker.expectExactly("Heard: shout one\ngame> ")
		speaker.say("shout two")
		hearer.expectExactly("")
		time.Sleep(5 * time.Millisecond)
		hearer.expectExactly("\nShouted: one\nShouted: two\ngame> ")

		speaker.say("shout three")
		hearer.say("look")
		hearer.expectExactly("Shouted: three\nHeard: look\ngame> ")
		game.Hub.Broadcast("Play is paused.")
		time.Sleep(5 * time.Millisecond)
		hearer.expectExactly("\nPlay is paused.\ngame> ")
	})
}

func TestACrowdIsWrittenToEvenlyWithinATick(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		var crowd []*client
		for range 1000 {
			crowd = append(crowd, play(t, game))
		}
		crowd[0].say("shout hello")
		crowd = crowd[1:]
		for range 10 {
			time.Sleep(10 * time.Millisecond)
			before := len(crowd)
			crowd = slices.DeleteFunc(crowd, func(c *client) bool { return c.take() != nil })
			if before-len(crowd) > 150 {
				t.Errorf("%d were written to in a tenth of a tick", before-len(crowd))
			}
		}
		if len(crowd) > 0 {
			t.Errorf("%d had heard nothing after a tick", len(crowd))
		}
	})
}

func TestPacketsAloneLeaveThePromptStanding(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		game.Hub.Deliver([]link.Output{{Link: 1, Packets: []link.Packet{{Name: "Char.Vitals"}}, Reply: true}})
		if f := ann.take(); len(f) != 1 || f[0].Break || f[0].Prompt != "" || len(f[0].Packets) != 1 {
			t.Errorf("got %+v", f)
		}
	})
}

func TestPager(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		const firstPage = "line 1\nline 2\nline 3\nline 4\nline 5\n[7 more lines: Enter, or q to stop] > "
		ann := play(t, game)
		ann.say("lines 500")
		ann.expect("line 500\ngame> ")

		ann.become(func(c *link.Client) { c.Width, c.Height = 80, 6 })
		time.Sleep(time.Second)
		ann.expect("80x6")
		ann.say("lines 12")
		ann.expectExactly(firstPage)
		ann.say("")
		ann.expect("line 10\n[2 more lines")
		ann.say("")
		ann.expectExactly("line 11\nline 12\ngame> ")

		for event, want := range map[session.Event]string{
			{Line: "Q"}:               "game> ",
			{Line: "flee"}:            "Heard: flee\ngame> ",
			{Kind: session.Interrupt}: "\ngame> ",
		} {
			ann.say("lines 12")
			ann.expectExactly(firstPage)
			ann.do(event)
			ann.expectExactly(want)
		}

		ann.say("lines 12")
		game.Hub.Deliver([]link.Output{{Link: 1, Text: "typed ahead\n", Reply: true, Display: &link.Display{Pager: link.Off}}})
		ann.expect("line 12\ntyped ahead\ngame> ")
		ann.say("lines 12")
		ann.expect("line 12\ngame> ")
	})
}

func TestDisplay(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		for display, want := range map[link.Display]link.Switch{
			{Width: 40}:                              link.Auto,
			{Colour: link.On}:                        link.On,
			{Colour: link.On, ScreenReader: link.On}: link.Off,
		} {
			game.Hub.Deliver([]link.Output{{Link: 1, Text: "x\n", Reply: true, Display: &display}})
			if f := ann.take()[0]; f.Colour != want || f.Width != display.Width {
				t.Errorf("%+v gave %+v", display, f)
			}
		}
	})
}

func TestRepliesReachSomeoneWhoHasFinishedSending(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		ann.say("look")
		close(ann.events)
		time.Sleep(100 * time.Millisecond)
		game.Hub.Deliver([]link.Output{{Link: 1, Text: "committed\n", Reply: true}})
		ann.expect("committed")
		time.Sleep(time.Second)
		if !ann.isClosed() || len(sessiontest.Inputs[gameio.Dropped](game)) != 1 {
			t.Error("the link was not dropped")
		}
	})
}

func TestQuitFlushesThenCloses(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		ann.say("quit")
		if f := ann.take(); len(f) != 1 || f[0].Text != "Farewell.\n" || f[0].Prompt != "" || f[0].End != session.Goodbye || !ann.isClosed() {
			t.Errorf("got %+v", f)
		}
	})
}

func TestCloseFlushesAndDoesNotWaitForEver(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann, deaf, stranger := play(t, game), play(t, game), dial(t, game, "192.0.2.2")
		deaf.stall()
		game.Hub.Broadcast("Saved.")
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		game.Hub.Close(ctx)
		ann.expectExactly("\nSaved.\n")
		stranger.expect("The game is shutting down.")
		if !ann.isClosed() || !deaf.isClosed() || !dial(t, game, "192.0.2.2").isClosed() {
			t.Error("a link is open after Close")
		}
	})
}

func TestPauseTellsOtherTransportsToReconnect(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		play(t, game).stall()
		if err := game.Hub.Pause(t.Context()); err != nil {
			t.Fatal(err)
		}
		if dropped := sessiontest.Inputs[gameio.Dropped](game); len(dropped) != 2 {
			t.Errorf("dropped %v before Pause returned, want both", dropped)
		}
		for _, c := range []*client{ann, dial(t, game, "192.0.2.2")} {
			if f := c.take(); len(f) != 1 || f[0].End != session.Reconnect || !strings.Contains(f[0].Text, "reconnect") {
				t.Errorf("got %+v", f)
			}
		}
		game.Hub.Resume()
		play(t, game)
	})
}

func TestANewerHandoverIsRefused(t *testing.T) {
	t.Parallel()
	err := sessiontest.New(t, session.Config{}).Hub.Attach(session.Handover{Version: session.HandoverVersion + 1}, nil)
	if err == nil || !strings.Contains(err.Error(), "version") {
		t.Errorf("got %v", err)
	}
}
