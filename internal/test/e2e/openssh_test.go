package e2e

import (
	"crypto/ed25519"
	"encoding/pem"
	"net"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"cragwood/internal/test/clienttest"
)

func TestOpenSSHLogsInWithAKeyAddedInTheGame(t *testing.T) {
	t.Parallel()
	program, home := clienttest.Find(t, "ssh"), t.TempDir()
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	block, err := ssh.MarshalPrivateKey(private, "")
	must(t, err)
	writeFile(t, filepath.Join(home, "key"), string(pem.EncodeToMemory(block)))
	key, err := ssh.NewPublicKey(public)
	must(t, err)

	s := start(t, t.TempDir(), "--ssh=127.0.0.1:0")
	host, port, err := net.SplitHostPort(s.listener("ssh"))
	must(t, err)
	visit := func() string {
		client := exec.CommandContext(t.Context(), program, "-T", "-F", "none", "-i", filepath.Join(home, "key"),
			"-o", "BatchMode=yes", "-o", "IdentityAgent=none", "-o", "StrictHostKeyChecking=accept-new",
			"-o", "UserKnownHostsFile="+filepath.Join(home, "hosts"), "-p", port, "ann@"+host)
		client.Stdin = strings.NewReader("say hello\nquit\n")
		said, _ := client.CombinedOutput() // a refusal is an error, and is checked by its words
		return string(said)
	}

	ann := s.create("Ann")
	if said := visit(); !strings.Contains(said, "Permission denied") {
		t.Errorf("before the key was added: %s", said)
	}
	ann.send("sshkey add " + strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))))
	ann.coin()
	if said := visit(); !strings.Contains(said, `You say, "hello"`) {
		t.Errorf("with the key: %s", said)
	}
}
