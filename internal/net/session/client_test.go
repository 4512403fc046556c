package session_test

import (
	"io"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

// bubble runs a test on a fake clock, with a game in which Ann's password is "secret".
func bubble(t *testing.T, config session.Config, test func(*testing.T, *sessiontest.Game)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		t.Helper()
		game := sessiontest.New(t, config)
		game.Add(t, "Ann", "secret")
		test(t, game)
	})
}

// client is a session.Conn in memory.
type client struct {
	t      *testing.T
	events chan session.Event
	closed chan struct{}

	mu     sync.Mutex
	info   link.Client
	frames []session.Frame
	// stalled, if set, blocks Send until it is closed.
	stalled chan struct{}
}

func dial(t *testing.T, game *sessiontest.Game, addr string) *client {
	t.Helper()
	c := &client{t: t, events: make(chan session.Event), closed: make(chan struct{}), info: link.Client{Addr: netip.MustParseAddr(addr)}}
	go game.Hub.Serve(c)
	synctest.Wait()
	return c
}

func play(t *testing.T, game *sessiontest.Game) *client {
	t.Helper()
	c := dial(t, game, "192.0.2.1")
	c.say("connect ann secret")
	c.expect("Hello, Ann.")
	return c
}

func (c *client) Client() link.Client {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.info
}

func (c *client) Next() (session.Event, error) {
	select {
	case event, ok := <-c.events:
		if !ok {
			return event, io.EOF
		}
		return event, nil
	case <-c.closed:
		return session.Event{}, net.ErrClosed
	}
}

func (c *client) Send(f session.Frame) error {
	c.mu.Lock()
	stalled := c.stalled
	c.mu.Unlock()
	if stalled != nil {
		select {
		case <-stalled:
		case <-c.closed:
			return net.ErrClosed
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.frames = append(c.frames, f)
	return nil
}

func (c *client) Close() error {
	close(c.closed)
	return nil
}

func (c *client) stall() (resume func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stalled = make(chan struct{})
	return func() { close(c.stalled) }
}

func (c *client) do(event session.Event) {
	c.events <- event
	synctest.Wait()
}

func (c *client) say(line string) { c.do(session.Event{Line: line}) }

func (c *client) become(change func(*link.Client)) {
	c.mu.Lock()
	change(&c.info)
	c.mu.Unlock()
	c.do(session.Event{Kind: session.Changed})
}

// take returns the frames that have come since it was last called.
func (c *client) take() (frames []session.Frame) {
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	frames, c.frames = c.frames, nil
	return frames
}

func (c *client) screen() string {
	var screen strings.Builder
	for _, f := range c.take() {
		if f.Break {
			screen.WriteByte('\n')
		}
		screen.WriteString(text.Plain(f.Text + f.Prompt))
	}
	return screen.String()
}

func (c *client) expect(want string) {
	c.t.Helper()
	if got := c.screen(); !strings.Contains(got, want) {
		c.t.Fatalf("the screen shows %q, want %q in it", got, want)
	}
}

func (c *client) expectExactly(want string) {
	c.t.Helper()
	if got := c.screen(); got != want {
		c.t.Fatalf("the screen shows %q, want %q", got, want)
	}
}

func (c *client) isClosed() bool {
	synctest.Wait()
	select {
	case <-c.closed:
		return true
	default:
		return false
	}
}
