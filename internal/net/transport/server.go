// Package transport turns sockets into sessions: telnet, telnet over TLS, and SSH.
package transport

import (
	"cmp"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
	"cragwood/internal/net/telnet"
)

// maxCompressed is how many links may use MCCP2 at once, at about 1 MiB each.
const maxCompressed = 128

// Config sets up a Server.
type Config struct {
	// Proxies are the addresses that speak the PROXY protocol on each port, and are believed.
	Proxies map[link.Transport][]netip.Prefix
	// Facts and MSSP are telnet.Host's Facts and Settings.
	Facts func() map[string]string
	MSSP  map[string]string
	// PackageSite is the web client's address, for a client that has reached this machine at local. With nil, no package is offered.
	PackageSite func(client link.Client, local netip.Addr) *url.URL
	Log         *slog.Logger
}

// Server brings connections to a Hub. Each of its Serve methods returns when
// its listener is closed; the connections are the Hub's to end.
type Server struct {
	hub         *session.Hub
	proxies     map[link.Transport][]netip.Prefix
	packageSite func(link.Client, netip.Addr) *url.URL
	log         *slog.Logger
	telnet      *telnet.Host
	// buffers holds *[]byte for output, so that an idle link has none.
	buffers sync.Pool
}

// New returns a Server for the hub.
func New(hub *session.Hub, config Config) *Server {
	return &Server{
		hub:         hub,
		proxies:     config.Proxies,
		packageSite: config.PackageSite,
		log:         cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		telnet:      &telnet.Host{MaxLine: session.MaxLine, MaxCompressed: maxCompressed, Status: hub.Status, Facts: config.Facts, Settings: config.MSSP},
		buffers:     sync.Pool{New: func() any { return new([]byte) }},
	}
}

// accept runs serve for each connection. It outlasts a shortage of file
// descriptors: callers wait in the kernel's queue until there are some.
func (s *Server) accept(l net.Listener, transport link.Transport, serve func(net.Conn)) {
	const firstPause, longestPause = 5 * time.Millisecond, 250 * time.Millisecond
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
		go func() {
			if socket, ok := s.unwrapProxy(socket, transport); ok {
				serve(socket)
			}
		}()
	}
}

// keepAlive finds a dead link within about four minutes.
func keepAlive(socket net.Conn) {
	if tcp, ok := underlying(socket).(*net.TCPConn); ok {
		// Where the system refuses, a dead link is still found by the next write.
		_ = tcp.SetKeepAliveConfig(net.KeepAliveConfig{Enable: true, Idle: 2 * time.Minute, Interval: 20 * time.Second, Count: 6})
	}
}

func remoteAddr(socket net.Conn) netip.Addr { return addrOf(socket.RemoteAddr()) }

func addrOf(end net.Addr) netip.Addr {
	if tcp, ok := end.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.Addr{}
}
