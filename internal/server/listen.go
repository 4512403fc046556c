package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"cragwood/internal/model/link"
	"cragwood/internal/net/transport"
	"cragwood/internal/net/web"
	"cragwood/internal/server/config"
)

// service is something that the server listens for. Its name is also its flag's.
type service struct {
	name string
	addr config.Address
	// prepare reads the keys and certificates that the service needs, so that a problem shows before it listens.
	prepare func() (serve func(context.Context, net.Listener), err error)
}

// services lists those that are not off.
func (s *server) services() []service {
	return slices.DeleteFunc([]service{
		{"telnet", s.Settings.Telnet, s.prepareTelnet},
		{"web", s.Settings.Web, s.prepareWeb},
		{"tls", s.Settings.TLS, s.prepareTLS},
		{"ssh", s.Settings.SSH, s.prepareSSH},
		{"metrics", s.Settings.Metrics, s.prepareMetrics},
	}, func(svc service) bool { return svc.addr == config.Off })
}

func (s *server) prepareTelnet() (func(context.Context, net.Listener), error) {
	return func(_ context.Context, l net.Listener) { s.transports.ServeTelnet(l) }, nil
}

func (s *server) prepareWeb() (func(context.Context, net.Listener), error) {
	tickets, err := web.LoadTickets(filepath.Join(filepath.Dir(s.Settings.Database()), "web_key"))
	if err != nil {
		return nil, err
	}
	handler, err := web.Handler(s.hub, web.Config{
		SecretWords: s.SecretWords, Name: s.Settings.Name, Folder: os.DirFS(s.Settings.Dir), Tickets: tickets,
		Proxies: s.proxies()[link.Web], URL: s.Settings.WebURL.URL, Log: s.log,
	})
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
	err := site.Serve(listener)
	if ctx.Err() == nil {
		s.log.Error("no longer serving HTTP", "addr", listener.Addr(), "error", err)
	}
}

// startServices listens everywhere that the settings say, keeping any listeners that were inherited.
func (s *server) startServices(ctx context.Context, inherited *Handover) error {
	if err := s.inheritListeners(inherited); err != nil {
		return err
	}
	var ready []func()
	for _, svc := range s.services() {
		serve, err := s.openService(ctx, svc)
		if err == nil {
			ready = append(ready, serve)
			continue
		}
		if inherited == nil {
			return err
		}
		// It opened at the rehearsal, and it is too late to go back to the old program.
		s.log.Error("a listener stays closed until the next copyover or restart", "listener", svc.name, "error", err)
		if listener := s.listeners[svc.name]; listener != nil {
			listener.Close()
			delete(s.listeners, svc.name)
		}
	}
	// None is served until all are open, since callers are told of the others' ports.
	for _, serve := range ready {
		s.background.Go(serve)
	}
	return nil
}

func (s *server) openService(ctx context.Context, svc service) (serve func(), err error) {
	serveOn, err := svc.prepare()
	if err != nil {
		return nil, fmt.Errorf("cannot serve %s: %w", svc.name, err)
	}
	listener := s.listeners[svc.name]
	if listener == nil {
		if listener, err = svc.listen(); err != nil {
			return nil, err
		}
		s.listeners[svc.name] = listener
	}
	return func() { serveOn(ctx, listener) }, nil
}

func (svc service) listen() (*net.TCPListener, error) {
	listener, err := net.Listen(network(svc.addr), string(svc.addr))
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
	return nil, fmt.Errorf("cannot listen for %s on %s: %s; %s with --%s HOST:PORT, or do without with --%[5]s off", svc.name, svc.addr, why, remedy, svc.name)
}

// network keeps 0.0.0.0 to IPv4, where Go would open IPv6 as well.
func network(addr config.Address) string {
	if parsed, err := netip.ParseAddrPort(string(addr)); err == nil && parsed.Addr().Is4() {
		return "tcp4"
	}
	return "tcp"
}
