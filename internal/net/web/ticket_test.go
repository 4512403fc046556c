package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

func TestATicketBringsAPageBack(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	ann, ticket := s.logIn(nil)
	must(t, s.Hub.Pause(t.Context()))
	s.Hub.Resume()
	if u := ann.expect("reconnect"); u.End != reconnect {
		t.Errorf("a copyover ended the link with %q", u.End)
	}
	ann.expectEnd()
	back := s.visit(request{Ticket: ticket}, nil)
	if u := back.expect("Hello, Ann."); u.Ticket == "" || u.Ticket == ticket {
		t.Errorf("the new ticket is %q", u.Ticket)
	}
	if joins := sessiontest.Inputs[gameio.Join](s.Game); joins[1].Replaces != joins[0].Link {
		t.Errorf("the joins were %+v", joins)
	}
}

func TestBadTicketsLeadToTheLoginWithAReason(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	s.Add(t, "Bob", "secret")
	_, good := s.logIn(nil)
	who, _, err := s.Credentials(t.Context(), "Ann")
	must(t, err)
	pass := link.Pass{Link: 1, Name: who.Name, PasswordHash: who.PasswordHash}
	later := time.Now().Add(time.Hour)
	refuse := func(ticket, reason string) {
		t.Helper()
		p := s.visit(request{Ticket: ticket}, nil)
		if u := p.expect(""); !strings.Contains(u.Refusal, reason) {
			t.Errorf("%q was refused with %q, want %q", ticket, u.Refusal, reason)
		}
		if u := p.expect("Name: "); u.Ticket != "" {
			t.Errorf("%q was given a ticket", ticket)
		}
	}
	refuse("nonsense", "could not be logged in")
	refuse(strings.Replace(good, "Ann", "Bob", 1), "password")
	refuse(strings.Replace(good, " 1 ", " 2 ", 1), "password")
	refuse(s.tickets.issue(pass, time.Now().Add(-time.Minute)), "12 hours")
	refuse(s.tickets.issue(link.Pass{Link: 1, Name: "Zed"}, later), "called Zed")
	refuse(s.tickets.issue(link.Pass{Link: 1, Name: who.Name, PasswordHash: who.PasswordHash, TicketEpoch: 1}, later), "password")
	refuse(Tickets{[]byte("another key")}.issue(pass, later), "password")
	s.Hub.SetBans([]record.Ban{{Target: "ann"}})
	refuse(good, "banned")
	s.Hub.SetBans(nil)
	s.Add(t, "Ann", "changed")
	refuse(good, "password")
}

func TestARefusedLoginEarnsNoTicket(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	s.Add(t, "Locked", "secret")
	p := s.visit(request{}, nil)
	p.ask("connect locked secret", "The game is locked.")
	p.expect("Name: ")
	p.write(request{})
	if answer := p.expect(""); answer.Ticket != "" {
		t.Errorf("the ticket is %q", answer.Ticket)
	}
}

func TestADamagedKeyIsRefused(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "key")
	must(t, os.WriteFile(path, nil, 0o600))
	if _, err := LoadTickets(path); err == nil {
		t.Error("an empty key was taken")
	}
}
