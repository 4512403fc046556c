package transport

import (
	"io"
	"net"
	"net/netip"
	"sync"

	"cragwood/internal/model/link"
	"cragwood/internal/net/mudlet"
	"cragwood/internal/net/session"
	"cragwood/internal/net/telnet"
)

const (
	// readSize is small, because every link keeps this much while it waits.
	readSize = 512
	// maxKeptBuffer is the largest output buffer worth using again.
	maxKeptBuffer = 64 << 10
)

// ServeTelnet serves plain telnet.
func (s *Server) ServeTelnet(l net.Listener) {
	s.accept(l, link.Telnet, func(socket net.Conn) {
		conn := s.openTelnet(socket, link.Telnet)
		if plain, ok := newPlainConn(conn); ok {
			s.hub.Serve(plain)
		} else {
			s.hub.Serve(conn)
		}
	})
}

// telnetConn speaks telnet over any stream.
type telnetConn struct {
	server *Server
	socket net.Conn
	// source is the socket, or a quicker way to read it.
	source    io.Reader
	transport link.Transport
	addr      netip.Addr

	// unread is what has come from the socket and not yet gone to the machine. Only Next uses it.
	unread []byte
	input  [readSize]byte
	// pasted is whether a line has already ended in this input.
	pasted bool
	// begun is whether anything has been read.
	begun bool

	// writing is held while out is written, which keeps it in order.
	writing sync.Mutex
	// mu guards the rest, and is never held while waiting for the socket.
	mu      sync.Mutex
	machine *telnet.Machine
	// out is the machine's output that has yet to be written, or nil.
	out    *[]byte
	closed bool
}

func (s *Server) openTelnet(socket net.Conn, transport link.Transport) *telnetConn {
	c := &telnetConn{server: s, socket: socket, source: socket, transport: transport, addr: remoteAddr(socket)}
	out := c.buffer()
	c.machine, *out = s.telnet.Open(*out)
	return c
}

func (c *telnetConn) buffer() *[]byte {
	if c.out == nil {
		c.out = c.server.buffers.Get().(*[]byte)
	}
	return c.out
}

func (c *telnetConn) recycle(buffer *[]byte) {
	if cap(*buffer) <= maxKeptBuffer {
		*buffer = (*buffer)[:0]
		c.server.buffers.Put(buffer)
	}
}

func (c *telnetConn) Client() link.Client {
	c.mu.Lock()
	defer c.mu.Unlock()
	client := c.machine.Client()
	client.Transport, client.Addr = c.transport, c.addr
	return client
}

func (c *telnetConn) Next() (session.Event, error) {
	for {
		if len(c.unread) == 0 {
			n, err := c.source.Read(c.input[:])
			if n == 0 && err != nil {
				return session.Event{}, err
			}
			if !c.begun {
				c.server.warnOfHeader(c.input[:n], c.transport, c.addr)
			}
			c.unread, c.pasted, c.begun = c.input[:n], false, true
		}
		event, answered, err := c.feed()
		if answered {
			// Waiting here holds back a client that negotiates without reading.
			err = c.flush()
		}
		if err != nil {
			return session.Event{}, err
		}
		switch event.Kind {
		case telnet.Typed:
			// A hidden line's Enter is echoed by the server, and so always leaves the prompt.
			typed := session.Event{Kind: session.Typed, Line: event.Line, Pasted: c.pasted && !answered}
			c.pasted = true
			return typed, nil
		case telnet.TooLong:
			return session.Event{Kind: session.TooLong}, nil
		case telnet.Credentials:
			return session.Event{Kind: session.Credentials, Name: event.Name, Line: event.Line}, nil
		case telnet.Changed, telnet.Greeted:
			return session.Event{Kind: session.Changed}, nil
		case telnet.Interrupt:
			return session.Event{Kind: session.Interrupt}, nil
		}
	}
}

func (c *telnetConn) feed() (event telnet.Event, answered bool, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return event, false, net.ErrClosed
	}
	var answer []byte
	answer, c.unread, event = c.machine.Feed(nil, c.unread)
	if event.Kind == telnet.Greeted {
		answer = c.offerPackage(answer)
	}
	if len(answer) > 0 {
		out := c.buffer()
		*out = append(*out, answer...)
	}
	return event, len(answer) > 0, nil
}

func (c *telnetConn) offerPackage(dst []byte) []byte {
	if c.server.packageSite == nil {
		return dst
	}
	site := c.server.packageSite(link.Client{Transport: c.transport, Addr: c.addr}, addrOf(c.socket.LocalAddr()))
	if site == nil {
		return dst
	}
	return c.machine.SendPacket(dst, mudlet.Offer(site, c.server.hub.Rules()))
}

func (c *telnetConn) Send(f session.Frame) error {
	c.mu.Lock()
	c.encode(f)
	c.mu.Unlock()
	return c.flush()
}

func (c *telnetConn) encode(f session.Frame) {
	out := c.buffer()
	*out = c.machine.Append(*out, telnet.Message{
		Text: f.Text, Prompt: f.Prompt, Terminal: f.Adjust(c.machine.Terminal()),
		Break: f.Break, Secret: f.Secret, Packets: f.Packets,
	})
	// A client that speaks no telnet would show the bytes, which is worth it only where a proxy is known to be waiting.
	if f.KeepAlive && (c.machine.Negotiates() || c.addr != remoteAddr(underlying(c.socket))) {
		*out = c.machine.KeepAlive(*out)
	}
	if f.End != 0 {
		*out, c.closed = c.machine.Close(*out), true
	}
}

func (c *telnetConn) flush() (err error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	c.mu.Lock()
	out := c.out
	c.out = nil
	c.mu.Unlock()
	if out == nil {
		return nil
	}
	if len(*out) > 0 {
		_, err = c.socket.Write(*out)
	}
	c.recycle(out)
	return err
}

func (c *telnetConn) Close() error {
	c.mu.Lock()
	c.closed = true
	c.machine.Close(nil)
	c.mu.Unlock()
	return c.socket.Close()
}
