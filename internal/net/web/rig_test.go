package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"go.uber.org/goleak"

	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

// patience is how long a test waits before it calls something a hang.
const patience = time.Minute

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// site is a game, in which Ann's password is "secret", and its web server.
type site struct {
	*sessiontest.Game
	*httptest.Server
	t       *testing.T
	tickets Tickets
}

func newSite(t *testing.T, limits session.Config, proxies ...netip.Prefix) site {
	t.Helper()
	game := sessiontest.New(t, limits)
	game.Add(t, "Ann", "secret")
	tickets, err := LoadTickets(filepath.Join(t.TempDir(), "key"))
	must(t, err)
	handler, err := Handler(game.Hub, Config{Name: "Oak <&> Ash", Tickets: tickets, Proxies: proxies})
	must(t, err)
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return site{game, server, t, tickets}
}

// page stands in for the browser's end of a socket.
type page struct {
	t      *testing.T
	socket *websocket.Conn
}

func (s site) dial(header http.Header) (page, error) {
	socket, _, err := websocket.Dial(s.t.Context(), s.URL+"/socket", &websocket.DialOptions{HTTPClient: s.Client(), HTTPHeader: header}) //nolint:bodyclose // Dial closes it
	if err == nil {
		s.t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return page{s.t, socket}, err
}

func (s site) visit(hello request, header http.Header) page {
	s.t.Helper()
	p, err := s.dial(header)
	must(s.t, err)
	p.write(hello)
	return p
}

// logIn returns Ann's page and her ticket.
func (s site) logIn(header http.Header) (page, string) {
	s.t.Helper()
	p := s.visit(request{}, header)
	return p, p.ask("connect ann secret", "Hello, Ann.").Ticket
}

func (p page) write(r request) {
	p.t.Helper()
	must(p.t, wsjson.Write(p.t.Context(), p.socket, r))
}

func (p page) ask(line, want string) update {
	p.t.Helper()
	p.write(request{Line: &line})
	return p.expect(want)
}

// expect returns the next update that has want in its lines or its prompt.
func (p page) expect(want string) update {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), patience)
	defer cancel()
	var seen strings.Builder
	for {
		var u update
		if err := wsjson.Read(ctx, p.socket, &u); err != nil {
			p.t.Fatalf("waiting for %q: %v, after %q", want, err, &seen)
		}
		for _, line := range append(u.Lines, u.Prompt) {
			for _, s := range line {
				seen.WriteString(s.Text)
			}
		}
		if strings.Contains(seen.String(), want) {
			return u
		}
	}
}

func (p page) expectEnd() {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), patience)
	defer cancel()
	for {
		_, _, err := p.socket.Read(ctx)
		if ctx.Err() != nil {
			p.t.Fatal("the socket is still open")
		} else if err != nil {
			return
		}
	}
}
