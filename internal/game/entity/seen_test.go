package entity

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/base/text"
)

func TestSeenKeepsTheLatestMessagesWhole(t *testing.T) {
	var seen Seen
	message := func(n int) Message {
		return Message{Text: fmt.Sprint(n, " ", strings.Repeat("é", n%90), "."), Own: n%3 == 0}
	}
	for n := range 500 {
		seen.Keep([]byte(text.Warning.Paint(message(n).Text)+"\n"), message(n).Own)
		kept := seen.Messages()
		if len(kept) < min(n+1, 20) {
			t.Fatalf("after %d messages, only %d are kept", n+1, len(kept))
		}
		for i, got := range kept {
			if want := message(n + 1 - len(kept) + i); got != want {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	}
	seen.Keep([]byte("x"+strings.Repeat("é", seenSize)), true)
	if kept := seen.Messages(); len(kept) < 2 || kept[len(kept)-1].Text != "x"+strings.Repeat("é", longestSeen/2-1) {
		t.Errorf("a long page left %v", kept)
	}
}

func BenchmarkSeen(b *testing.B) {
	var seen Seen
	room := []byte(strings.Repeat("A line of a room's description.\n", 12))
	for b.Loop() {
		seen.Keep(room, true)
	}
}
