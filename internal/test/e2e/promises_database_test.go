package e2e

import (
	"crypto/ed25519"
	"crypto/rand"
	"net"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

// savedGame is what cannot be known of a game until it has been played.
type savedGame struct {
	key         ssh.Signer
	hostKey     ssh.PublicKey
	helmDefense string
	// broken is the serial number of an item that was destroyed.
	broken string
}

func (r release) checkDatabase(t *testing.T) {
	t.Parallel()
	s := startWithSSH(t, r.program, r.keepFolder(t))
	game := playAndSave(s)
	backup := filepath.Join(t.TempDir(), "backup.db")
	stdout(t, command(r.program, s.dir, "backup", backup))
	// A kill leaves the last commits in the write-ahead log.
	s.kill()
	duplicate := func(t *testing.T) string {
		t.Helper()
		dir := filepath.Join(t.TempDir(), "game")
		stdout(t, command("cp", s.dir, "-R", ".", dir))
		return dir
	}

	// If this one fails, the fault is in the checks.
	t.Run("in the release", func(t *testing.T) { game.check(startWithSSH(t, r.program, duplicate(t))) })
	t.Run("today", func(t *testing.T) { game.check(startWithSSH(t, binary(t), duplicate(t))) })
	t.Run("after a restart", func(t *testing.T) {
		dir := duplicate(t)
		start(t, dir).stop()
		game.check(startWithSSH(t, binary(t), dir))
	})
	t.Run("from a backup", func(t *testing.T) {
		dir := r.keepFolder(t)
		mud(dir, "restore", backup).ends(t, 0)
		game := game
		game.hostKey = nil // it is not in the database
		game.check(startWithSSH(t, binary(t), dir))
	})
}

// startWithSSH also hashes passwords as a real game does.
func startWithSSH(t *testing.T, program, dir string) *server {
	t.Helper()
	return startProgram(t, program, dir, "--ssh=127.0.0.1:0", "--fast-hash=false")
}

func playAndSave(s *server) (game savedGame) {
	t := s.t
	_, private, err := ed25519.GenerateKey(rand.Reader)
	must(t, err)
	game.key, err = ssh.NewSignerFromKey(private)
	must(t, err)

	ann, bob, cyd := s.create("Ann"), s.create("Bob"), s.dial("Cyd")
	cyd.ask("create cyd "+password+" mage", "Exits:")
	s.create("Dee")
	s.create("Eve")
	ann.send("claim "+s.claimCode, "goto keep:vault", "transfer bob", "grant cyd moderator", "grant bob area downs",
		"setstat bob coin 900", "setstat bob rock 77", "setstat bob strength 93")
	for _, item := range []string{"helm", "sack", "pearl", "ruby", "ingot", "lamp"} {
		ann.send("load keep:"+item, "give "+item+" to bob")
	}
	ann.answer("load keep:vase")
	game.broken = ann.ask("stat vase", `#\d+`)[0]
	ann.answer("purge " + game.broken)

	bob.send("wear helm", "put pearl in sack", "put ruby in chest", "deposit ingot", "drop lamp", "get feather", "deposit 321", "swear oath", "kneel down")
	bob.ask("north", "A walled yard")
	bob.ask("kill rat", "rat is dead")
	bob.ask("south", "A dry vault")
	bob.send("alias bag look in sack", "title the Patient", "description Tall, and fond of 日本語.", "wimpy 17", "width 133", "brief", "autoloot",
		"prompt [%c in hand]", "trade off", "ignore eve", "post Lost: one left boot.", "bug The well is dry.",
		"sshkey add "+strings.TrimSpace(string(ssh.MarshalAuthorizedKey(game.key.PublicKey()))))
	game.helmDefense = bob.ask("examine helm", `(\d+) defense`)[1]
	ann.send("mail bob The first letter.")
	ann.answer("mail bob The second letter.")
	bob.sees("mail read 1", "The first letter")
	cyd.answer("mute dee shouting")
	ann.send("freeze eve", "ban mallory cheating", "ban 192.0.2.0/24 52w robots", "wizlock new")
	ann.answer("post Market on Friday.")
	game.hostKey = game.logInWithKey(t, s)
	return game
}

// logInWithKey returns the server's own key.
func (g savedGame) logInWithKey(t *testing.T, s *server) (hostKey ssh.PublicKey) {
	t.Helper()
	client, err := ssh.Dial("tcp", s.listener("ssh"), &ssh.ClientConfig{
		User: "bob", Auth: []ssh.AuthMethod{ssh.PublicKeys(g.key)}, Timeout: patience,
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			hostKey = key
			return nil
		},
	})
	must(t, err)
	must(t, client.Close())
	return hostKey
}

