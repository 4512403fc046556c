package web

import (
	"runtime"
	"strings"
	"testing"

	"github.com/coder/websocket/wsjson"

	"cragwood/internal/model/gameio"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

func textOf(u update) string {
	var all strings.Builder
	for _, line := range u.Lines {
		for _, s := range line {
			all.WriteString(s.Text)
		}
		all.WriteByte('\n')
	}
	return all.String()
}

func TestAPageIsGivenWhatItMissed(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	ann, ticket := s.logIn(nil)
	seen := ann.ask("one", "Heard: one").Number
	ann.ask("two", "Heard: two")
	must(t, ann.socket.CloseNow())

	u := s.visit(request{Ticket: ticket, Seen: seen}, nil).expect("Hello, Ann.")
	if got, want := textOf(u), "Heard: two\nHello, Ann.\n"; got != want {
		t.Errorf("the page was sent %q, want %q", got, want)
	}
	if want := (resumption{Received: 3}); u.Resumed == nil || *u.Resumed != want {
		t.Errorf("the resumption is %+v, want %+v", u.Resumed, want)
	}
}

func TestALineThatComesAfterItsLinkIsReplacedDoesNotRun(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	old, ticket := s.logIn(nil)
	back := s.visit(request{Ticket: ticket}, nil)
	// This game leaves the old link open, so the new one waits until it is cut off.
	for len(sessiontest.Inputs[gameio.Join](s.Game)) < 2 {
		runtime.Gosched()
	}
	_ = wsjson.Write(t.Context(), old.socket, request{Line: new("late")}) // it may have been cut off already
	if u := back.expect("Hello, Ann."); u.Resumed == nil || u.Resumed.Received != 1 {
		t.Errorf("the resumption is %+v", u.Resumed)
	}
	old.expectEnd()
	if commands := sessiontest.Inputs[gameio.Command](s.Game); len(commands) > 0 {
		t.Errorf("the game was sent %+v", commands)
	}
}

func TestABacklogIsBoundedAndOwnsUpToAGap(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	ann, ticket := s.logIn(nil)
	long := strings.Repeat("x", 4000)
	for range 2 * maxBacklog / len(long) {
		ann.ask(long, long)
	}
	ann.ask("last", "Heard: last")
	must(t, ann.socket.CloseNow())

	back, err := s.dial(nil)
	must(t, err)
	back.socket.SetReadLimit(-1)
	back.write(request{Ticket: ticket, Seen: 1})
	u := back.expect("Hello, Ann.")
	if text := textOf(u); !u.Resumed.Gap || len(text) > maxBacklog || !strings.HasSuffix(text, "Heard: last\nHello, Ann.\n") {
		t.Errorf("%d bytes were made up, with %+v", len(text), u.Resumed)
	}
}

func TestAPasswordBringsNobodysBacklog(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	ann, _ := s.logIn(nil)
	ann.ask("private", "Heard: private")
	u := s.visit(request{Ticket: "Ann 1 99999999999 forged"}, nil).ask("connect ann secret", "Hello, Ann.")
	if u.Resumed != nil || strings.Contains(textOf(u), "private") {
		t.Errorf("the login was answered with %+v", u)
	}
}
