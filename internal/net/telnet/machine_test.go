package telnet

import (
	"bytes"
	"compress/zlib"
	"encoding/hex"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
)

// wire joins bytes written in hex with text written between quotes: "ff fa 'abc' ff f0".
func wire(notation string) string {
	var out strings.Builder
	for i, part := range strings.Split(notation, "'") {
		if i%2 == 0 {
			decoded, err := hex.DecodeString(strings.Join(strings.Fields(part), ""))
			if err != nil {
				panic(err)
			}
			part = string(decoded)
		}
		out.WriteString(part)
	}
	return out.String()
}

func newHost(compressed int) *Host {
	return &Host{MaxLine: 4096, MaxCompressed: compressed, Status: func() (string, int, time.Time, map[string]string) {
		return "Crag", 7, time.Unix(1234, 0), map[string]string{"genre": "Sea"}
	}}
}

// peer is a Machine with a record of what it has done since its offers.
type peer struct {
	*Machine
	sent []byte
	// typed has each line, "^C" for an interrupt and "…" for a line too long.
	typed []string
}

func newPeer(host *Host) *peer {
	m, _ := host.Open(nil)
	return &peer{Machine: m}
}

func (p *peer) feed(in string) *peer {
	for rest := []byte(in); len(rest) > 0; {
		var event Event
		p.sent, rest, event = p.Feed(p.sent, rest)
		switch event.Kind {
		case Typed:
			p.typed = append(p.typed, event.Line)
		case Interrupt:
			p.typed = append(p.typed, "^C")
		case TooLong:
			p.typed = append(p.typed, "…")
		}
	}
	return p
}

