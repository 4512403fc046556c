package transport_test

import (
	"errors"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
	"cragwood/internal/net/transport"
)

// patience is how long a test waits before it calls something a hang.
const patience = time.Minute

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// world is a game, in which Ann's password is "secret", and its transports.
type world struct {
	*sessiontest.Game
	*transport.Server
}

func newWorld(tb testing.TB, limits session.Config, config transport.Config) world {
	tb.Helper()
	game := sessiontest.New(tb, limits)
	game.Add(tb, "Ann", "secret")
	return world{game, transport.New(game.Hub, config)}
}

func plainWorld(tb testing.TB) world {
	tb.Helper()
	return newWorld(tb, session.Config{}, transport.Config{})
}

// listen serves on loopback, and returns the address.
func listen(tb testing.TB, serve func(net.Listener)) string {
	tb.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(tb, err)
	var serving sync.WaitGroup
	serving.Go(func() { serve(l) })
	tb.Cleanup(func() {
		l.Close()
		serving.Wait()
	})
	return l.Addr().String()
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func dial(tb testing.TB, addr string) net.Conn {
	tb.Helper()
	socket, err := net.Dial("tcp", addr)
	must(tb, err)
	tb.Cleanup(func() { socket.Close() })
	return socket
}

// player types and reads. It reads only while it expects something.
type player struct {
	tb     testing.TB
	in     io.Reader
	out    io.Writer
	unseen string
}

func connect(tb testing.TB, addr string) *player {
	tb.Helper()
	socket := dial(tb, addr)
	return &player{tb: tb, in: socket, out: socket}
}

func (p *player) send(typed string) *player {
	p.tb.Helper()
	_, err := io.WriteString(p.out, typed)
	must(p.tb, err)
	return p
}

func (p *player) logIn() *player {
	p.tb.Helper()
	p.send("connect ann secret\r\n").expect(sessiontest.Prompt)
	return p
}

// expect returns all that comes up to the end of want.
func (p *player) expect(want string) string {
	p.tb.Helper()
	for !strings.Contains(p.unseen, want) {
		if err := p.read(); err != nil && !strings.Contains(p.unseen, want) {
			p.tb.Fatalf("waiting for %q: %v, after %.2000q", want, err, p.unseen)
		}
	}
	seen, unseen, _ := strings.Cut(p.unseen, want)
	p.unseen = unseen
	return seen + want
}

// expectEnd returns all that comes before the connection closes.
func (p *player) expectEnd() string {
	p.tb.Helper()
	for {
		if err := p.read(); errors.Is(err, io.ErrNoProgress) {
			p.tb.Fatalf("still open, after %.2000q", p.unseen)
		} else if err != nil {
			return p.unseen
		}
	}
}

func (p *player) read() error {
	buffer, done := make([]byte, 32<<10), make(chan error, 1)
	go func() {
		n, err := p.in.Read(buffer)
		buffer = buffer[:n]
		done <- err
	}()
	select {
	case err := <-done:
		p.unseen += string(buffer)
		return err
	case <-time.After(patience):
		return io.ErrNoProgress
	}
}
