// Package web serves the browser client: one page, its files, and a WebSocket
// that is a session like any other.
package web

import (
	"cmp"
	"context"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"

	"github.com/coder/websocket"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/net/login"
	"cragwood/internal/net/mudlet"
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
	// URL is where players find the page, if the operator has said.
	URL *url.URL
	Log *slog.Logger
}

type server struct {
	Config
	hub      *session.Hub
	backlogs *backlogs
}

// Handler serves the client, and brings its connections to the hub, which ends them.
func Handler(hub *session.Hub, config Config) (http.Handler, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &server{config, hub, &backlogs{byName: map[string]*shelved{}}}
	mux := http.NewServeMux()
	if err := s.addFiles(mux); err != nil {
		return nil, err
	}
	mux.HandleFunc("GET /socket", s.serveSocket)
	mux.HandleFunc("GET /"+mudlet.FileName, func(w http.ResponseWriter, r *http.Request) {
		file(mudlet.FileName, mudlet.Package(hub.Rules()))(w, r)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		mux.ServeHTTP(w, r)
	}), nil
}

func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	addr := s.callerAddr(r)
	s.warnOfProxy(r)
	if status, cause := s.checkSocket(r); status != http.StatusOK {
		s.hub.Warn(noSocket, link.Web, addr, cause)
		http.Error(w, cause, status)
		return
	}
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // checkSocket has seen to the Origin
	if err != nil {
		s.hub.Warn(noSocket, link.Web, addr, text.Shorten(err.Error(), 200))
		return
	}
	c := newConn(socket, addr, s.Tickets, s.backlogs)
	release, err := s.hub.Reserve(addr)
	if err != nil {
		s.hub.Serve(c) // it says why not
		return
	}
	hello, err := c.awaitHello()
	var identity login.Identity
	if err == nil && hello.Ticket != "" {
		identity, err = s.welcomeBack(r.Context(), c, hello)
	}
	release()
	if err != nil {
		c.Close()
		return
	}
	s.hub.ServeAs(c, identity)
}

// welcomeBack finds who a page with a ticket is, and the link that it had, or else tells it why it must log in.
func (s *server) welcomeBack(ctx context.Context, c *conn, hello request) (login.Identity, error) {
	identity, why := s.Tickets.redeem(ctx, s.hub.Login(), hello.Ticket, c.Client().Addr)
	if why != nil {
		return identity, c.write(update{Refusal: login.Sentence(why)})
	}
	c.before = predecessor{s.backlogs.replace(identity.Proven.Name, identity.Replaces), hello.Seen}
	return identity, nil
}
