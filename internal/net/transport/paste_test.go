package transport_test

import (
	"bufio"
	"strings"
	"testing"

	"cragwood/internal/net/session/sessiontest"
)

// Replies merge under one prompt while a link is still sending, so this one must be idle. The game
// delivers on the link's own goroutine, which has finished with the login by then, and 200 replies
// are more than one write takes and less than a socket holds.
func TestRepliesThatShareAWriteKeepTheirPrompts(t *testing.T) {
	t.Parallel()
	ann := connect(t, listen(t, plainWorld(t).ServeTelnet)).logIn()
	// The empty reply that comes last must not leave the one before it waiting.
	ann.send("replies 200\r\n")
	for range 200 {
		if seen := ann.expect(sessiontest.Prompt); strings.Count(seen, "x") != 99 {
			t.Fatalf("got %q", seen)
		}
	}
}

// BenchmarkRoundTrip is a line and its reply over loopback, with next to no game between them.
func BenchmarkRoundTrip(b *testing.B) {
	ann := connect(b, listen(b, plainWorld(b).ServeTelnet)).logIn()
	screen := bufio.NewReader(ann.in)
	b.ReportAllocs()
	for b.Loop() {
		ann.send("look\r\n")
		if _, err := screen.ReadSlice('>'); err != nil {
			b.Fatal(err)
		}
	}
}
