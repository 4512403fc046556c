package e2e

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// certify writes cert.pem and key.pem into dir, and returns a client's settings that trust them.
func certify(t *testing.T, dir string) *tls.Config {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{DNSNames: []string{"mud.test"}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	chain := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	writeFile(t, filepath.Join(dir, "cert.pem"), string(chain))
	writeFile(t, filepath.Join(dir, "key.pem"), string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(chain)
	return &tls.Config{RootCAs: trusted, ServerName: "mud.test"}
}

func TestEncryptedLinksReconnectAfterACopyover(t *testing.T) {
	t.Parallel()
	dir := newFolder(t)
	trust := certify(t, dir)
	writeFile(t, filepath.Join(dir, "mud.yaml"), "tls: 0\ntls_cert: cert.pem\ntls_key: key.pem\n")
	s := start(t, dir)
	address := s.listener("tls")
	dial := func() *player {
		socket, err := tls.Dial("tcp", address, trust)
		must(t, err)
		return s.greet("Bob", socket)
	}
	ann, bob := s.admin("Ann"), dial()
	bob.ask("create bob "+password+" mage", "Exits:")
	ann.send("transfer bob", "setstat bob coin 12")
	ann.coin()

	writeFile(t, filepath.Join(dir, "mud.yaml"), "tls: 0\ntls_cert: cert.pem\ntls_key: key.pem\nssh: 0\n")
	s.copyover(ann, "copyover is complete")
	bob.expect("reconnect")
	bob.expectEnd()
	bob = dial()
	bob.ask("connect bob "+password, "A practice yard")
	equal(t, "Bob's coin", bob.coin(), 12)

	shell, err := ssh.Dial("tcp", s.listener("ssh"), &ssh.ClientConfig{
		User: "bob", Auth: []ssh.AuthMethod{ssh.Password(password)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	must(t, err)
	must(t, shell.Close())
}

func TestATrustedProxyGivesTheRealAddress(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), "--trusted-proxies=127.0.0.1")
	socket, err := net.Dial("tcp", s.telnet)
	must(t, err)
	_, err = io.WriteString(socket, "PROXY TCP4 192.0.2.7 127.0.0.1 50000 4000\r\n")
	must(t, err)
	s.greet("Ann", socket).ask("create ann "+password+" mage", "Exits:")
	s.log.expect(`logged in.*192\.0\.2\.7`)
}