func (p *peer) copyover(t *testing.T) *peer {
	t.Helper()
	sent, saved, err := p.Export(p.sent)
	if err == nil {
		p.Machine, p.sent, err = p.host.Restore(sent, saved)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// everySplit feeds in whole, in two reads split at each byte, and with a copyover at each byte.
func everySplit(t *testing.T, in string, check func(*peer)) {
	t.Helper()
	for at := 0; at <= len(in) && !t.Failed(); at++ {
		check(newPeer(newHost(0)).feed(in[:at]).feed(in[at:]))
		check(newPeer(newHost(0)).feed(in[:at]).copyover(t).feed(in[at:]))
	}
}

func TestOffers(t *testing.T) {
	t.Parallel()
	if _, got := newHost(0).Open(nil); string(got) != wire("fffd1f fffd18 fffb19 fffbc9 fffb46 fffb56 fffb2a fffd2a fffd27") {
		t.Errorf("offered % x", got)
	}
}

func TestRealClients(t *testing.T) {
	t.Parallel()
	const askType = "fffa1801fff0 "
	types := func(names ...string) string { return " fffa1800'" + strings.Join(names, "'fff0 fffa1800'") + "'fff0 " }
	for name, c := range map[string]struct {
		says, enter, hears string
		client             link.Client
		colours            text.Colours
		promptEnd          string
	}{
		"telnet": {
			"fffb1f fffa1f00500028fff0 fffb18 fffe19 fffec9 fffe46 fffe56 fffe2a fffc2a" + types("XTERM-256COLOR", "XTERM-256COLOR"), "0d0a",
			askType + askType, link.Client{Name: "XTERM-256COLOR", Width: 80, Height: 40}, text.Colours256, "fff9",
		},
		"TinTin++": {
			"fffb1f fffa1f00500028fff0 fffb18 fffd19 fffec9 fffd56 fffd2a" + types("TINTIN++", "xterm", "MTTS 271"), "0d0a",
			askType + "fffa2a01';UTF-8'fff0" + askType + askType, link.Client{Name: "TINTIN++", Width: 80, Height: 40}, text.TrueColour, "ffef",
		},
		"TinyFugue": {
			"fffb1f fffa1f004f0024fff0 fffb18 fffd19 fffec9 fffe46 fffd56 fffe2a fffc2a" + types("TINYFUGUE", "ANSI-ATTR", "ANSI", "UNKNOWN"), "0d0a",
			strings.Repeat(askType, 4), link.Client{Name: "TINYFUGUE", Width: 79, Height: 36}, text.Colours16, "ffef",
		},
		"plink": {
			"fffb1f fffb20 fffb18 fffb27 fffd01 fffb03 fffd03" + types("XTERM", "XTERM"), "0a",
			"fffe20" + askType + "fffa2701 03'OSC_HYPERLINKS_SEND' 03'OSC_HYPERLINKS_PROMPT' fff0 fffc01 fffe03 fffc03" + askType, link.Client{Name: "XTERM"}, text.Colours16, "fff9",
		},
		"screen reader":  {"fffb18" + types("MTTS 64"), "0d00", askType, link.Client{ScreenReader: true}, text.NoColour, "fff9"},
		"ziutek/telnet":  {"fffb1f fffa1f ffffffff fff0", "0d0a", "", link.Client{}, text.NoColour, "fff9"},
		"255 columns":    {"fffb1f fffa1f 00ffff 0028 fff0", "0a", "", link.Client{Width: 255, Height: 40}, text.NoColour, "fff9"},
		"255, undoubled": {"fffb1f fffa1f 00ff 0028 fff0", "0a", "", link.Client{Width: 255, Height: 40}, text.NoColour, "fff9"},
		"nc":             {"", "0a", "", link.Client{}, text.NoColour, "fff9"},
	} {
		everySplit(t, wire(c.says+"'look'"+c.enter+c.enter+"'n'"+c.enter), func(p *peer) {
			// A copyover offers compression again.
			if strings.Replace(string(p.sent), wire("fffb56"), "", 1) != wire(c.hears) || p.Client() != c.client || p.Terminal().Colours != c.colours || !slices.Equal(p.typed, []string{"look", "", "n"}) {
				t.Errorf("%s: sent % x to %+v, %+v, who typed %q", name, p.sent, p.Client(), p.Terminal(), p.typed)
			}
			if got := p.Append(nil, Message{Prompt: "> "}); string(got) != wire("'> '"+c.promptEnd) {
				t.Errorf("%s: the prompt is %q", name, got)
			}
		})
	}
}

func TestLines(t *testing.T) {
	t.Parallel()
	for in, want := range map[string]string{
		"'a' 0a0d 'b' 0d 0d 'c' 0d fff1 0a":      "a|b||c",
		"08 'loox' 08 'kk' 7f 0a":                "look",
		"'a日' 7f 'é' 0a":                         "aé",
		"'caf' e9 ffff 0a":                       "caféÿ",
		"1b5b41 'a' 1b4f42 1b'[1;31m' 'b' 1b 0a": "ab",
		"'a' 1b'[1' 0a 'b' 0a":                   "a|b",
		"'no' 15 'get it ' 17 'all' 0007 0a":     "get all",
		"'no' fff8 'ab' fff7 0a":                 "a",
		"'no' fff4 fffd06 'a' 03 'b' 0a":         "^C|^C|b",
		"'a' fffa63 0a 'x' fff0 'b' 0a":          "ab",
		"'a' fffa1f 00 fff1 'b' 0a":              "ab",
	} {
		everySplit(t, wire(in), func(p *peer) {
			if got := strings.Join(p.typed, "|"); got != want {
				t.Errorf("%s typed %q, want %q", in, got, want)
			}
		})
	}
}

func TestAnswers(t *testing.T) {
	t.Parallel()
	for in, want := range map[string]string{
		"fffd19 fffd19 fffe19 fffe19 fffd19": "fffc19 fffb19",
		"fffc1f fffc1f fffb1f fffb1f fffc1f": "fffd1f fffe1f",
		"fffe63 fffc63 fffd63 fffb63 fffd1f": "fffc63 fffe63 fffc1f",
		"fff4 fffd06 fffd06":                 "fffb06 fffb06",
		"fff6":                               "0d0a'[Yes]'0d0a",

		"fffdc9 fffac9'CORE.ping 12'fff0 fffac9'Core.Hello not json'fff0": "fffac9'Core.Ping'fff0",
		"fffec9 fffac9'Core.Ping'fff0":                                    "",

		"fffb2a fffa2a01' KOI8-R US-ASCII utf-8'fff0":     "fffa2a02'utf-8'fff0",
		"fffb2a fffa2a01'[TTABLE]'01';ISO-8859-1'fff0":    "fffa2a02'ISO-8859-1'fff0",
		"fffb2a fffa2a01';KOI8-R'fff0 fffa2a04'tab'fff0":  "fffa2a03fff0 fffa2a05fff0",
		"fffd2a fffb2a fffa2a01';UTF-8'fff0 fffa2a fff0 ": "fffa2a01';UTF-8'fff0 fffa2a03fff0",
	} {
		everySplit(t, wire(in), func(p *peer) {
			if string(p.sent) != wire(want) {
				t.Errorf("%s was answered with %q, want %s", in, p.sent, want)
			}
		})
	}
}

func TestTheMarkIsAnsweredBeforeTheInterruptIsReported(t *testing.T) {
	t.Parallel()
	if out, _, event := newPeer(newHost(0)).Feed(nil, []byte(wire("fff4 fffd06"))); event.Kind != Interrupt || string(out) != wire("fffb06") {
		t.Errorf("got % x, %v", out, event)
	}
}

func TestMSSP(t *testing.T) {
	t.Parallel()
	sent := string(newPeer(newHost(0)).feed(wire("fffd46")).sent)
	if !strings.HasPrefix(sent, wire("fffa46 01'NAME'02'Crag' 01'PLAYERS'02'7' 01'UPTIME'02'1234' 01")) || !strings.Contains(sent, wire("01'GENRE'02'Sea'")) || !strings.HasSuffix(sent, wire("fff0")) {
		t.Errorf("got %q", sent)
	}
}

func TestPlainMSSP(t *testing.T) {
	t.Parallel()
	host := newHost(0)
	host.Facts = func() map[string]string {
		return map[string]string{"TLS": "4443", "GENRE": "None", "PORT": "1", "WEBSITE": ""}
	}
	host.Settings = map[string]string{"port": "23", "players": "900", "minimum_age": "1\t3"}
	p := newPeer(host).feed("MSSP-REQUEST\r\n")
	const want = "|MSSP-REPLY-START|NAME=Crag|PLAYERS=7|UPTIME=1234|ANSI=1|GENRE=Sea|GMCP=1|MCCP=1|MINIMUM AGE=1 3|PORT=23|SSL=4443|TLS=4443|" +
		"UTF-8=1|XTERM 256 COLORS=1|XTERM TRUE COLORS=1|MSSP-REPLY-END|"
	if got := strings.NewReplacer("\r\n", "|", "\t", "=").Replace(string(p.sent)); got != want || len(p.typed) > 0 {
		t.Errorf("got %q, and the game %q", got, p.typed)
	}
}

func TestLinksFollowWhatTheClientSays(t *testing.T) {
	t.Parallel()
	const says = "fffb27 fffa2700 00'USER'01'1' 03'OSC_HYPERLINKS_SEND'01'1' 03'OSC_HYPERLINKS_PROMPT'01'1' fff0 fffa2702 03'OSC_HYPERLINKS_PROMPT'01'0' fff0"
	everySplit(t, wire(says), func(p *peer) {
		if links := p.Terminal().Links; links != (text.Links{Send: true}) {
			t.Errorf("got %+v", links)
		}
	})
}

func TestHalfALoginIsNotHandedOver(t *testing.T) {
	t.Parallel()
	p := newPeer(newHost(0)).feed(wire(`fffdc9 fffac9 'Char.Login.Credentials {"password": "sec'`))
	if _, saved, err := p.Export(nil); err != nil || strings.Contains(string(saved), `"sub":`) {
		t.Errorf("got %s, %v", saved, err)
	}
}

func TestSignsOfUTF8(t *testing.T) {
	t.Parallel()
	for in, wantASCII := range map[string]bool{
		"":                     false,
		"e9 0a":                true,
		"e9 0a 'é' 0a":         false,
		"fffd2a fffa2a03fff0":  true,
		"fffa1800'MTTS 9'fff0": true,
		"fffa1800'MTTS 9'fff0 fffd2a fffa2a02'UTF-8'fff0 e9 0a": false,
	} {
		if got := newPeer(newHost(0)).feed(wire(in)).Terminal().ASCII; got != wantASCII {
			t.Errorf("after %s, ASCII is %v", in, got)
		}
	}
}

func TestPasswordsAreHiddenWhetherOrNotTheClientAnswers(t *testing.T) {
	t.Parallel()
	p := newPeer(newHost(0))
	for range 2 {
		p.sent = p.Append(nil, Message{Prompt: "P", Secret: true})
		p.feed(wire("fffd01 'pw' 0d0a"))
		p.sent = p.Append(p.Append(p.sent, Message{}), Message{Text: "ok\n"})
		if string(p.sent) != wire("fffb01 'P' fff9 0d0a fffc01 'ok' 0d0a") {
			t.Fatalf("sent %q", p.sent)
		}
	}
	p.Append(nil, Message{Prompt: "P", Secret: true})
	p.feed("half").copyover(t).feed("\n")
	if p.typed[2] != "" {
		t.Errorf("half a password outlived a copyover: %q", p.typed)
	}
	if got := p.Close(nil); string(got) != wire("fffc01") {
		t.Errorf("closing sent %q, which leaves typing hidden", got)
	}
}

func TestOutputIsNeverACommand(t *testing.T) {
	t.Parallel()
	got := newPeer(newHost(0)).feed(wire("fffdc9")).Append(nil, Message{
		Break: true, Text: "\xff\n", Prompt: "\xff", Packets: []link.Packet{{Name: "A", Body: []byte("\xff")}},
	})
	if string(got) != wire("0d0a ffff 0d0a fffac9'A 'ffff fff0 ffff fff9") {
		t.Errorf("sent % x", got)
	}
}

func TestGMCPFollowsWhatTheClientSupports(t *testing.T) {
	t.Parallel()
	for said, want := range map[string]string{
		`Core.Hello {"CLIENT":"Mudlet"}`:                                         "Char.Vitals Char.Status Room.Info",
		`Core.Supports.Set ["Char 1"]`:                                           "Char.Vitals Char.Status",
		`Core.Supports.Set []`:                                                   "",
		`Core.Supports.Set nonsense`:                                             "Char.Vitals Char.Status Room.Info",
		`Core.Supports.Remove ["Char"]`:                                          "Room.Info",
		`Core.Supports.Set ["Char 1"]|Core.Supports.Set ["Room 1"]`:              "Room.Info",
		`core.supports.set ["CHAR.vitals 1", "Ro 1"]|Core.Supports.Add ["room"]`: "Char.Vitals Room.Info",
		`Core.Supports.Set ["Char 1"]|Core.Supports.Remove ["Char.Status"]`:      "Char.Vitals",
	} {
		everySplit(t, wire("fffdc9 fffac9'"+strings.ReplaceAll(said, "|", "'fff0 fffac9'")+"'fff0"), func(p *peer) {
			sent := p.Append(nil, Message{Packets: []link.Packet{{Name: "Char.Vitals"}, {Name: "Char.Status"}, {Name: "Room.Info"}}})
			got := strings.NewReplacer(wire("fffac9"), "", wire("fff0"), " ").Replace(string(sent))
			if strings.TrimSpace(got) != want || strings.Contains(said, "Mudlet") != (p.Client().Name == "Mudlet") {
				t.Errorf("after %s, %+v was sent %q", said, p.Client(), got)
			}
		})
	}
	if sent := newPeer(newHost(0)).Append(nil, Message{Packets: []link.Packet{{Name: "Room.Info"}}}); len(sent) > 0 {
		t.Errorf("a client without GMCP was sent %q", sent)
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	p := newPeer(newHost(0))
	for _, size := range []int{4096, 4097, 2 << 20} {
		p.feed(strings.Repeat("x", size))
		if cap(p.Line) > 8<<10 {
			t.Errorf("a line of %d holds %d bytes", size, cap(p.Line))
		}
		p.feed("\r\n")
	}
	p.feed("look\n")
	if !slices.Equal(p.typed, []string{strings.Repeat("x", 4096), "…", "…", "look"}) {
		t.Errorf("typed %.20q", p.typed)
	}
	for size, answered := range map[int]bool{64 << 10: true, 64<<10 + 1: false, 2 << 20: false} {
		p := newPeer(newHost(0)).feed(wire("fffdc9 fffac9'Core.Ping'") + strings.Repeat(" ", size-len("Core.Ping")))
		held := cap(p.Sub)
		p.feed(wire("fff0 'n' 0a"))
		if (len(p.sent) > 0) != answered || held > 96<<10 || !slices.Equal(p.typed, []string{"n"}) {
			t.Errorf("a subnegotiation of %d held %d bytes, got %q and typed %.20q", size, held, p.sent, p.typed)
		}
	}
}

// inflate reads a stream that starts compression, and returns what follows its end.
func inflate(t *testing.T, sent []byte) (plain string, after []byte, ended bool) {
	t.Helper()
	compressed, ok := bytes.CutPrefix(sent, []byte(wire("fffa56fff0")))
	if !ok {
		t.Fatalf("compression did not start: %q", sent)
	}
	in := bytes.NewBuffer(compressed)
	z, err := zlib.NewReader(in)
	if err != nil {
		t.Fatal(err)
	}
	out, err := io.ReadAll(z)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Fatal(err)
	}
	return string(out), in.Bytes(), err == nil
}

func TestCompression(t *testing.T) {
	t.Parallel()
	host := newHost(1)
	p := newPeer(host).feed(wire("fffd56 fffd06"))
	p.sent = p.Append(p.sent, Message{Text: "one\n"})
	if plain, _, ended := inflate(t, p.sent); plain != wire("fffb06 'one' 0d0a") || ended {
		t.Fatalf("before any end, the client can read %q", plain)
	}
	if second := newPeer(host).feed(wire("fffd56")); second.Compressing() || len(second.sent) > 0 {
		t.Errorf("past the limit, a link was sent %q", second.sent)
	}
	if _, rest, _ := inflate(t, p.copyover(t).sent); string(rest) != wire("fffb56") {
		t.Errorf("after a copyover, the end of the stream is followed by %q, and not by an offer", rest)
	}
	p.feed(wire("fffd56"))
	p.sent = p.Append(p.sent, Message{Text: "two\n"})
	p.feed(wire("fffe56"))
	_, rest, firstEnded := inflate(t, p.sent)
	plain, rest, secondEnded := inflate(t, rest[3:])
	if !firstEnded || !secondEnded || plain != "two\r\n" || string(rest) != wire("fffc56") {
		t.Errorf("after a copyover and DONT, got %q then %q", plain, rest)
	}
	if !newPeer(host).feed(wire("fffd56")).Compressing() {
		t.Error("the compressor was not given back")
	}
}

func TestStateOfVersion1IsStillRead(t *testing.T) {
	t.Parallel()
	const saved = `{"version":1,"line":"bG8=","ours":{"on":66},"theirs":{"on":5},"width":80,"height":24,"colours":2}`
	m, _, err := newHost(0).Restore(nil, []byte(saved))
	if err != nil {
		t.Fatal(err)
	}
	p := (&peer{Machine: m}).feed("ok\n")
	if p.typed[0] != "look" || !p.Client().GMCP || !p.enabled(optEOR) || p.Terminal() != (text.Terminal{Colours: text.Colours256, Width: 80}) {
		t.Errorf("got %+v", p.state)
	}
	if _, _, err := newHost(0).Restore(nil, []byte(`{"version":2}`)); err == nil {
		t.Error("a newer version was accepted")
	}
}

func FuzzFeed(f *testing.F) {
	f.Add(wire("fffb1f fffa1f00500028fff0 fffb18 fffa1800'MTTS 271'fff0 'look' 0d0a"), uint16(7))
	f.Add(wire(`fffdc9 fffac9'Core.Supports.Set ["Char 1"]'fff0 fffd2a fffa2a01';UTF-8'fff0 e9 1b5b41 0d00 fff4fffd06`), uint16(20))
	f.Fuzz(func(t *testing.T, in string, split uint16) {
		at := int(split) % (len(in) + 1)
		whole, parts := newPeer(newHost(0)).feed(in), newPeer(newHost(0)).feed(in[:at]).copyover(t).feed(in[at:])
		if !bytes.Equal(whole.sent, parts.sent) || !slices.Equal(whole.typed, parts.typed) || whole.Client() != parts.Client() || whole.Terminal() != parts.Terminal() {
			t.Fatalf("a copyover at byte %d changed the outcome", at)
		}
		for _, line := range append(whole.typed, whole.Client().Name) {
			if !utf8.ValidString(line) || strings.ContainsAny(line, "\x00\x01\x02\r\n\x1b") {
				t.Fatalf("%q got through", line)
			}
		}
	})
}
