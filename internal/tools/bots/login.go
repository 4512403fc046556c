package bots

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/ziutek/telnet"

	"cragwood/internal/net/rawsock"
)

// Dialect is a kind of server.
type Dialect string

// The servers that bots can talk to.
const (
	Cragwood Dialect = "cragwood"
	TinyMUX  Dialect = "tinymux"
)

// phrases are the words in which servers differ.
type phrases struct {
	// greeting ends the banner, and refusal is what follows a failed login.
	greeting, refusal string
	// score and room are found in a score sheet and in the view of a room.
	score, room string
	quit        string
}

func (d Dialect) phrases() phrases {
	if d == TinyMUX {
		return phrases{refusal: "name is illegal.", score: "You have", room: "Obvious exits:", quit: "QUIT"}
	}
	return phrases{greeting: "Name: ", refusal: "Name: ", score: "Health", room: "Exits:", quit: "quit"}
}

// create is the line that makes a character. Nobody keeps its password.
func (d Dialect) create(name string, number int) string {
	line := "create " + name + " " + rand.Text()
	if d == TinyMUX {
		return line
	}
	return line + " " + classes()[number%classCount]
}

const classCount = 8

func classes() [classCount]string {
	return [...]string{"ranger", "fighter", "knight", "mage", "assassin", "druid", "paladin", "necromancer"}
}

// letters spells a number, since a name can have no digits.
func letters(n, length int) string {
	word := make([]byte, length)
	for i := range word {
		word[i], n = 'a'+byte(n%26), n/26
	}
	return string(word)
}

// logIn makes a character, and walks it to where it will play.
func (s *swarm) logIn(ctx context.Context, number int) (*bot, error) {
	dialer := net.Dialer{Timeout: s.Patience}
	socket, err := dialer.DialContext(ctx, "tcp", s.Addr)
	if err != nil {
		return nil, withoutAddress(err)
	}
	defer context.AfterFunc(ctx, func() { socket.Close() })()
	stream, err := rawsock.New(socket.(*net.TCPConn))
	if err != nil {
		socket.Close()
		return nil, err
	}
	// The telnet package reads 256 bytes at a time, which would cost a crowd many system calls.
	conn, _ := telnet.NewConn(bufferedConn{socket, bufio.NewReader(stream)}) // it never fails
	b := &bot{swarm: s, socket: socket, stream: stream, lines: bufio.NewReaderSize(conn, longestLine), player: s.newPlayer(number)}
	if err := b.enter(s.Dialect.create(s.namePrefix+letters(number, 5), number)); err != nil {
		socket.Close()
		return nil, withoutAddress(err)
	}
	return b, nil
}

type bufferedConn struct {
	net.Conn
	buffer *bufio.Reader
}

func (c bufferedConn) Read(p []byte) (int, error) { return c.buffer.Read(p) }

func (b *bot) enter(create string) error {
	words := b.swarm.Dialect.phrases()
	if err := b.socket.SetDeadline(time.Now().Add(b.swarm.Patience)); err != nil {
		return err
	}
	if err := b.await(words.greeting, ""); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(b.socket, "%s\r\nOUTPUTSUFFIX %s\r\n", create, replySuffix); err != nil {
		return err
	}
	if err := b.await(replySuffix+"\r\n", words.refusal); err != nil {
		return err
	}
	for _, step := range b.player.approach() {
		if _, err := io.WriteString(b.socket, step.line+"\r\n"); err != nil {
			return err
		}
		if matched, err := b.readReply(step); err != nil {
			return err
		} else if !matched {
			return errors.New("this is not the world that the mix is played in: write that with --write-world")
		}
	}
	return b.socket.SetDeadline(time.Time{})
}

// await reads up to want. If it meets refusal or the end first, the error has the server's last line.
func (b *bot) await(want, refusal string) error {
	const kept = 4 << 10
	var seen []byte
	for !bytes.HasSuffix(seen, []byte(want)) {
		next, err := b.lines.ReadByte()
		if len(seen) > 0 && errors.Is(err, io.EOF) || refusal != "" && bytes.HasSuffix(append(seen, next), []byte(refusal)) {
			return fmt.Errorf("the server said %q", lastLine(string(append(seen, next))))
		} else if err != nil {
			return err
		}
		if len(seen) == 2*kept {
			seen = append(seen[:0], seen[kept:]...)
		}
		seen = append(seen, next)
	}
	return nil
}

// lastLine is the last line that is not a prompt.
func lastLine(screen string) string {
	screen = strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(screen, "\x00"), "Name: "))
	return screen[strings.LastIndexByte(screen, '\n')+1:]
}

func (b *bot) readReply(to *action) (matched bool, err error) {
	for {
		line, err := b.readLine()
		if err != nil || isReplySuffix(line) {
			return matched, err
		}
		matched = matched || bytes.Contains(line, []byte(to.expect))
	}
}

// withoutAddress leaves out a socket's own port, so that like errors can be counted together.
func withoutAddress(err error) error {
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return failed.Err
	}
	return err
}
