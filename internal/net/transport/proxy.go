package transport

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"

	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
)

const (
	proxyHeaderTime = 10 * time.Second
	proxyReadSize   = 256

	noHeader       session.Warning = "no PROXY header"
	proxyUntrusted session.Warning = "a PROXY header came from no trusted proxy"
)

// unwrapProxy takes a connection's address from its PROXY header, version 1 or 2, if it comes
// from a proxy that is trusted on its port. Those must send one, and from anywhere else a header is only text.
func (s *Server) unwrapProxy(socket net.Conn, transport link.Transport) (_ net.Conn, ok bool) {
	addr := remoteAddr(socket)
	if !slices.ContainsFunc(s.proxies[transport], func(proxies netip.Prefix) bool { return proxies.Contains(addr) }) {
		return socket, true
	}
	proxied, err := readHeader(socket)
	if err == nil {
		return proxied, true
	}
	// A proxy's check of health connects, and hangs up with nothing said.
	if !errors.Is(err, io.EOF) {
		s.hub.Warn(noHeader, transport, addr, fmt.Sprintf(
			"%v; have the proxy send one, or trust this address only on other ports, with web_proxies and its like in place of trusted_proxies", err))
	}
	socket.Close()
	return nil, false
}

// proxiedConn is a connection whose header has been read.
type proxiedConn struct {
	net.Conn
	remote net.Addr
	// readAhead is what arrived behind the header.
	readAhead []byte
}

func readHeader(socket net.Conn) (*proxiedConn, error) {
	// Setting a deadline fails only on a closed socket, which reading finds too.
	_ = socket.SetReadDeadline(time.Now().Add(proxyHeaderTime))
	in := bufio.NewReaderSize(socket, proxyReadSize)
	if _, err := in.Peek(1); errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, fmt.Errorf("nothing came in %v", proxyHeaderTime)
	} else if err != nil {
		return nil, io.EOF
	}
	header, err := proxyproto.Read(in)
	if err != nil {
		return nil, err
	}
	_ = socket.SetReadDeadline(time.Time{})
	c := &proxiedConn{Conn: socket, remote: socket.RemoteAddr()}
	if source, _, ok := header.TCPAddrs(); ok && header.Command.IsProxy() {
		c.remote = source
	}
	buffered, _ := in.Peek(in.Buffered())
	c.readAhead = bytes.Clone(buffered)
	return c, nil
}

func (c *proxiedConn) RemoteAddr() net.Addr { return c.remote }

func (c *proxiedConn) Read(p []byte) (int, error) {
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
		input, proxied.readAhead = proxied.readAhead, nil
	}
	return input
}

// warnOfHeader is given the first bytes of a connection, after any header that was expected.
func (s *Server) warnOfHeader(first []byte, transport link.Transport, addr netip.Addr) {
	if bytes.HasPrefix(first, []byte("PROXY ")) || bytes.HasPrefix(first, proxyproto.SIGV2) {
		s.hub.Warn(proxyUntrusted, transport, addr, fmt.Sprintf("it is taken for what a player sent; if this is your proxy, add it to %s_proxies", transport))
	}
}

// watchedConn shows its first bytes to warnOfHeader.
type watchedConn struct {
	net.Conn
	server    *Server
	transport link.Transport
	begun     bool
}

func (c *watchedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if !c.begun {
		c.begun = true
		c.server.warnOfHeader(p[:n], c.transport, remoteAddr(c))
	}
	return n, err
}

// warnOfHandshake leaves out callers who only hang up.
func (s *Server) warnOfHandshake(err error, transport link.Transport, addr netip.Addr) {
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, net.ErrClosed) {
		s.hub.Warn(session.NoHandshake, transport, addr, err.Error())
	}
}