// check looks at the game as its players and staff do. It knows nothing of the schema, and as little of the wording as it can.
func (g savedGame) check(s *server) {
	t := s.t
	equal(t, "the claim code of a game that has an admin", s.claimCode, "")
	if hostKey := g.logInWithKey(t, s); g.hostKey != nil {
		equal(t, "the SSH host key", ssh.FingerprintSHA256(hostKey), ssh.FingerprintSHA256(g.hostKey))
	}
	s.dial("Bob").ask("connect bob wrong-guess", `(?i)wrong password`)
	s.dial("Fay").ask("create fay "+password+" mage", `(?i)new characters`)
	ann, bob, cyd, dee, eve := s.connect("Ann"), s.connect("Bob"), s.connect("Cyd"), s.connect("Dee"), s.connect("Eve")

	bob.sees("look", "A dry vault", "brass lamp", "!grey feather", `\[579 in hand\]`)
	bob.sees("score", "579")
	bob.sees("equipment", "copper helm", "bow", "fire arrows")
	bob.sees("examine helm", `\b`+g.helmDefense+" defense", "Ann.*Bob")
	bob.sees("inventory", "canvas sack", "grey feather", "!ruby|ingot|lamp")
	bob.sees("bag", "black pearl")
	bob.sees("look in chest", "rough ruby")
	bob.sees("balance", "321", "tin ingot")
	bob.sees("skills", `rock\D+77\b`)
	bob.sees("effects", "blessed")
	bob.sees("quests", "The cull", "1 of 3")
	bob.sees("recite oath", "The oath holds")
	bob.sees("settings", `wimpy\W+17`, `width\W+133`, `brief\W+on`, `autoloot\W+on`)
	bob.sees("ignore", "Eve")
	bob.sees("mail", "unread.*The second letter", "!unread.*The first letter")
	bob.sees("mail read", "Ann", "The second letter", "!The first letter")
	bob.sees("mail read 1", "Ann", "The first letter")
	bob.sees("board", "Bob.*one left boot", "Ann.*Market on Friday")
	bob.sees("users", `!127\.0\.0\.1`)

	ann.sees("users", `127\.0\.0\.1`)
	ann.sees("who", "Bob the Patient")
	ann.sees("look bob", "Tall, and fond of 日本語")
	ann.sees("finger bob", "ranger", `kills\W+1\b`)
	ann.sees("stat bob", "builder", "downs", `strength\W+93`)
	ann.sees("stat cyd", "mage", "moderator")
	ann.sees("at keep:yard look", "straw dummy", "!a brown rat is")
	ann.sees("reports", "The well is dry")
	// These three are answered from the database, a moment later.
	ann.ask("trace lamp", "(?s)brass lamp.*loaded by Ann.*dropped by Bob")
	ann.ask("trace "+g.broken, "(?s)cracked vase.*purged by Ann")
	ann.ask("audit", "(?s)Ann[^\n]*grant cyd moderator.*Cyd[^\n]*mute dee shouting")
	cyd.sees("bans", "mallory.*cheating", `192\.0\.2\.0/24.*robots`)
	dee.sees("say hello", "muted", "!hello")
	eve.expect("frozen")
	ann.send("trade Boots for sale.")
	ann.answer("chat Good morning.")
	bob.sees("look", "Good morning", "!Boots for sale")

	// What is made next must not take the number of something old.
	ann.send("load keep:pearl", "wizlock off")
	ann.answer("mail bob The third letter.")
	s.create("Fay").coin()
	s.stop()
	s = startProgram(t, s.process.Path, s.dir)
	ann, bob = s.connect("Ann"), s.connect("Bob")
	ann.sees("inventory", "black pearl")
	bob.sees("mail", "The first letter", "The second letter", "The third letter")
	bob.sees("bag", "black pearl")
}
