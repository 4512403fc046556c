package transport_test

import (
	"bufio"
	"compress/zlib"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
	"cragwood/internal/net/transport"
)

func TestAScriptPipedInLosesNothing(t *testing.T) {
	t.Parallel()
	p := connect(t, listen(t, plainWorld(t).ServeTelnet))
	p.send("bob\nknight\nhush\nhush\none\n" + strings.Repeat("x", 1<<20) + "\ntwo\n")
	must(t, p.out.(*net.TCPConn).CloseWrite())
	p.expect("\xff\xfb\x01Choose a password: \xff\xf9")
	for _, want := range []string{"\xff\xfc\x01Hello, Bob.\r\n", "Heard: one\r\n", "too long", "Heard: two\r\n"} {
		p.expect(want)
	}
	p.expectEnd()
}

func TestTheReplyToAPastedLineStartsAFreshOne(t *testing.T) {
	t.Parallel()
	ann := connect(t, listen(t, plainWorld(t).ServeTelnet)).logIn()
	const want = "\xff\xf9Heard: one\r\ngame> \xff\xf9\r\nHeard: two"
	if got := ann.send("one\r\ntwo\r\n").expect("Heard: two"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAByteAtATimeHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	addr := listen(t, plainWorld(t).ServeTelnet)
	slow, other := connect(t, addr), connect(t, addr).logIn()
	for _, b := range []byte("\xff\xfb\x1f\xff\xfa\x1f\x00\x14\x00\x18\xff\xf0connect ann secret\r\x00a few words that need wrapping\r\n") {
		slow.send(string([]byte{b}))
		other.send("look\n").expect("Heard: look")
	}
	slow.expect("Heard: a few words\r\nthat need wrapping\r\n")
}

func TestASlowReaderGetsEverythingAndADeafOneIsDropped(t *testing.T) {
	t.Parallel()
	w := plainWorld(t)
	addr := listen(t, func(l net.Listener) { w.ServeTelnet(smallBuffers{l}) })
	slow := connect(t, addr).logIn()
	connect(t, addr).logIn()
	padding := strings.Repeat("x", 1000)
	for n := range 900 {
		w.Hub.Deliver([]link.Output{{Link: 1, Text: fmt.Sprintln(padding, n), Reply: true}})
	}
	for n := range 900 {
		slow.expect(fmt.Sprint(padding, " ", n, "\r\n"))
	}
	for w.Hub.Connections() > 1 {
		w.Hub.Deliver([]link.Output{{Link: 2, Text: padding, Reply: true}})
	}
	slow.send("look\n").expect("Heard: look")
}

// smallBuffers makes writes block soon.
type smallBuffers struct{ net.Listener }

func (l smallBuffers) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err == nil {
		err = socket.(*net.TCPConn).SetWriteBuffer(64 << 10)
	}
	return socket, err
}

// starved has no file descriptors for its first few calls.
type starved struct {
	net.Listener
	failures int
}

func (l *starved) Accept() (net.Conn, error) {
	l.failures--
	if l.failures >= 0 {
		return nil, &net.OpError{Op: "accept", Err: os.NewSyscallError("accept4", syscall.EMFILE)}
	}
	return l.Listener.Accept()
}

func TestAcceptOutlastsAShortageOfDescriptors(t *testing.T) {
	t.Parallel()
	w := plainWorld(t)
	connect(t, listen(t, func(l net.Listener) { w.ServeTelnet(&starved{l, 4}) })).expect("Name: ")
}

func TestProxyProtocol(t *testing.T) {
	t.Parallel()
	const (
		v1      = "PROXY TCP4 203.0.113.5 192.0.2.1 5000 4000\r\n"
		v2Start = "\r\n\r\n\x00\r\nQUIT\n"
		v2      = v2Start + "\x21\x11\x00\x0c\xcb\x00\x71\x06\xc0\x00\x02\x01\x13\x88\x0f\xa0"
		v2Local = v2Start + "\x20\x00\x00\x00"
	)
	trusting := func(proxies string) (world, string) {
		w := newWorld(t, session.Config{}, transport.Config{Proxies: map[link.Transport][]netip.Prefix{link.Telnet: {netip.MustParsePrefix(proxies)}}})
		return w, listen(t, w.ServeTelnet)
	}
	w, addr := trusting("127.0.0.0/8")
	dial(t, addr) // a proxy that says nothing must not hold up the rest
	for header, want := range map[string]string{v1: "203.0.113.5", v2: "203.0.113.6", v2Local: "127.0.0.1"} {
		connect(t, addr).send(header + "connect ann secret\nclient\n").expect("from " + want)
	}
	if got := connect(t, addr).send("connect ann secret\n").expectEnd(); got != "" {
		t.Errorf("a proxy with no header was sent %q", got)
	}
	w.Hub.SetBans([]record.Ban{{Target: "203.0.113.5/32"}})
	connect(t, addr).send(v1).expect("banned")

	_, addr = trusting("10.0.0.0/8")
	connect(t, addr).send(v1 + "connect ann secret\nclient\n").expect("from 127.0.0.1")
}

