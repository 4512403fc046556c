package transport

import (
	"bufio"
	"bytes"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/pires/go-proxyproto"
)

const (
	proxyHeaderTime = 10 * time.Second
	proxyReadSize   = 256
)

// Proxied makes l take a connection's address from its PROXY header, version 1
// or 2, when it comes from one of the trusted ranges. Those must send one, and
// from anywhere else a header is only text.
func Proxied(l net.Listener, trusted []netip.Prefix) net.Listener {
	if len(trusted) == 0 {
		return l
	}
	return proxyListener{l, trusted}
}

type proxyListener struct {
	net.Listener
	trusted []netip.Prefix
}

func (l proxyListener) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	addr := remoteAddr(socket)
	if slices.ContainsFunc(l.trusted, func(proxies netip.Prefix) bool { return proxies.Contains(addr) }) {
		return &proxiedConn{Conn: socket}, nil
	}
	return socket, nil
}

// proxiedConn reads its header on first use, so that a slow proxy does not hold up Accept.
type proxiedConn struct {
	net.Conn
	once   sync.Once
	remote net.Addr
	// readAhead is what arrived behind the header.
	readAhead []byte
}

// readHeader closes a connection whose header is bad, so that all else fails.
func (c *proxiedConn) readHeader() {
	c.remote = c.Conn.RemoteAddr()
	timeout := time.AfterFunc(proxyHeaderTime, func() { c.Close() })
	defer timeout.Stop()
	in := bufio.NewReaderSize(c.Conn, proxyReadSize)
	header, err := proxyproto.Read(in)
	if err != nil {
		c.Close()
		return
	}
	if source, _, ok := header.TCPAddrs(); ok && header.Command.IsProxy() {
		c.remote = source
	}
	buffered, _ := in.Peek(in.Buffered())
	c.readAhead = bytes.Clone(buffered)
}

func (c *proxiedConn) RemoteAddr() net.Addr {
	c.once.Do(c.readHeader)
	return c.remote
}

func (c *proxiedConn) Read(p []byte) (int, error) {
	c.once.Do(c.readHeader)
	if len(c.readAhead) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.readAhead)
	c.readAhead = c.readAhead[n:]
	return n, nil
}

// underlying is the socket beneath any proxiedConn.
func underlying(socket net.Conn) net.Conn {
	if proxied, ok := socket.(*proxiedConn); ok {
		return proxied.Conn
	}
	return socket
}

// takeReadAhead returns the input that is no longer in the underlying socket.
func takeReadAhead(socket net.Conn) (input []byte) {
	if proxied, ok := socket.(*proxiedConn); ok {
		proxied.once.Do(proxied.readHeader)
		input, proxied.readAhead = proxied.readAhead, nil
	}
	return input
}
