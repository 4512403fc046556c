package transport

import (
	"bytes"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"

	"cragwood/internal/model/link"
)

// ServeTLS serves telnet within TLS. The handshake is part of the session, and so comes under its limits.
func (s *Server) ServeTLS(l net.Listener, certificate *Certificate) {
	config := &tls.Config{
		MinVersion: tls.VersionTLS12,
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			current, err := certificate.refresh()
			if err != nil {
				s.log.Warn("keeping the old TLS certificate", "err", err)
			}
			return current, nil
		},
	}
	s.accept(l, link.TLS, func(socket net.Conn) {
		secured := tls.Server(&watchedConn{Conn: socket, server: s, transport: link.TLS}, config)
		s.hub.Serve(s.openTelnet(secured, link.TLS))
		// By now this only recalls how the handshake went.
		s.warnOfHandshake(secured.Handshake(), link.TLS, remoteAddr(socket))
	})
}

// Certificate is a pair of PEM files. They are read at each handshake, so a renewal needs no restart.
type Certificate struct {
	certFile, keyFile string

	mu              sync.Mutex
	certPEM, keyPEM []byte
	current         *tls.Certificate
}

// LoadCertificate reads a certificate chain and its key.
func LoadCertificate(certFile, keyFile string) (*Certificate, error) {
	c := &Certificate{certFile: certFile, keyFile: keyFile}
	if _, err := c.refresh(); err != nil {
		return nil, err
	}
	return c, nil
}

// refresh returns the latest valid pair, and reports each invalid one once.
func (c *Certificate) refresh() (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	certPEM, certErr := os.ReadFile(c.certFile)
	keyPEM, keyErr := os.ReadFile(c.keyFile)
	if c.current != nil && bytes.Equal(certPEM, c.certPEM) && bytes.Equal(keyPEM, c.keyPEM) {
		return c.current, nil
	}
	c.certPEM, c.keyPEM = certPEM, keyPEM
	if err := errors.Join(certErr, keyErr); err != nil {
		return c.current, fmt.Errorf("reading the TLS certificate and key: %w", err)
	}
	pair, err := tls.X509KeyPair(certPEM, keyPEM)
	if err != nil {
		return c.current, fmt.Errorf("%s and %s must be a PEM certificate and its key: %w", c.certFile, c.keyFile, err)
	}
	c.current = &pair
	return c.current, nil
}
