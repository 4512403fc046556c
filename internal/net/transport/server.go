// Package transport turns sockets into sessions: telnet, telnet over TLS, and SSH.
package transport

import (
	"cmp"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"time"

	"cragwood/internal/net/session"
	"cragwood/internal/net/telnet"
)

// maxCompressed is how many links may use MCCP2 at once, at about 1 MiB each.
const maxCompressed = 128

// Config sets up a Server.
type Config struct {
	// Proxies are the addresses that speak the PROXY protocol, and are believed.
	Proxies []netip.Prefix
	Log     *slog.Logger
}

// Server brings connections to a Hub. Each of its Serve methods returns when
// its listener is closed; the connections are the Hub's to end.
type Server struct {
	hub     *session.Hub
	proxies []netip.Prefix
	log     *slog.Logger
	telnet  *telnet.Host
	// buffers holds *[]byte for output, so that an idle link has none.
	buffers sync.Pool
}

// New returns a Server for the hub.
func New(hub *session.Hub, config Config) *Server {
	return &Server{
		hub:     hub,
		proxies: config.Proxies,
		log:     cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		telnet:  &telnet.Host{MaxLine: session.MaxLine, MaxCompressed: maxCompressed, Status: hub.Status},
		buffers: sync.Pool{New: func() any { return new([]byte) }},
	}
}

// accept runs serve for each connection. It outlasts a shortage of file
// descriptors: callers wait in the kernel's queue until there are some.
func (s *Server) accept(l net.Listener, serve func(net.Conn)) {
	const firstPause, longestPause = 5 * time.Millisecond, 250 * time.Millisecond
	l = Proxied(l, s.proxies)
	var pause time.Duration
	var lastLogged time.Time
	for {
		socket, err := l.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			if time.Since(lastLogged) > time.Minute {
				lastLogged = time.Now()
				s.log.Error("cannot accept connections for now; if there are too many open files, raise the limit (ulimit -n)", "err", err)
			}
			pause = min(max(2*pause, firstPause), longestPause)
			time.Sleep(pause)
			continue
		}
		pause = 0
		keepAlive(socket)
		go serve(socket)
	}
}

// keepAlive finds a dead link within about four minutes. Telnet's own NOP would upset some clients.
func keepAlive(socket net.Conn) {
	if tcp, ok := underlying(socket).(*net.TCPConn); ok {
		// Where the system refuses, a dead link is still found by the next write.
		_ = tcp.SetKeepAliveConfig(net.KeepAliveConfig{Enable: true, Idle: 2 * time.Minute, Interval: 20 * time.Second, Count: 6})
	}
}

func remoteAddr(socket net.Conn) netip.Addr {
	if tcp, ok := socket.RemoteAddr().(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.Addr{}
}
