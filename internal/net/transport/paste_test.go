package transport_test

import (
	"bufio"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/model/link"
)

func TestRepliesThatShareAWriteKeepTheirPrompts(t *testing.T) {
	t.Parallel()
	w := plainWorld(t)
	ann := connect(t, listen(t, w.ServeTelnet)).logIn()
	reply := link.Output{Link: 1, Text: strings.Repeat("x", 99) + "\n", Prompt: "next> ", Reply: true}
	// The last has nothing to show, and must not leave the one before it waiting.
	w.Hub.Deliver(append(slices.Repeat([]link.Output{reply}, 1000), link.Output{Link: 1, Reply: true}))
	for range 1000 {
		if seen := ann.expect("next> "); strings.Count(seen, "x") != 100 {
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
