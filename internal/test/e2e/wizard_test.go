package e2e

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// dialFrom connects as a proxy would on behalf of an address. It does not wait for a prompt, as there may be none.
func (s *server) dialFrom(address string) net.Conn {
	s.t.Helper()
	socket, err := net.Dial("tcp", s.telnet)
	must(s.t, err)
	s.t.Cleanup(func() { socket.Close() })
	_, err = fmt.Fprintf(socket, "PROXY TCP4 %s 127.0.0.1 50000 4000\r\n", address)
	must(s.t, err)
	return socket
}

func TestBansBehindAProxy(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), "--trusted-proxies=127.0.0.1")
	from := func(address, line string) *player {
		p := s.greet(line, s.dialFrom(address))
		p.ask(line, "Exits:")
		return p
	}
	ann, bob := from("198.51.100.1", "create ann "+password+" mage"), from("192.0.2.7", "create bob "+password+" mage")
	stranger := s.greet("a stranger", s.dialFrom("192.0.2.8"))
	ann.send("claim " + s.claimCode)
	ann.ask("users", `Bob .* 192\.0\.2\.7`)
	ann.ask("ban 198.51.100.0/24", "ban you too")
	ann.ask("ban 192.0.2.0/24 7d bots", "puts 1 player out")
	for _, p := range []*player{bob, stranger} {
		p.expect(`banned from this game until .* \(bots\)`)
		p.expectEnd()
	}
	s.kill()

	s = start(t, s.dir, "--trusted-proxies=127.0.0.1")
	refusal, err := io.ReadAll(s.dialFrom("192.0.2.9"))
	must(t, err)
	equal(t, "the range is still banned", strings.Contains(string(refusal), "banned"), true)
	from("203.0.113.5", "connect bob "+password).ask("quit", "Farewell")
	ann = from("198.51.100.1", "connect ann "+password)
	ann.ask("unban 192.0.2.0/24", "lifted")
	ann.coin() // the server has been told by the time that this is answered
	from("192.0.2.7", "connect bob "+password)
}

func TestModeratingRealConnections(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, bob := s.admin("Ann"), s.create("Bob")
	ann.ask("ban 127.0.0.1", "ban you too")
	ann.send("ban bob rudeness")
	bob.expect(`banned from this game \(rudeness\)`)
	bob.expectEnd()
	s.dial("Bob").ask("connect bob "+password, "banned")

	ann.ask("unban bob", "lifted")
	ann.ask("setpassword bob "+password+"; again", "Bob's password has been changed")
	ann.ask("wizlock on", "closed")
	bob = s.dial("Bob")
	bob.ask("connect bob "+password+"; again", "closed to all but the staff")
	ann.ask("wizlock off", "open")
	bob.ask("connect bob "+password+"; again", "Exits:")

	// Each name is freed and taken again within one transaction.
	s.create("Cyd")
	s.create("Dee")
	ann.ask("rename bob tmp; rename cyd bob; rename tmp cyd; delete dee confirm; rename bob dee", "now called Dee")
	ann.ask("load practice-sword", "You make")
	serial := ann.ask("stat practice", `#\d+`)[0]
	ann.ask("purge "+serial+"; trace "+serial, `(?s)loaded by Ann.*destroyed: purged by Ann`)
	ann.ask("audit ann bob", `(?s)ban bob rudeness.*setpassword bob \[withheld\]`)

	ann.ask("shutdown 1s tea time", "in 1 second")
	bob.expect(`shut down now \(tea time\)`)
	equal(t, "exit status", s.wait(), 0)
	database, err := os.ReadFile(filepath.Join(s.dir, "data", "mud.db"))
	must(t, err)
	equal(t, "the database holds a password", strings.Contains(string(database), password), false)
	s = start(t, s.dir)
	s.dial("Cyd").ask("connect cyd "+password+"; again", "Exits:")
	s.connect("Dee")
	s.dial("Bob").ask("connect bob "+password, "no character")
}

func TestTheBackupVerbUnderLoad(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, bob, cyd := s.admin("Ann"), s.create("Bob"), s.create("Cyd")
	ann.ask("setstat bob coin 5000; setstat cyd coin 5000", "Cyd's coin")
	load := func() {
		bob.send(strings.Repeat("give 3 coins to cyd\r\n", 20))
		cyd.send(strings.Repeat("give 3 coins to bob\r\n", 20))
	}
	load()
	ann.send("backup")
	for deadline := time.Now().Add(patience); !strings.Contains(ann.String(), "verified") && time.Now().Before(deadline); {
		load()
		bob.coin()
	}
	file := ann.expect(`verified: (\S+\.db)`)[1]
	s.create("Dee")
	s.kill()
	mud(s.dir, "restore", file).ends(t, 0)

	s = start(t, s.dir)
	equal(t, "all the coin", s.connect("Bob").coin()+s.connect("Cyd").coin(), 10_000)
	s.connect("Ann").ask("audit backup", "proving:yard: backup")
	s.dial("Dee").ask("connect dee "+password, "no character")
}
