package session_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/session"
	"cragwood/internal/net/session/sessiontest"
)

func TestLineLimit(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		ann := play(t, game)
		ann.say(strings.Repeat("x", session.MaxLine))
		ann.expect("Heard: xxx")
		ann.say(strings.Repeat("x", session.MaxLine+1))
		ann.expectExactly("That line is too long, and was ignored. The limit is 4 KiB.\ngame> ")
		ann.say("look")
		ann.expect("Heard: look")
	})
}

func TestAPasteIsSlowedAndLosesNothing(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rate, lines int
		line        string
		want        time.Duration
	}{
		{50, 200, "", 0},
		{50, 1201, "", 20 * time.Second},
		{50, 121, strings.Repeat(";n", 9), 20 * time.Second},
		{0, 1201, "", 0},
	} {
		bubble(t, session.Config{MaxRate: c.rate}, func(t *testing.T, game *sessiontest.Game) {
			t.Helper()
			ann := play(t, game)
			time.Sleep(time.Minute)
			start := time.Now()
			for n := range c.lines {
				ann.say(strconv.Itoa(n) + c.line)
			}
			if took := time.Since(start).Round(time.Millisecond); took != c.want {
				t.Errorf("%+v took %v", c, took)
			}
			commands := sessiontest.Inputs[gameio.Command](game)
			for n, command := range commands {
				if command.Line.Text != strconv.Itoa(n)+c.line || len(commands) != c.lines {
					t.Fatalf("%+v: command %d of %d is %q", c, n, len(commands), command.Line.Text)
				}
			}
		})
	}
}

func TestConnectionsPerAddress(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{MaxPerIP: 32}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		var last *client
		for n := range 32 {
			last = dial(t, game, fmt.Sprintf("2001:db8::%x", n))
			last.expect("Name: ")
		}
		for range 500 {
			refused := dial(t, game, "2001:db8::ffff")
			refused.expect("Too many connections")
			if !refused.isClosed() {
				t.Fatal("a refused connection stays open")
			}
		}
		if n := game.Hub.Connections(); n != 32 {
			t.Errorf("the hub holds %d connections", n)
		}
		dial(t, game, "2001:db8:0:1::1").expect("Name: ")
		last.say("quit")
		dial(t, game, "2001:db8::ffff").expect("Name: ")
	})
}

func TestTimeToLogIn(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		late, dawdler, deaf := dial(t, game, "192.0.2.1"), dial(t, game, "192.0.2.1"), dial(t, game, "192.0.2.1")
		for range 2000 {
			dial(t, game, "192.0.2.2")
		}
		deaf.stall()
		deaf.say("help")
		time.Sleep(session.LoginTime - time.Second)
		late.say("connect ann secret")
		dawdler.say("help")
		time.Sleep(time.Minute)
		dawdler.expect("You took too long to log in.")
		if late.isClosed() || !deaf.isClosed() || game.Hub.Connections() != 1 {
			t.Errorf("%d connections are left, want only the one that logged in", game.Hub.Connections())
		}
	})
}

func TestUnreadOutputOfOneLink(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		slow, deaf, other := play(t, game), play(t, game), play(t, game)
		resume := slow.stall()
		deaf.stall()
		kibibyte := strings.Repeat("x", 1023) + "\n"
		for range 1024 {
			game.Hub.Deliver([]link.Output{{Link: 1, Text: kibibyte, Reply: true}, {Link: 2, Text: kibibyte}})
		}
		if deaf.isClosed() {
			t.Error("dropped at the limit, not past it")
		}
		resume()
		if got := strings.Count(slow.screen(), kibibyte); got != 1024 {
			t.Errorf("a slow reader got %d lines of 1024", got)
		}
		for range 100_000 {
			game.Hub.Deliver([]link.Output{{Link: 2, Text: kibibyte}})
		}
		if !deaf.isClosed() || fmt.Sprint(sessiontest.Inputs[gameio.Dropped](game)) != "[{2}]" {
			t.Errorf("dropped %v, want link 2", sessiontest.Inputs[gameio.Dropped](game))
		}
		other.say("look")
		other.expect("Heard: look")
	})
}

func TestUnreadOutputInAllDropsThoseFurthestBehind(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{Tick: time.Hour}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		const deaf = 1000
		nearlyAll := strings.Repeat("x", 1<<20-100) // one string, shared by every queue
		for range deaf {
			play(t, game).stall()
		}
		slow := play(t, game)
		slow.stall()
		for id := link.ID(1); id <= deaf; id++ {
			game.Hub.Deliver([]link.Output{{Link: id, Text: nearlyAll}, {Link: deaf + 1, Text: "tick\n"}})
			if id == 256 && (slow.isClosed() || game.Hub.Connections() != deaf+1) {
				t.Fatal("links were dropped below the limit")
			}
		}
		if slow.isClosed() || game.Hub.Connections() > 256+1 {
			t.Errorf("%d links are left; the one with little waiting was dropped: %v", game.Hub.Connections(), slow.isClosed())
		}
	})
}

func TestNewCharactersPerAddress(t *testing.T) {
	t.Parallel()
	for maxPerIP, want := range map[int]int{32: 10, 0: 26} {
		bubble(t, session.Config{MaxPerIP: maxPerIP}, func(t *testing.T, game *sessiontest.Game) {
			t.Helper()
			for letter := 'a'; letter <= 'z'; letter++ {
				c := dial(t, game, "192.0.2.1")
				c.say("create locked secret knight") // refused by the game, so not counted
				c.say("create bot" + string(letter) + " secret knight")
			}
			if got := game.Players(); got != want {
				t.Errorf("with a limit of %d, %d were made, want %d", maxPerIP, got, want)
			}
		})
	}
}

func TestWrongPasswordsAreSlowedAcrossConnections(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		for range 5 {
			guesser := dial(t, game, "192.0.2.9")
			guesser.say("connect ann guess")
			guesser.expect("Wrong password.")
		}
		guesser := dial(t, game, "192.0.2.9")
		guesser.take()
		guesser.say("connect ann secret")
		guesser.expectExactly("Too many wrong passwords. Wait 1 second while this one is checked.\n")
		play(t, game)
		time.Sleep(time.Second)
		guesser.expect("Hello, Ann.")
	})
}

func TestBans(t *testing.T) {
	t.Parallel()
	bubble(t, session.Config{}, func(t *testing.T, game *sessiontest.Game) {
		t.Helper()
		playing, atLogin, atPassword := play(t, game), dial(t, game, "192.0.2.7"), dial(t, game, "198.51.100.1")
		atPassword.say("ann")
		game.Hub.SetBans([]record.Ban{{Target: "192.0.2.0/24", Reason: "spam", Until: time.Now().Add(time.Hour)}, {Target: "ann"}})
		atLogin.expect("You are banned from this game until 1 January 2000, 01:00 UTC (spam).")
		atPassword.say("secret")
		atPassword.expect("You are banned from this game.")
		if !atLogin.isClosed() || playing.isClosed() || !dial(t, game, "192.0.2.8").isClosed() {
			t.Error("a ban of a range must close its logins, old and new, and leave players to the game")
		}
		time.Sleep(time.Hour)
		dial(t, game, "192.0.2.8").expect("Name: ")
	})
}
