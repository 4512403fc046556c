package transport_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh/knownhosts"

	"cragwood/internal/net/session/sessiontest"
	"cragwood/internal/test/clienttest"
)

// realClient is a program running on a pseudo-terminal of 80 by 24.
type realClient struct {
	*player
	terminal *os.File
	process  *exec.Cmd
}

func runClient(t *testing.T, program string, args ...string) realClient {
	t.Helper()
	process := exec.CommandContext(t.Context(), clienttest.Find(t, program), args...)
	process.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + t.TempDir()}
	terminal, err := pty.StartWithSize(process, &pty.Winsize{Cols: 80, Rows: 24})
	must(t, err)
	t.Cleanup(func() {
		_ = process.Wait() // the test's context has killed it
		terminal.Close()
	})
	return realClient{&player{tb: t, in: terminal, out: terminal}, terminal, process}
}

func (c realClient) createBob(t *testing.T) {
	t.Helper()
	c.expect("Class: ")
	c.send("knight\r").expect("Choose a password: ")
	shown := c.send("hush\r").expect("Repeat the password: ")
	shown += c.send("hush\r").expect("Hello, Bob.")
	if strings.Contains(shown, "hush") {
		t.Errorf("the password was shown: %q", shown)
	}
	c.expect(sessiontest.Prompt)
	if shown := c.send("echoed\r").expect("Heard: "); !strings.Contains(shown, "echoed") {
		t.Errorf("typing is still hidden: %q", shown)
	}
}

func (c realClient) resize(t *testing.T) {
	t.Helper()
	must(t, pty.Setsize(c.terminal, &pty.Winsize{Cols: 100, Rows: 30}))
	c.expect("100x30")
}

func hostAndPort(t *testing.T, addr string) (host, port string) {
	t.Helper()
	host, port, err := net.SplitHostPort(addr)
	must(t, err)
	return host, port
}

func TestRealTelnet(t *testing.T) {
	t.Parallel()
	host, port := hostAndPort(t, listen(t, plainWorld(t).ServeTelnet))
	c := runClient(t, "telnet", host, port)
	c.expect("Name: ")
	c.send("bob\r")
	c.createBob(t)
	c.send("vitals\r").expect("\x1b[0;38;5;196mOuch")
	c.expect(sessiontest.Prompt)
	c.send("\x03").expect(sessiontest.Prompt)
	c.send("lines 30\r").expect("7 more lines")
	c.send("\r").expect("line 30")
	c.resize(t)
	c.send("quit\r").expect("Farewell.")
}

func TestRealTinTinWithCompressionAndGMCPAcrossACopyover(t *testing.T) {
	t.Parallel()
	w := plainWorld(t)
	host, port := hostAndPort(t, listen(t, w.ServeTelnet))
	script := filepath.Join(t.TempDir(), "script.tin")
	must(t, os.WriteFile(script, []byte(`#config {charset} {UTF-8}
#config {debug telnet} {on}
#event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
#event {IAC SB GMCP Char.Vitals IAC SE} {#showme {vitals are %1}}
#session game `+host+" "+port+"\n"), 0o600))
	c := runClient(t, "tt++", "-G", script)
	c.expect("MCCP2 INITIALIZED")
	c.send("connect ann secret\r").expect("Hello, Ann.")
	c.send("vitals\r").expect(`vitals are Char.Vitals {"hp":42}`)

	must(t, w.Hub.Pause(t.Context()))
	must(t, w.Attach(w.Hub.Detach(t.Context())))
	w.Hub.Resume()
	c.send("after\r")
	if shown := c.expect("MCCP2 INITIALIZED"); !strings.Contains(shown, "Heard: after") {
		c.expect("Heard: after")
	}
	c.send("vitals\r").expect("café")
	if client := w.Hub.Links()[1]; client.Name != "TINTIN++" || !client.GMCP || client.Width == 0 {
		t.Errorf("the client is %+v", client)
	}
}

func TestRealOpenSSH(t *testing.T) {
	t.Parallel()
	w := plainWorld(t)
	key, keyFile := newKey(t)
	w.Add(t, "Cat", "hush", authorised(key))
	server := serveSSH(t, w)
	host, port := hostAndPort(t, server.addr)
	known := filepath.Join(t.TempDir(), "known_hosts")
	must(t, os.WriteFile(known, fmt.Appendln(nil, knownhosts.Line([]string{server.addr}, server.key)), 0o600))
	run := func(user string, options ...string) realClient {
		return runClient(t, "ssh", append(options, "-F", "none", "-o", "UserKnownHostsFile="+known, "-o", "IdentitiesOnly=yes", "-i", keyFile, "-p", port, user+"@"+host)...)
	}

	dan := run("dan", "-o", "PreferredAuthentications=password")
	dan.expect("type anything")
	dan.expect("password: ")
	dan.send("x\r").expect("Class: ")
	dan.send("knight\r").expect("Choose a password: ")
	dan.send("hush\r").expect("Repeat the password: ")
	dan.send("hush\r").expect("Hello, Dan.")

	run("cat").expect("Hello, Cat.")
	run("bob").createBob(t)

	ann := run("ann")
	ann.expect("password: ")
	ann.send("secret\r").expect(sessiontest.Prompt)
	ann.resize(t)
	ann.send("quit\r").expect("Farewell.")
	must(t, ann.process.Wait())
}
