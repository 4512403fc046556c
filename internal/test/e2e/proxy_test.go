package e2e

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"

	"cragwood/internal/test/clienttest"
)

// playerAddr is a second address on loopback, so that a player can be told from the proxy.
const playerAddr = "127.0.0.7"

func manual(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(repositoryRoot(t), "docs", name))
	must(t, err)
	return string(page)
}

// proxied is a game behind a proxy, both set up as the manual says but for their ports and files.
type proxied struct {
	*server
	trust *tls.Config
	// public has the address that stands for each of the manual's public ports.
	public map[string]string
}

// startProxied is given the proxy's configuration, and returns its command.
func startProxied(t *testing.T, file string, program func(dir, config string) *exec.Cmd) proxied {
	t.Helper()
	dir := t.TempDir()
	p := proxied{trust: certify(t, dir), public: map[string]string{}}
	chain, err := os.ReadFile(filepath.Join(dir, "cert.pem"))
	must(t, err)
	key, err := os.ReadFile(filepath.Join(dir, "key.pem"))
	must(t, err)
	writeFile(t, filepath.Join(dir, "both.pem"), string(chain)+string(key))
	writeFile(t, filepath.Join(dir, "mud.yaml"), regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(manual(t, "proxies.md"))[1])
	p.server = start(t, dir, "--web=0", "--ssh=0", "--keep-alive=100ms")

	changes := []string{
		"127.0.0.1:5000", p.telnet, "127.0.0.1:5080", p.listener("web"), "127.0.0.1:5022", p.listener("ssh"),
		"/etc/ssl/mud/fullchain.pem", dir + "/cert.pem", "/etc/ssl/mud/privkey.pem", dir + "/key.pem", "/etc/ssl/mud", dir,
	}
	var held []net.Listener
	for _, port := range []string{"443", "4000", "4443", "4022"} {
		// No other test's port 0 is on this address, so none can take the port before the proxy does.
		free, err := net.Listen("tcp", fmt.Sprintf("127.0.1.%d:0", len(file)))
		must(t, err)
		held, p.public[port] = append(held, free), free.Addr().String()
		changes = append(changes, "0.0.0.0:"+port, p.public[port])
	}
	for _, free := range held {
		free.Close()
	}
	proxy := program(dir, strings.NewReplacer(changes...).Replace(manual(t, file)))
	said := newStream(t, "the proxy")
	proxy.Stdout, proxy.Stderr = said, said
	must(t, proxy.Start())
	t.Cleanup(func() {
		_ = proxy.Wait() // the test's context has killed it
		if t.Failed() {
			t.Log("the proxy said:\n", said)
		}
	})
	return p
}

// reach connects from playerAddr, waiting if the proxy has yet to listen.
func (p proxied) reach(port string) net.Conn {
	p.t.Helper()
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(playerAddr)}}
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		socket, err := dialer.Dial("tcp", p.public[port])
		if err == nil {
			p.t.Cleanup(func() { socket.Close() })
			must(p.t, socket.SetDeadline(deadline))
			return socket
		}
		if time.Now().After(deadline) {
			p.t.Fatal(err)
		}
	}
}

func (p proxied) expectLogin(name, transport string) {
	p.t.Helper()
	p.log.expect(`msg="logged in" name=` + name + ` addr=` + playerAddr + ` transport=` + transport)
}

func (p proxied) playByTelnet() {
	t := p.t
	raw, heard := p.reach("4000"), newStream(t, "Ann")
	go func() { _, _ = io.Copy(heard, raw) }()
	fmt.Fprintf(raw, "MSSP-REQUEST\r\ncreate ann %s ranger\r\n", password)
	heard.expect(`(?s)HOSTNAME\tmud.example.org\n.*PORT\t4000\n.*TLS\t4443\n.*WEBSITE\thttps://mud.example.org/\n.*Exits:.*> `)
	p.expectLogin("Ann", "telnet")
	for !strings.Contains(heard.String(), "\xff\xfc\x05") {
		heard.expect(`(?s).`)
	}
	p.greet("Bob", tls.Client(p.reach("4443"), p.trust)).ask("create bob "+password+" mage", "Exits:")
	p.expectLogin("Bob", "telnet")
}

