package session_test

import (
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/net/account"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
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

func TestReconnectingBringsNoFreshBurst(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{MaxRate: 50}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		time.Sleep(time.Minute)
		game.Hub.Deliver([]link.Output{{Link: 1, Reply: true, Unpaid: 699}})
		close(ann.events)
		time.Sleep(time.Second)
		start := time.Now()
		play(t, game).say("look")
		if took := time.Since(start).Round(time.Millisecond); took != 9*time.Second {
			t.Errorf("a second after running up 10s, the next link waited %v", took)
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

// mute is a game that never answers a command.
type mute struct{ *sessiontest.Game }

func (m mute) Submit(input gameio.Input) {
	if _, isCommand := input.(gameio.Command); !isCommand {
		m.Game.Submit(input)
	}
}

func TestFewLinesAreReadAheadOfTheGame(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		game.Hub.Close(t.Context())
		game.Hub = session.New(mute{game}, session.Config{MaxRate: 50, Hasher: account.NewHasher(true, 1)})
		defer game.Hub.Close(t.Context())
		ann, start := play(t, game), time.Now()
		for range 8 + 3 {
			ann.say("look")
		}
		if took := time.Since(start); took != 3*time.Second {
			t.Errorf("three lines past the eighth took %v, want a second each", took)
		}
	})
}
