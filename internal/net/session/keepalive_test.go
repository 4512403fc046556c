package session_test

import (
	"log/slog"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

func TestOnlyQuietLinksAreKeptAlive(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{KeepAlive: 30 * time.Second}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		for range 3 {
			time.Sleep(30 * time.Second)
			synctest.Wait()
			if frames := ann.take(); len(frames) != 1 || !frames[0].KeepAlive || frames[0].Text+frames[0].Prompt != "" {
				t.Fatalf("in 30 quiet seconds, the link was sent %+v", frames)
			}
		}
		for range 6 {
			ann.say("look")
			time.Sleep(10 * time.Second)
		}
		if frames := ann.take(); len(frames) != 6 {
			t.Errorf("a busy link was sent %+v", frames)
		}
	})
}

func TestRefusalsCannotFloodTheLog(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	bubble(t, session.Config{MaxPerIP: 1, Log: slog.New(slog.NewTextHandler(&log, nil))}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		for range 31 {
			dial(t, game, "192.0.2.7")
		}
		game.Hub.Warn(session.NoHandshake, link.TLS, netip.Addr{}, "garbled")
		time.Sleep(10 * time.Second)
		dial(t, game, "192.0.2.7")
	})
	if got := log.String(); strings.Count(got, `addr=192.0.2.7 cause="too many connections`) != 11 || !strings.Contains(got, "not_logged=20") || !strings.Contains(got, "garbled") {
		t.Errorf("the log is:\n%s", got)
	}
}