func (p proxied) playBySSH() {
	t := p.t
	conn, channels, requests, err := ssh.NewClientConn(p.reach("4022"), "mud.test", &ssh.ClientConfig{
		User: "bob", Auth: []ssh.AuthMethod{ssh.Password(password)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	must(t, err)
	shell, err := ssh.NewClient(conn, channels, make(chan *ssh.Request)).NewSession()
	must(t, err)
	_, err = shell.StdinPipe()
	must(t, err)
	must(t, shell.Shell())
	p.expectLogin("Bob", "ssh")
	if request := <-requests; request == nil || request.Type != "keepalive@openssh.com" {
		t.Errorf("a quiet SSH link was sent %v", request)
	}
}

func (p proxied) playByBrowser() {
	t := p.t
	site := "https://" + p.public["443"]
	client := &http.Client{Transport: &http.Transport{
		TLSClientConfig: p.trust, DisableKeepAlives: true,
		DialContext: func(context.Context, string, string) (net.Conn, error) { return p.reach("443"), nil },
	}}
	dial := func(origin string) (*websocket.Conn, error) {
		header := http.Header{"Origin": {origin}, "X-Forwarded-For": {"203.0.113.9"}}
		socket, _, err := websocket.Dial(t.Context(), site+"/socket", &websocket.DialOptions{HTTPClient: client, HTTPHeader: header}) //nolint:bodyclose // Dial closes it
		return socket, err
	}
	if _, err := dial("https://elsewhere.test"); err == nil {
		t.Error("another site's page was let in")
	}
	p.log.expect(`msg="WebSocket refused" transport=web addr=` + playerAddr + ` cause="the page is from https://elsewhere.test`)
	socket, err := dial(site)
	must(t, err)
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(-1)
	for _, message := range []string{`{}`, `{"line":"create cat ` + password + ` mage"}`} {
		must(t, socket.Write(t.Context(), websocket.MessageText, []byte(message)))
	}
	p.expectLogin("Cat", "web")
	for empty := regexp.MustCompile(`^\{("\w+":\d+,?)*\}`); ; {
		_, message, err := socket.Read(t.Context())
		must(t, err)
		if empty.Match(message) {
			return
		}
	}
}

func (p proxied) playEveryWay() {
	p.playByTelnet()
	p.playBySSH()
	p.playByBrowser()
	if log := p.log.String(); strings.Contains(log, "trusted proxy") || strings.Contains(log, "PROXY") {
		p.t.Error("the game finds fault with the proxy")
	}
}

func TestBehindNginx(t *testing.T) {
	t.Parallel()
	nginx := clienttest.Find(t, "nginx")
	startProxied(t, "nginx.conf", func(dir, config string) *exec.Cmd {
		ownFiles := "http {\naccess_log off;\n"
		for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
			ownFiles += kind + "_temp_path " + dir + ";\n"
		}
		path := filepath.Join(dir, "nginx.conf")
		writeFile(t, path, strings.Replace(config, "http {", ownFiles, 1))
		return exec.CommandContext(t.Context(), nginx, "-c", path, "-e", "stderr", "-g", "daemon off; master_process off; pid "+dir+"/nginx.pid;")
	}).playEveryWay()
}

func TestBehindHAProxy(t *testing.T) {
	t.Parallel()
	haproxy := clienttest.Find(t, "haproxy")
	startProxied(t, "haproxy.cfg", func(dir, config string) *exec.Cmd {
		path := filepath.Join(dir, "haproxy.cfg")
		writeFile(t, path, config)
		return exec.CommandContext(t.Context(), haproxy, "-db", "-n", "100", "-f", path)
	}).playEveryWay()
}

func TestProxiesAreTrustedPortByPort(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	certify(t, dir)
	s := start(t, dir, "--web=0", "--tls=0", "--tls-cert=cert.pem", "--tls-key=key.pem", "--ssh=0", "--web-proxies=127.0.0.1", "--ssh-proxies=127.0.0.1")
	web, secure, shell := s.listener("web"), s.listener("tls"), s.listener("ssh")
	s.create("Ann")
	const header = "PROXY TCP4 192.0.2.7 127.0.0.1 50000 4000\r\n"
	const upgrade = "GET /socket HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
	for _, c := range []struct{ addr, sent, answer, logged string }{
		{s.telnet, header, "", `"a PROXY header came from no trusted proxy" transport=telnet .*telnet_proxies`},
		{secure, header, "", `(?s)tls_proxies.*"handshake failed" transport=tls addr=127.0.0.1 cause=.*TLS handshake`},
		{shell, "SSH-2.0-Test\r\n", "", `"no PROXY header" transport=ssh addr=127.0.0.1`},
		{web, "GET /socket HTTP/1.0\r\n\r\n", " 426 ", `(?s)"a trusted proxy gave no address".*"WebSocket refused" .*Upgrade and Connection`},
		{web, upgrade + "Host: 127.0.0.1\r\nOrigin: https://mud.test\r\nX-Forwarded-For: 192.0.2.7\r\n\r\n", " 403 ", `"WebSocket refused" transport=web addr=192.0.2.7 .*Host header`},
		{web, upgrade + "Host: mud.test\r\nOrigin: https://mud.test:8443\r\nX-Forwarded-For: 192.0.2.7\r\n\r\n", " 101 ", ""},
	} {
		socket, err := net.Dial("tcp", c.addr)
		must(t, err)
		heard := newStream(t, c.sent)
		go func() { _, _ = io.Copy(heard, socket) }()
		fmt.Fprint(socket, c.sent)
		heard.expect(c.answer)
		s.log.expect(c.logged)
		socket.Close()
	}
}
