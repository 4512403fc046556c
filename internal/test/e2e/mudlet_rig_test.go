package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"cragwood/internal/test/clienttest"
)

// mudlet speaks telnet as Mudlet does. It reads only while a test waits, and hands on what it reads.
type mudlet struct {
	*server
	socket net.Conn
	in     *bufio.Reader
	// raw is all the text that has come, with its escapes, and screen is its lines without them.
	raw    bytes.Buffer
	screen []string
	// packets has the latest body of each GMCP message.
	packets map[string]string
	// These are told of each line that is typed, each that is shown, and each packet.
	onSend, onLine func(string)
	onPacket       func(name, body string)
}

var escapes = regexp.MustCompile("\x1b\\[[0-9;]*m|\x1b]8;[^\x1b]*\x1b\\\\|\r")

func (s *server) mudlet() *mudlet {
	s.t.Helper()
	m := &mudlet{server: s, socket: s.socket(), packets: map[string]string{}, onSend: func(string) {}, onLine: func(string) {}, onPacket: func(string, string) {}}
	m.in = bufio.NewReader(m.socket)
	m.write("\xff\xfd\x19\xff\xfd\xc9\xff\xfb\x1f\xff\xfa\x1f\x00\x64\x00\x32\xff\xf0\xff\xfb\x18\xff\xfa\x18\x00MUDLET\xff\xf0\xff\xfa\x18\x00MTTS 269\xff\xf0")
	m.gmcp(`Core.Hello {"client": "Mudlet", "version": "4.18"}`)
	m.gmcp(`Core.Supports.Set ["Char 1", "Char.Skills 1", "Char.Items 1", "Room 1", "Char.Login 1"]`)
	m.await(func() bool { return m.packets["Char.Login.Default"] != "" })
	return m
}

func (m *mudlet) write(raw string) {
	m.t.Helper()
	_, err := io.WriteString(m.socket, raw)
	must(m.t, err)
}

func (m *mudlet) gmcp(packet string) { m.write("\xff\xfa\xc9" + packet + "\xff\xf0") }

// send writes all the lines at once.
func (m *mudlet) send(lines ...string) {
	for _, line := range lines {
		m.onSend(line)
	}
	m.write(strings.Join(lines, "\r\n") + "\r\n")
}

// do sends lines, and reads as far as the prompt that follows a pattern.
func (m *mudlet) do(pattern string, lines ...string) {
	m.t.Helper()
	from, wanted := len(m.screen), regexp.MustCompile(`(?s)`+pattern+`.*(> |Name: )$`)
	m.send(lines...)
	m.await(func() bool { return wanted.MatchString(strings.Join(m.screen[from:], "\n")) })
}

func (m *mudlet) await(done func() bool) {
	m.t.Helper()
	must(m.t, m.socket.SetReadDeadline(time.Now().Add(patience)))
	for !done() {
		if err := m.read(); err != nil {
			m.t.Fatalf("%v, after:\n%s", err, strings.Join(m.screen[max(0, len(m.screen)-40):], "\n"))
		}
	}
}

// read takes one line, prompt or packet.
func (m *mudlet) read() error {
	const iac, sb, endOfRecord, goAhead = 255, 250, 239, 249
	for {
		b, err := m.in.ReadByte()
		if err != nil {
			return err
		}
		if b != iac {
			m.raw.WriteByte(b)
			if b != '\n' {
				continue
			}
			m.endLine()
			return nil
		}
		switch verb, _ := m.in.ReadByte(); verb {
		case endOfRecord, goAhead:
			m.raw.WriteByte('\n')
			m.endLine()
			return nil
		case sb:
			return m.readSubnegotiation()
		default:
			_, _ = m.in.ReadByte() // the next read finds any error
		}
	}
}

func (m *mudlet) endLine() {
	all := bytes.TrimSuffix(m.raw.Bytes(), []byte("\n"))
	line := escapes.ReplaceAllString(string(all[bytes.LastIndexByte(all, '\n')+1:]), "")
	m.screen = append(m.screen, line)
	m.onLine(line)
}

func (m *mudlet) readSubnegotiation() error {
	sub, err := m.in.ReadString(0xff)
	if packet, isGMCP := strings.CutPrefix(strings.TrimSuffix(sub, "\xff"), "\xc9"); isGMCP {
		name, body, _ := strings.Cut(packet, " ")
		m.packets[name] = body
		m.onPacket(name, body)
	}
	_, _ = m.in.ReadByte()
	return err
}

// lua is the mock of Mudlet's functions, in an interpreter of its own. It is given a link's packets, and can send on it.
type lua struct {
	link *mudlet
	in   io.Writer
	out  *bufio.Scanner
}

func (m *mudlet) lua() *lua {
	t := m.t
	t.Helper()
	cmd := exec.CommandContext(t.Context(), clienttest.Find(t, "lua5.1"), "mudlet_mock.lua")
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	l := &lua{m, in, bufio.NewScanner(out)}
	m.onPacket = func(name, body string) { l.run("mock.receive(" + luaString(name) + ", " + luaValue(body) + ")") }
	return l
}

// run returns what the code does, as text.
func (l *lua) run(code string) string {
	t := l.link.t
	t.Helper()
	fmt.Fprintf(l.in, "%d\n%s", len(code), code)
	for l.out.Scan() {
		switch verb, rest, _ := strings.Cut(l.out.Text(), " "); verb {
		case "send":
			l.link.write(rest + "\r\n")
		case "gmcp":
			l.link.gmcp(rest)
		case "done":
			return rest
		default:
			t.Fatalf("Lua says: %s\nof: %.200s", l.out.Text(), code)
		}
	}
	t.Fatal("Lua has stopped")
	return ""
}

// await reads the link until an expression holds.
func (l *lua) await(expression string) {
	l.link.t.Helper()
	l.link.await(func() bool { return l.run("return not not ("+expression+")") == "true" })
}

func luaString(s string) string { return "[========[\n" + s + "]========]" }

// luaValue respells JSON.
func luaValue(body string) string {
	var out strings.Builder
	var isKey, inObject []bool
	for in := json.NewDecoder(strings.NewReader(body)); ; {
		token, err := in.Token()
		if err != nil {
			return strings.TrimSuffix(out.String(), ",")
		}
		depth := len(inObject) - 1
		switch token {
		case json.Delim('}'), json.Delim(']'):
			isKey, inObject = isKey[:depth], inObject[:depth]
			out.WriteString("},")
			continue
		}
		key := depth >= 0 && inObject[depth] && isKey[depth]
		if depth >= 0 {
			isKey[depth] = !isKey[depth]
		}
		switch value := token.(type) {
		case json.Delim:
			isKey, inObject = append(isKey, true), append(inObject, value == '{')
			out.WriteString("{")
		case string:
			if key {
				out.WriteString("[" + strconv.Quote(value) + "]=")
			} else {
				out.WriteString(luaString(value) + ",")
			}
		default:
			fmt.Fprint(&out, value, ",")
		}
	}
}
