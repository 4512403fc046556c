package transport

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"slices"
	"syscall"
	"time"

	"cragwood/internal/model/link"
	"cragwood/internal/net/rawsock"
	"cragwood/internal/net/session"
)

// writeThreshold is how much output is written even though more is about to follow.
const writeThreshold = 16 << 10

// plainConn is telnet straight on a socket. It can be written to without blocking, and handed to the next process.
type plainConn struct {
	*telnetConn
	stream *rawsock.Stream
	// deferred is a frame that TrySend left for Send to compress.
	deferred *session.Frame
	exported bool
}

var (
	_ session.NonBlocking = (*plainConn)(nil)
	_ session.Portable    = (*plainConn)(nil)
)

func newPlainConn(conn *telnetConn) (*plainConn, bool) {
	socket, ok := underlying(conn.socket).(syscall.Conn)
	if !ok {
		return nil, false
	}
	stream, err := rawsock.New(socket)
	if err != nil {
		return nil, false
	}
	conn.source, conn.unread = stream, slices.Concat(conn.unread, takeReadAhead(conn.socket))
	return &plainConn{telnetConn: conn, stream: stream}, true
}

// TrySend leaves any error for Send to find.
func (c *plainConn) TrySend(f session.Frame) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.machine.Compressing() {
		c.deferred = new(f)
		return false
	}
	c.encode(f)
	if !c.writing.TryLock() {
		return false
	}
	defer c.writing.Unlock()
	if f.More && len(*c.out) < writeThreshold {
		return true
	}
	if out := *c.out; len(out) > 0 {
		if n := c.stream.TryWrite(out); n < len(out) {
			*c.out = slices.Delete(out, 0, n)
			return false
		}
	}
	c.recycle(c.out)
	c.out = nil
	return true
}

func (c *plainConn) Send(f session.Frame) error {
	c.mu.Lock()
	if c.deferred != nil {
		c.encode(*c.deferred)
		c.deferred = nil
	}
	c.mu.Unlock()
	return c.telnetConn.Send(f)
}

// Close first ends the stream in good order. Closing with input unread would
// reset it, and the client might never show the last output.
func (c *plainConn) Close() error {
	c.mu.Lock()
	exported := c.exported
	c.mu.Unlock()
	if tcp, ok := underlying(c.socket).(*net.TCPConn); ok && !exported {
		_ = tcp.CloseWrite() // it fails only if the client has gone
	}
	return c.telnetConn.Close()
}

func (c *plainConn) Suspend(on bool) {
	var deadline time.Time
	if on {
		deadline = time.Unix(1, 0)
	}
	_ = c.socket.SetReadDeadline(deadline) // a closed socket stops Next just as well
}

// plainState is a plainConn's part of a handover.
type plainState struct {
	Telnet json.RawMessage `json:"telnet"`
	Unread []byte          `json:"unread,omitempty"`
}

func (c *plainConn) Export() (fd int, state json.RawMessage, err error) {
	saved := plainState{Unread: c.unread}
	c.mu.Lock()
	out := c.buffer()
	*out, saved.Telnet, err = c.machine.Export(*out)
	c.mu.Unlock()
	if err == nil {
		err = c.flush()
	}
	if err == nil {
		state, err = json.Marshal(saved)
	}
	if err != nil {
		return -1, nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// Unlike the descriptors that Go opens, a duplicate is not closed by exec.
	controlErr := c.stream.Control(func(original uintptr) { fd, err = syscall.Dup(int(original)) })
	if controlErr != nil {
		return -1, nil, controlErr
	}
	c.exported = err == nil
	return fd, state, err
}

// Attach gives the Hub the links of a handover, which it reads from after Resume.
func (s *Server) Attach(handover session.Handover) error {
	return s.hub.Attach(handover, s.restoreConn)
}

func (s *Server) restoreConn(handed session.HandedLink) (session.Portable, error) {
	file := os.NewFile(uintptr(handed.FD), "link")
	defer file.Close()
	socket, err := net.FileConn(file)
	if err != nil {
		return nil, err
	}
	keepAlive(socket)
	conn, err := s.restore(socket, handed)
	if err != nil {
		socket.Close()
		return nil, err
	}
	return conn, nil
}

func (s *Server) restore(socket net.Conn, handed session.HandedLink) (*plainConn, error) {
	var saved plainState
	err := json.Unmarshal(handed.State, &saved)
	if err != nil {
		return nil, err
	}
	conn, ok := newPlainConn(&telnetConn{server: s, socket: socket, transport: link.Telnet, addr: handed.Client.Addr, unread: saved.Unread})
	if !ok {
		return nil, fmt.Errorf("descriptor %d is not a stream socket", handed.FD)
	}
	out := conn.buffer()
	conn.machine, *out, err = s.telnet.Restore(*out, saved.Telnet)
	return conn, err
}
