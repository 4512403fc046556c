package session_test

import (
	"strings"
	"testing"
	"time"

	"cragwood/internal/link"
	"cragwood/internal/session"
	"cragwood/internal/session/sessiontest"
)

func TestWhatAnAliasAddsCountsAgainstTheRate(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{MaxRate: 50}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		time.Sleep(time.Minute)
		game.Hub.Deliver([]link.Output{{Link: 1, Reply: true, Unpaid: 699}})
		start := time.Now()
		ann.say("look")
		ann.say("look")
		if took := time.Since(start).Round(time.Millisecond); took != 10*time.Second {
			t.Errorf("500 commands past the burst took %v, want 10s", took)
		}
	})
}

func TestAFloodIsSentWithoutWaitingForTheTick(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{Tick: time.Hour}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann, kibibyte := play(t, game), strings.Repeat("x", 1023)+"\n"
		for range 3000 {
			game.Hub.Deliver([]link.Output{{Link: 1, Text: kibibyte}})
			if ann.isClosed() {
				t.Fatal("a link that reads all that it is sent was dropped")
			}
		}
	})
}
