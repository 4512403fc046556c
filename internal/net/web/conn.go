package web

import (
	"context"
	"encoding/json"
	"io"
	"net/netip"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
)

const (
	helloTimeout = 10 * time.Second
	// closeTimeout is how long the page has to confirm that it has read to the end.
	closeTimeout = 500 * time.Millisecond
	// maxRequest holds the longest line, even with every byte of it escaped.
	maxRequest = 8 * session.MaxLine
	// narrowest and widest bound the width that a page can report.
	narrowest, widest = 20, 500
)

// conn is one page's WebSocket, as a session.Conn.
type conn struct {
	socket  *websocket.Conn
	tickets Tickets
	// open lasts until hangUp, which ends any read or write.
	open   context.Context
	hangUp context.CancelFunc

	backlog  *backlog
	backlogs *backlogs
	// before is set, if the page is back from another link, before the link is served.
	before predecessor

	mu     sync.Mutex
	client link.Client
	// pass is nil until the game has admitted the link.
	pass *link.Pass
}

func newConn(socket *websocket.Conn, addr netip.Addr, tickets Tickets, backlogs *backlogs) *conn {
	c := &conn{socket: socket, tickets: tickets, backlog: newBacklog(), backlogs: backlogs}
	c.open, c.hangUp = context.WithCancel(context.Background())
	c.client = link.Client{Transport: link.Web, Addr: addr, Name: "browser", GMCP: true, Maps: true}
	// The socket's own limit would hang up on a long paste. read has a gentler one.
	socket.SetReadLimit(-1)
	return c
}

// awaitHello reads the page's first report.
func (c *conn) awaitHello() (request, error) {
	defer time.AfterFunc(helloTimeout, c.hangUp).Stop()
	hello, _, err := c.read()
	c.applyReport(hello)
	return hello, err
}

// read throws away a request that is too long.
func (c *conn) read() (r request, tooLong bool, err error) {
	_, message, err := c.socket.Reader(c.open)
	if err != nil {
		return r, false, err
	}
	data, err := io.ReadAll(io.LimitReader(message, maxRequest))
	if err != nil {
		return r, false, err
	}
	if len(data) == maxRequest {
		_, err = io.Copy(io.Discard, message)
		return r, true, err
	}
	err = json.Unmarshal(data, &r)
	return r, false, err
}

// applyReport records the page's report on itself. With no height, the page is never paged: it scrolls.
func (c *conn) applyReport(report request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.client.ScreenReader = report.ScreenReader
	if report.Width > 0 {
		c.client.Width = min(max(report.Width, narrowest), widest)
	}
}

func (c *conn) Client() link.Client {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.client
}

func (c *conn) Next() (session.Event, error) {
	switch r, tooLong, err := c.read(); {
	case err != nil:
		return session.Event{}, err
	case !c.backlog.receive(r.Seen, tooLong || r.Line != nil):
		return session.Event{Kind: session.Changed}, nil
	case tooLong:
		return session.Event{Kind: session.TooLong}, nil
	case r.Line != nil:
		return session.Event{Kind: session.Typed, Line: *r.Line}, nil
	default:
		c.applyReport(r)
		// A page cannot see the protocol's pings, so this is how it knows that its link is alive.
		return session.Event{Kind: session.Changed}, c.write(update{Ticket: c.ticket()})
	}
}

// ticket is "" until the game has admitted the link.
func (c *conn) ticket() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pass == nil {
		return ""
	}
	return c.tickets.issue(*c.pass, time.Now().Add(ticketLife))
}

func (c *conn) Send(f session.Frame) error {
	u := updateOf(f)
	if f.Pass != nil {
		c.setPass(f.Pass)
		u.Ticket = c.ticket()
	}
	if f.Entered && c.before.backlog != nil {
		c.before.makeUp(&u)
		c.before = predecessor{}
	}
	return c.write(u)
}

// setPass also files the backlog under the character's name, which may have changed. With nil, the link has closed.
func (c *conn) setPass(pass *link.Pass) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pass != nil {
		c.backlogs.close(c.pass.Name, c.backlog)
	}
	if pass != nil {
		c.backlogs.open(*pass, c.backlog, c.hangUp)
	}
	c.pass = pass
}

// write does not fail on a link that has been replaced, so that all its text reaches the backlog.
func (c *conn) write(u update) error {
	c.mu.Lock()
	admitted := c.pass != nil
	c.mu.Unlock()
	c.backlog.stamp(&u, admitted)
	if err := wsjson.Write(c.open, c.socket, u); err != nil && !c.backlog.isReplaced() {
		return err
	}
	return nil
}

// Close tries for the closing handshake, without which a browser may drop the last message.
func (c *conn) Close() error {
	defer c.hangUp()
	c.backlog.finish()
	c.setPass(nil)
	closed := make(chan error, 1)
	go func() { closed <- c.socket.Close(websocket.StatusNormalClosure, "") }()
	select {
	case err := <-closed:
		return err
	case <-time.After(closeTimeout):
		return context.DeadlineExceeded
	}
}
