package e2e

import (
	"flag"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"
)

var long = flag.Bool("long", false, "give bad clients their full size and time")

// sized is small, or with -long, full.
func sized[T any](small, full T) T {
	if *long {
		return full
	}
	return small
}

// socket connects, and reads nothing.
func (s *server) socket() *net.TCPConn {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.telnet)
	must(s.t, err)
	s.t.Cleanup(func() { conn.Close() })
	return conn.(*net.TCPConn)
}

// throng opens connections that say nothing, and returns a function that closes them.
func (s *server) throng(count int) (leave func()) {
	s.t.Helper()
	conns := make([]net.Conn, count)
	for i := range conns {
		conns[i] = s.socket()
	}
	return func() {
		for _, conn := range conns {
			conn.Close()
		}
	}
}

// playsOn checks that a player is answered, and that the answer is saved.
func (p *player) playsOn() {
	p.t.Helper()
	p.ask("rolls on", "Rolls are on")
	p.ask("rolls off", "Rolls are off")
}

// grewAtMost returns a check that the server holds at most so much more memory than it does now.
func (g gauges) grewAtMost(mebibytes float64) (check func()) {
	g.t.Helper()
	// This is the most that the heap has ever needed, so a spike that has passed still shows.
	const peak = "go_memstats_heap_sys_bytes"
	before := g.read(peak)
	return func() {
		g.t.Helper()
		grew := (g.read(peak) - before) / mebibyte
		g.t.Logf("the heap grew by %.0f MiB", grew)
		if grew > mebibytes {
			g.t.Errorf("want at most %v MiB", mebibytes)
		}
	}
}

func TestAClientThatNeverReads(t *testing.T) {
	t.Parallel()
	s, gauges := startWatched(t, newFolder(t))
	ann := s.admin("Ann")
	defer gauges.grewAtMost(64)()
	deaf := s.socket()
	must(t, deaf.SetReadBuffer(4096))
	_, err := io.WriteString(deaf, "create bob "+password+" ranger\r\n")
	must(t, err)
	for deadline := time.Now().Add(patience); err == nil && time.Now().Before(deadline); ann.playsOn() {
		_, err = io.WriteString(deaf, strings.Repeat("help\r\n", 200))
	}
	s.log.expect("dropped a link that was not reading")
	s.dial("Bob").ask("connect bob "+password, "where you left off")
}

func TestAClientThatSendsAByteAtATime(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, slow := s.admin("Ann"), s.dial("Bob")
	for _, b := range []byte("create bob " + password + " ranger\r\nsay né\r\n") {
		_, err := slow.conn.Conn.Write([]byte{b})
		must(t, err)
		ann.playsOn()
		time.Sleep(sized(0, time.Second))
	}
	slow.expect("You say.*n[ée]")
}

func TestAClientThatFloods(t *testing.T) {
	t.Parallel()
	for _, rate := range []string{"50", "0"} {
		t.Run("a rate of "+rate, func(t *testing.T) {
			t.Parallel()
			s, gauges := startWatched(t, newFolder(t), "--max-rate="+rate)
			ann, flooder := s.admin("Ann"), s.socket()
			defer gauges.grewAtMost(64)()
			_, err := io.WriteString(flooder, "create bob "+password+" ranger\r\n")
			must(t, err)
			go io.Copy(io.Discard, flooder) //nolint:errcheck // it ends with the connection
			go func() {
				for lines := strings.Repeat("score\r\nrolls\r\n", 1000); err == nil; {
					_, err = io.WriteString(flooder, lines)
				}
			}()
			var slowest time.Duration
			for end := time.Now().Add(sized(300*time.Millisecond, 20*time.Second)); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
				asked := time.Now()
				ann.playsOn()
				slowest = max(slowest, time.Since(asked)/2)
			}
			t.Logf("%.0f commands were played, and the other player waited at most %v", gauges.read("mud_command_seconds_count"), slowest)
		})
	}
}

func TestThousandsThatSayNothing(t *testing.T) {
	t.Parallel()
	count := sized(500, 8000)
	s, gauges := startWatched(t, newFolder(t))
	ann := s.admin("Ann")
	goroutines := gauges.read("go_goroutines")
	defer gauges.grewAtMost(16 + float64(count)*32/1024)()
	leave := s.throng(count)
	ann.playsOn()
	s.create("Bob").playsOn()
	leave()
	gauges.awaitAtMost("mud_connections", 2)
	gauges.awaitAtMost("go_goroutines", goroutines+4)
}

func TestOneAddressCannotTakeEveryConnection(t *testing.T) {
	t.Parallel()
	s, gauges := startWatched(t, newFolder(t), "--max-per-ip=32")
	ann := s.admin("Ann")
	for i := range 31 {
		s.dial(fmt.Sprint("caller ", i))
	}
	files := gauges.read("process_open_fds")
	s.throng(sized(200, 5000))
	refusal, err := io.ReadAll(s.socket())
	equal(t, "the refusal", strings.Contains(string(refusal), "Too many connections"), true)
	must(t, err)
	ann.playsOn()
	gauges.awaitAtMost("process_open_fds", files+2)
}
