package e2e

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"io"
	"net"
	"strings"
	"testing"
)

// richClient asks for all that a MUD client can: a narrow window, colour, marked prompts, GMCP and compression.
const richClient = "\xff\xfb\x1f\xff\xfa\x1f\x00\x28\x00\x32\xff\xf0" + // WILL NAWS, 40 by 50
	"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0" + // WILL TTYPE
	"\xff\xfd\x19\xff\xfd\x56" + // DO EOR, DO MCCP2
	"\xff\xfd\xc9\xff\xfa\xc9Core.Supports.Set [\"Char 1\"]\xff\xf0" // DO GMCP

// spelt passes on what a server sends with its control bytes spelt out, so that patterns can match them.
type spelt struct{ to io.Writer }

func (s spelt) Write(b []byte) (int, error) {
	names := strings.NewReplacer("\x1b", "<ESC>", "\xff", "<IAC>", "\xfb", "<WILL>", "\xfa", "<SB>", "\xf0", "<SE>", "\xc9", "<GMCP>", "\xef", "<EOR>")
	_, err := io.WriteString(s.to, names.Replace(string(b)))
	return len(b), err
}

// inflate copies a connection, and says "<ZLIB>" at the start of each compressed stretch.
func inflate(to io.Writer, socket io.Reader) {
	from := bufio.NewReader(socket)
	for seen := []byte(nil); ; {
		b, err := from.ReadByte()
		if err != nil {
			return
		}
		_, _ = to.Write([]byte{b}) // a stream takes everything
		seen = append(seen, b)
		if !bytes.HasSuffix(seen, []byte("\xff\xfa\x56\xff\xf0")) {
			continue
		}
		_, _ = io.WriteString(to, "<ZLIB>")
		compressed, err := zlib.NewReader(from)
		if err == nil {
			_, err = io.Copy(to, compressed)
		}
		if err != nil {
			return
		}
	}
}

func TestTheCopyoverVerbKeepsAFightAndAClientsProtocols(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t), "--tick=10ms")
	ann := s.admin("Ann")
	socket, err := net.Dial("tcp", s.telnet)
	must(t, err)
	defer socket.Close()
	bob := newStream(t, "Bob")
	go func() {
		defer bob.end()
		inflate(spelt{bob}, socket)
	}()
	send := func(text string) {
		_, err := io.WriteString(socket, text+"\r\n")
		must(t, err)
	}
	send(richClient + "create bob " + password + " knight")
	bob.expect("Exits:")
	equal(t, "compressed", strings.Contains(bob.String(), "<ZLIB>"), true)
	ann.send("transfer bob", "setstat dummy health 1000000")
	ann.expect("is now 1000000")
	send("kill dummy")

	check := func() {
		t.Helper()
		bob.expect(`You [^\n]*dummy`)
		send("look")
		// The heading is coloured, the description breaks before column 40, and the prompt is marked.
		bob.expect(`<ESC>\[[\d;]+mA practice yard`)
		bob.expect(`Packed earth lies at the foot of a\nquarry wall`)
		bob.expect(`> <IAC><EOR>`)
		ann.send("setstat bob gp 1", "restore bob")
		bob.expect(`<IAC><SB><GMCP>Char\.Vitals`)
	}
	check()
	ann.ask("copyover", "copyover is complete")
	bob.expect(`(?s)<IAC><WILL>V.*copyover is complete`) // V is MCCP2
	equal(t, "streams begun before the client has agreed again", strings.Count(bob.String(), "<ZLIB>"), 1)
	send("\xff\xfd\x56")
	bob.expect("<ZLIB>")
	check()
	ann.ask("audit copyover", "proving:yard: copyover")
}
