// Package web serves the browser client: one page, its files, and a WebSocket
// that is a session like any other.
package web

import (
	"cmp"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/coder/websocket"

	"cragwood/internal/net/login"
	"cragwood/internal/net/session"
)

// policy lets the page load and reach nothing but this server, and makes the
// browser refuse to read any string as markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// Config sets up a Handler.
type Config struct {
	// Name is the game's, for the page's title.
	Name string
	// Folder is the game's, which has any pictures that its rules name.
	Folder  fs.FS
	Tickets Tickets
	// SecretWords are the verbs whose lines the page neither shows nor keeps.
	SecretWords []string
	// Proxies are the addresses whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	Log     *slog.Logger
}

type server struct {
	Config
	hub *session.Hub
}

// Handler serves the client, and brings its connections to the hub, which ends them.
func Handler(hub *session.Hub, config Config) (http.Handler, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &server{config, hub}
	mux := http.NewServeMux()
	if err := s.addFiles(mux); err != nil {
		return nil, err
	}
	mux.HandleFunc("GET /socket", s.serveSocket)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		mux.ServeHTTP(w, r)
	}), nil
}

func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	addr := s.callerAddr(r)
	// Accept refuses an Origin that is not the Host, so no other site's page can play.
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		s.Log.Debug("no WebSocket", "addr", addr, "err", err)
		return
	}
	c := newConn(socket, addr, s.Tickets)
	release, err := s.hub.Reserve(addr)
	if err != nil {
		s.hub.Serve(c) // it says why not
		return
	}
	ticket, err := c.awaitHello()
	var identity login.Identity
	if err == nil {
		identity = s.Tickets.redeem(r.Context(), s.hub.Login(), ticket, addr)
	}
	release()
	if err != nil {
		c.Close()
		return
	}
	s.hub.ServeAs(c, identity)
}

// callerAddr goes back along X-Forwarded-For only through trusted proxies. What
// lies beyond the first address that is not one could have been forged by the caller.
func (s *server) callerAddr(r *http.Request) netip.Addr {
	addr := parseAddr(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		trusted := slices.ContainsFunc(s.Proxies, func(proxies netip.Prefix) bool { return proxies.Contains(addr) })
		before := parseAddr(strings.TrimSpace(hop))
		if !trusted || !before.IsValid() {
			break
		}
		addr = before
	}
	return addr
}

// parseAddr reads an address with or without a port. For anything else, the result is not valid.
func parseAddr(s string) netip.Addr {
	addr, _ := netip.ParseAddr(s)
	if withPort, err := netip.ParseAddrPort(s); err == nil {
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}
