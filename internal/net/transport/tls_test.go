package transport_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cragwood/internal/net/transport"
)

// issue writes a new certificate for mud.example, and returns a client's trust in it alone.
func issue(t *testing.T, certFile, keyFile string) *tls.Config {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{DNSNames: []string{"mud.example"}, NotAfter: time.Now().Add(time.Hour)}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	certPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert})
	must(t, os.WriteFile(certFile, certPEM, 0o600))
	must(t, os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	trust := &tls.Config{ServerName: "mud.example", RootCAs: x509.NewCertPool()}
	trust.RootCAs.AppendCertsFromPEM(certPEM)
	return trust
}

func TestTLS(t *testing.T) {
	t.Parallel()
	certFile, keyFile := filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	if _, err := transport.LoadCertificate(certFile, keyFile); err == nil || !strings.Contains(err.Error(), certFile) {
		t.Errorf("with no files, got %v", err)
	}
	first := issue(t, certFile, keyFile)
	certificate, err := transport.LoadCertificate(certFile, keyFile)
	must(t, err)
	w := plainWorld(t)
	addr := listen(t, func(l net.Listener) { w.ServeTLS(l, certificate) })
	play := func(trust *tls.Config) *player {
		socket := tls.Client(dial(t, addr), trust)
		return (&player{tb: t, in: socket, out: socket}).logIn()
	}
	ann := play(first)
	ann.send("client\n").expect("Client: tls from 127.0.0.1")
	connect(t, addr).send("this is not TLS\r\n").expectEnd()

	must(t, os.WriteFile(keyFile, []byte("half written"), 0o600))
	play(first)
	play(issue(t, certFile, keyFile))

	must(t, w.Hub.Pause(t.Context()))
	ann.expect("reconnect in a moment")
	ann.expectEnd()
}
