package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"cragwood/internal/net/transport"
	"cragwood/internal/net/web"
	"cragwood/internal/server/config"
)

// door is one way into the server. Its name is its flag's.
type door struct {
	name string
	addr config.Address
	// prepare reads whatever the door needs, so that a problem shows before anyone is let in.
	prepare func() (serve func(context.Context, net.Listener), err error)
}

// doors lists those that are not off.
func (s *server) doors() []door {
	return slices.DeleteFunc([]door{
		{"telnet", s.Settings.Telnet, s.prepareTelnet},
		{"web", s.Settings.Web, s.prepareWeb},
		{"tls", s.Settings.TLS, s.prepareTLS},
		{"ssh", s.Settings.SSH, s.prepareSSH},
		{"metrics", s.Settings.Metrics, s.prepareMetrics},
	}, func(d door) bool { return d.addr == config.Off })
}

func (s *server) prepareTelnet() (func(context.Context, net.Listener), error) {
	return func(_ context.Context, l net.Listener) { s.transports.ServeTelnet(l) }, nil
}

func (s *server) prepareWeb() (func(context.Context, net.Listener), error) {
	tickets, err := web.LoadTickets(filepath.Join(filepath.Dir(s.Settings.Database()), "web_key"))
	if err != nil {
		return nil, err
	}
	handler, err := web.Handler(s.hub, web.Config{SecretWords: s.SecretWords, Name: s.Settings.Name, Tickets: tickets, Proxies: s.proxies(), Log: s.log})
	return func(ctx context.Context, l net.Listener) { s.serveHTTP(ctx, l, handler) }, err
}

func (s *server) prepareTLS() (func(context.Context, net.Listener), error) {
	if s.Settings.TLSCert == "" || s.Settings.TLSKey == "" {
		return nil, errors.New("it needs a certificate; name its files with --tls-cert and --tls-key")
	}
	certificate, err := transport.LoadCertificate(s.Settings.Path(s.Settings.TLSCert), s.Settings.Path(s.Settings.TLSKey))
	return func(_ context.Context, l net.Listener) { s.transports.ServeTLS(l, certificate) }, err
}

func (s *server) prepareSSH() (func(context.Context, net.Listener), error) {
	key, err := transport.HostKey(filepath.Join(filepath.Dir(s.Settings.Database()), "ssh_host_key"))
	return func(_ context.Context, l net.Listener) { s.transports.ServeSSH(l, key) }, err
}

func (s *server) prepareMetrics() (func(context.Context, net.Listener), error) {
	return func(ctx context.Context, l net.Listener) { s.serveHTTP(ctx, l, s.metricsHandler()) }, nil
}

func (s *server) serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler) {
	site := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}
	context.AfterFunc(ctx, func() { site.Close() })
	if err := site.Serve(listener); ctx.Err() == nil {
		s.log.Error("no longer serving HTTP", "addr", listener.Addr(), "error", err)
	}
}

// openDoors listens everywhere that the settings say, keeping any listeners that were inherited.
func (s *server) openDoors(ctx context.Context, inherited *Handover) error {
	if err := s.inheritListeners(inherited); err != nil {
		return err
	}
	for _, d := range s.doors() {
		err := s.openDoor(ctx, d)
		if err == nil {
			continue
		}
		if inherited == nil {
			return err
		}
		// It opened at the rehearsal, and it is too late to go back to the old program.
		s.log.Error("a listener stays closed until the next copyover or restart", "listener", d.name, "error", err)
		if listener := s.listeners[d.name]; listener != nil {
			listener.Close()
			delete(s.listeners, d.name)
		}
	}
	return nil
}

func (s *server) openDoor(ctx context.Context, d door) error {
	serve, err := d.prepare()
	if err != nil {
		return fmt.Errorf("cannot serve %s: %w", d.name, err)
	}
	listener := s.listeners[d.name]
	if listener == nil {
		if listener, err = d.listen(); err != nil {
			return err
		}
		s.listeners[d.name] = listener
	}
	s.background.Go(func() { serve(ctx, listener) })
	return nil
}

func (d door) listen() (*net.TCPListener, error) {
	listener, err := net.Listen(network(d.addr), string(d.addr))
	if err == nil {
		return listener.(*net.TCPListener), nil
	}
	why, remedy := err.Error(), "name an address of this machine"
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		why, remedy = "the port is already in use", "stop whatever is using it, or choose another"
	case errors.Is(err, syscall.EACCES):
		why, remedy = "this user may not use that port", "choose one above 1023"
	}
	return nil, fmt.Errorf("cannot listen for %s on %s: %s; %s with --%s HOST:PORT, or do without with --%[5]s off", d.name, d.addr, why, remedy, d.name)
}

// network keeps 0.0.0.0 to IPv4, where Go would open IPv6 as well.
func network(addr config.Address) string {
	if parsed, err := netip.ParseAddrPort(string(addr)); err == nil && parsed.Addr().Is4() {
		return "tcp4"
	}
	return "tcp"
}