// inflate reads on from where compression starts, and returns a function that goes back to the plain stream.
func (p *player) inflate() (deflated func()) {
	p.tb.Helper()
	p.expect("\xff\xfa\x56\xff\xf0")
	raw := bufio.NewReader(io.MultiReader(strings.NewReader(p.unseen), p.in))
	z, err := zlib.NewReader(raw)
	must(p.tb, err)
	p.in, p.unseen = z, ""
	return func() {
		p.expectEnd()
		must(p.tb, z.Close())
		p.in, p.unseen = raw, ""
	}
}

func TestCopyover(t *testing.T) {
	t.Parallel()
	for _, execFails := range []bool{false, true} {
		old := plainWorld(t)
		addr := listen(t, old.ServeTelnet)
		ann := connect(t, addr).send("\xff\xfd\x56\xff\xfd\xc9\xff\xfa\x18\x00ANSI\xff\xf0connect ann secret\n")
		deflated := ann.inflate()
		ann.expect(sessiontest.Prompt)
		ann.send("vit\xff\xf6").expect("[Yes]")
		stranger := connect(t, addr).send("ann\nsecret\xff\xf6")
		stranger.expect("[Yes]")
		leaver := connect(t, addr).logIn()

		must(t, old.Hub.Pause(t.Context()))
		old.Hub.Deliver([]link.Output{{Link: 1, Text: "Hold on.\n"}, {Link: 3, Close: true}})
		leaver.expectEnd()
		saved, err := json.Marshal(old.Hub.Detach(t.Context()))
		must(t, err)
		ann.expect("Hold on.")
		deflated()
		ann.send("als\n")

		next := old
		if !execFails {
			next = plainWorld(t)
		}
		var handover session.Handover
		must(t, json.Unmarshal(saved, &handover))
		if strings.Contains(string(saved), "c2VjcmV0") {
			t.Errorf("a password was handed over: %s", saved)
		}
		must(t, next.Attach(handover))
		next.Hub.Resume()

		ann.expect("\xff\xfb\x56")
		ann.expect("\x1b[0;1;31mOuch\x1b[0m at the café.\r\n\xff\xfa\xc9Char.Vitals")
		ann.send("\xff\xfd\x56again\n").inflate()
		ann.expect("Heard: again")
		stranger.expect("\xff\xfc\x01")
		stranger.expect("Name: ")
		stranger.send("\n").expect("Name: ")
		connect(t, listen(t, next.ServeTelnet)).logIn()
		if links := next.Hub.Links(); len(links) != 2 || !links[1].GMCP || links[4].Transport != link.Telnet || fmt.Sprint(handover.Lost) != "[3]" {
			t.Errorf("the links are %v, and %v were lost", links, handover.Lost)
		}
	}
}

func TestAPauseInAPasteLosesNoLineAndRepeatsNone(t *testing.T) {
	t.Parallel()
	w := plainWorld(t)
	ann := connect(t, listen(t, w.ServeTelnet)).logIn()
	const rounds, lines = 20, 100
	for round := range rounds {
		for n := range lines {
			ann.send(fmt.Sprintln(round*lines + n))
		}
		must(t, w.Hub.Pause(t.Context()))
		if round%2 == 0 {
			must(t, w.Attach(w.Hub.Detach(t.Context())))
		}
		w.Hub.Resume()
	}
	ann.expect(fmt.Sprint("Heard: ", rounds*lines-1, "\r\n"))
	for n, command := range sessiontest.Inputs[gameio.Command](w.Game) {
		if command.Line.Text != fmt.Sprint(n) {
			t.Fatalf("command %d is %q", n, command.Line.Text)
		}
	}
}

// A reader that has negotiated without reading is stuck in a write, and must not hold up a copyover.
func TestCopyoverGoesOnWithoutADeafLink(t *testing.T) {
	t.Parallel()
	w := plainWorld(t)
	addr := listen(t, func(l net.Listener) { w.ServeTelnet(smallBuffers{l}) })
	deaf, ann := connect(t, addr).logIn(), connect(t, addr).logIn()
	must(t, deaf.in.(*net.TCPConn).SetReadBuffer(4<<10))
	w.Hub.Deliver([]link.Output{{Link: 1, Text: strings.Repeat("x", 1<<20), Reply: true}})
	deaf.send("\xff\xf6")
	must(t, w.Hub.Pause(t.Context()))
	must(t, w.Attach(w.Hub.Detach(t.Context())))
	w.Hub.Resume()
	ann.send("look\n").expect("Heard: look")
	if links := w.Hub.Links(); len(links) != 1 {
		t.Errorf("the links are %v", links)
	}
}

// BenchmarkIdleLinks reports the heap and stack that a logged-in link takes, with its client's socket.
func BenchmarkIdleLinks(b *testing.B) {
	const links = 2000
	inUse := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapInuse + stats.StackInuse)
	}
	var each float64
	for b.Loop() {
		w := plainWorld(b)
		addr, before := listen(b, w.ServeTelnet), inUse()
		for range links {
			connect(b, addr).logIn().send("look\n").expect("Heard")
		}
		each = (inUse() - before) / links
		w.Hub.Close(b.Context())
	}
	b.ReportMetric(each/1024, "KiB/link")
}
