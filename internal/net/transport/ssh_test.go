package transport_test

import (
	"bytes"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"cragwood/internal/model/record"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
	"cragwood/internal/net/transport"
)

// newKey returns a private key and its file.
func newKey(t *testing.T) (ssh.Signer, string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "key")
	key, err := transport.HostKey(file)
	must(t, err)
	return key, file
}

func authorised(key ssh.Signer) string { return string(ssh.MarshalAuthorizedKey(key.PublicKey())) }

type sshServer struct {
	addr string
	key  ssh.PublicKey
}

func serveSSH(t *testing.T, w world) sshServer {
	t.Helper()
	key, _ := newKey(t)
	return sshServer{listen(t, func(l net.Listener) { w.ServeSSH(l, key) }), key.PublicKey()}
}

func (s sshServer) dial(t *testing.T, user string, auth ssh.AuthMethod) (*ssh.Client, error) {
	t.Helper()
	client, err := ssh.Dial("tcp", s.addr, &ssh.ClientConfig{User: user, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.FixedHostKey(s.key)})
	if err == nil {
		t.Cleanup(func() { client.Close() })
	}
	return client, err
}

// shell logs Ann in, with a terminal unless its name is "".
func (s sshServer) shell(t *testing.T, terminal string) (*player, *ssh.Session) {
	t.Helper()
	client, err := s.dial(t, "ANN", ssh.Password("secret"))
	must(t, err)
	shell, err := client.NewSession()
	must(t, err)
	p := &player{tb: t}
	p.in, err = shell.StdoutPipe()
	must(t, err)
	p.out, err = shell.StdinPipe()
	must(t, err)
	if terminal != "" {
		must(t, shell.RequestPty(terminal, 24, 80, nil))
	}
	must(t, shell.Shell())
	p.expect("Hello, Ann.")
	p.expect(sessiontest.Prompt)
	return p, shell
}

func TestHostKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	t.Parallel()
	first, file := newKey(t)
	second, err := transport.HostKey(file)
	must(t, err)
	info, err := os.Stat(file)
	must(t, err)
	if !bytes.Equal(first.PublicKey().Marshal(), second.PublicKey().Marshal()) || info.Mode().Perm() != 0o600 {
		t.Errorf("the key changed, or its mode is %v", info.Mode())
	}
	must(t, os.WriteFile(file, []byte("damaged"), 0o600))
	if _, err := transport.HostKey(file); err == nil {
		t.Error("a damaged key was replaced")
	}
}

func TestSSHAuthentication(t *testing.T) {
	t.Parallel()
	w := plainWorld(t)
	key, _ := newKey(t)
	otherKey, _ := newKey(t)
	w.Add(t, "Bob", "hush", "not a key", authorised(key))
	w.Add(t, "Mallory", "hush", authorised(key))
	w.Hub.SetBans([]record.Ban{{Target: "mallory"}})
	server := serveSSH(t, w)
	noQuestions := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	for i, c := range []struct {
		user string
		auth ssh.AuthMethod
		want bool
	}{
		{"bob", ssh.Password("hush"), true},
		{"bob", ssh.PublicKeys(otherKey, key), true},
		{"newcomer", noQuestions, true},
		{"bob", ssh.Password("secret"), false},
		{"bob", ssh.PublicKeys(otherKey), false},
		{"bob", noQuestions, false},
		{"ann", ssh.PublicKeys(key), false},
		{"newcomer", ssh.Password("hush"), true},
		{"mallory", ssh.Password("hush"), false},
		{"mallory", ssh.PublicKeys(key), false},
		{"mallory", noQuestions, false},
	} {
		if _, err := server.dial(t, c.user, c.auth); (err == nil) != c.want {
			t.Errorf("case %d, as %s: %v", i, c.user, err)
		}
	}
}

func TestSSHOffersOnlyTheGame(t *testing.T) {
	t.Parallel()
	server := serveSSH(t, plainWorld(t))
	client, err := server.dial(t, "ann", ssh.Password("secret"))
	must(t, err)
	_, forwardErr := client.Dial("tcp", server.addr)
	_, listenErr := client.Listen("tcp", "127.0.0.1:0")
	shell, err := client.NewSession()
	must(t, err)
	_, secondErr := client.NewSession()
	for what, err := range map[string]error{
		"forwarding": forwardErr, "listening": listenErr, "a second session": secondErr,
		"a command": shell.Start("true"), "sftp": shell.RequestSubsystem("sftp"),
	} {
		if err == nil {
			t.Errorf("%s was allowed", what)
		}
	}
}

func TestSSHHandshakesShareTheLimitOnConnections(t *testing.T) {
	t.Parallel()
	w := newWorld(t, session.Config{MaxPerIP: 1}, transport.Config{})
	server := serveSSH(t, w)
	connect(t, server.addr).expect("SSH-2.0")
	connect(t, server.addr).expect("Too many connections")
	connect(t, listen(t, w.ServeTelnet)).expect("Too many connections")
}

func TestSSHLineEditing(t *testing.T) {
	t.Parallel()
	ann, shell := serveSSH(t, plainWorld(t)).shell(t, "xterm-256color")
	for _, c := range [][2]string{
		{"lok\x1b[Do\r\n", "Heard: look\r\n"},
		{"\x1b[A again\r", "Heard: look again\r\n"},
		{"look;Password old new\r", "Heard: look;Password"},
		{"\x1b[A!\r", "Heard: look again!\r\n"},
		{"never\x1b[D\x03mind\r", "Heard: mind\r\n"},
		{"bad\xff\xfe byte\r", "Heard: bad byte\r\n"},
		{"\x1b" + strings.Repeat("1", 1000) + "\x15ok\x1b\r", "Heard: ok\r\n"},
		{strings.Repeat("x", 20_000) + "\r", "too long"},
		{"vitals\r", "\x1b[0;38;5;196mOuch\x1b[0m at the café.\r\n"},
	} {
		ann.send(c[0]).expect(c[1])
	}
	ann.send("half").expect("half")
	must(t, shell.WindowChange(30, 100))
	ann.expect("Client: ssh from 127.0.0.1, 100x30\r\ngame> half")
	ann.send("\x15quit\r").expect("Farewell.")
	must(t, shell.Wait())
}

func TestSSHWithoutATerminal(t *testing.T) {
	t.Parallel()
	ann, _ := serveSSH(t, plainWorld(t)).shell(t, "")
	ann.send(strings.Repeat("x", 1<<20) + "\nvitals\n").expect("too long")
	ann.expect("Ouch at the café.\ngame> ")
}
