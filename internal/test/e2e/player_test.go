package e2e

import (
	"io"
	"net"
	"strconv"
	"strings"

	"github.com/ziutek/telnet"
)

// password is every character's.
const password = "correct-horse"

// player is a telnet connection.
type player struct {
	*stream
	conn *telnet.Conn
}

// dial connects, and waits for the login prompt. The name is for failures' messages.
func (s *server) dial(name string) *player {
	s.t.Helper()
	socket, err := net.Dial("tcp", s.telnet)
	must(s.t, err)
	return s.greet(name, socket)
}

// greet is dial for a connection that is already open.
func (s *server) greet(name string, socket net.Conn) *player {
	s.t.Helper()
	p := s.listen(name, socket)
	p.expect("Name: ")
	return p
}

// listen starts to read a connection.
func (s *server) listen(name string, socket net.Conn) *player {
	s.t.Helper()
	conn, err := telnet.NewConn(socket)
	must(s.t, err)
	s.t.Cleanup(func() { conn.Close() })
	p := &player{stream: newStream(s.t, name), conn: conn}
	go func() {
		defer p.end()
		// A connection that is reset has ended, like one that is closed.
		_, _ = io.Copy(p.stream, conn)
	}()
	return p
}

// create makes a ranger, and waits until they are in the game.
func (s *server) create(name string) *player {
	s.t.Helper()
	p := s.dial(name)
	p.ask("create "+name+" "+password+" ranger", "Exits:")
	return p
}

func (s *server) connect(name string) *player {
	s.t.Helper()
	p := s.dial(name)
	p.ask("connect "+name+" "+password, "Exits:")
	return p
}

// admin creates the game's first admin, and takes them to the proving ground.
func (s *server) admin(name string) *player {
	s.t.Helper()
	p := s.create(name)
	p.send("claim " + s.claimCode)
	p.ask("goto proving:yard", "A practice yard")
	return p
}

func (p *player) send(lines ...string) {
	p.t.Helper()
	_, err := io.WriteString(p.conn, strings.Join(lines, "\r\n")+"\r\n")
	must(p.t, err)
}

// ask sends a line, and expects a pattern.
func (p *player) ask(line, pattern string) []string {
	p.t.Helper()
	p.send(line)
	return p.expect(pattern)
}

// coin also waits until all that was sent before it has been played and saved.
func (p *player) coin() int {
	p.t.Helper()
	coin, err := strconv.Atoi(strings.ReplaceAll(p.ask("score", `Coin ([\d,]+)\s`)[1], ",", ""))
	must(p.t, err)
	return coin
}

// carries reports whether the inventory has a phrase.
func (p *player) carries(phrase string) bool {
	p.t.Helper()
	p.send("inventory", "score")
	return strings.Contains(p.expect(`(?s)carrying.*?Coin [\d,]+\s`)[0], phrase)
}
