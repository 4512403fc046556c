package e2e

import (
	"crypto/ed25519"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestEveryPasswordResetEndsLinksAndKeys(t *testing.T) {
	t.Parallel()
	public, _, err := ed25519.GenerateKey(nil)
	must(t, err)
	key, err := ssh.NewPublicKey(public)
	must(t, err)
	s := start(t, newFolder(t), "--name=Starfall")
	ann, bob := s.admin("Ann"), s.dial("Bob")
	bob.ask("create bob "+password+" ranger", "Welcome to Starfall, Bob")
	fromShell := func() { shell{dir: s.dir, args: []string{"password", "bob"}, stdin: password}.ends(t, 0) }
	for _, reset := range []func(){
		func() { ann.send("setpassword bob " + password) },
		fromShell,
		func() { s.stop(); fromShell(); s = start(t, s.dir) },
	} {
		bob.ask("sshkey add "+strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))), "The key is added")
		reset()
		bob.expectEnd()
		bob = s.connect("Bob")
		bob.ask("sshkey", "no SSH keys")
	}
}

func TestAModeratorsBanSparesAnAdmin(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), "--trusted-proxies=127.0.0.1")
	from := func(address, line, want string) *player {
		p := s.greet(line, s.dialFrom(address))
		p.ask(line, want)
		return p
	}
	ann, meg := from("198.51.100.1", "create ann "+password+" mage", "Exits:"), from("192.0.2.7", "create meg "+password+" mage", "Exits:")
	ann.ask("claim "+s.claimCode+";grant meg moderator", "Meg is now")
	meg.ask("ban 198.51.100.0/24", "is banned")
	ann.ask("ban zed", "is banned")
	s.kill()

	s = start(t, s.dir, "--trusted-proxies=127.0.0.1")
	from("198.51.100.2", "connect ann "+password, "Exits:")
	from("198.51.100.2", "connect meg "+password, "banned")
	from("198.51.100.2", "create bob "+password+" mage", "banned")
	from("192.0.2.7", "connect meg "+password, "Exits:").ask("unban zed", "outranks you")
}
