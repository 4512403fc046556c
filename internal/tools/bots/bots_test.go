package bots

import (
	"bufio"
	"context"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
)

const rightReply = "Health 9/9, and carrying nothing\r\n" + replySuffix + "\r\n> "

// show leaves it to the bot to notice a broken link.
func show(conn net.Conn, text string) { _, _ = io.WriteString(conn, text) }

// pretend is a server that lets everyone in, and leaves their commands to answer.
func pretend(t *testing.T, answer func(conn net.Conn, nth int)) Config {
	t.Helper()
	return listen(t, func(conn net.Conn) {
		show(conn, "Name: ")
		lines := bufio.NewScanner(conn)
		for nth := -1; lines.Scan() && lines.Text() != "quit"; nth++ {
			switch {
			case nth == 0:
				show(conn, replySuffix+"\r\n> ")
			case nth > 0:
				answer(conn, nth)
			}
		}
	})
}

func listen(t *testing.T, serve func(net.Conn)) Config {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go func() {
				defer conn.Close()
				serve(conn)
			}()
		}
	}()
	return Config{Addr: listener.Addr().String(), Play: Quiet, Players: 1, Every: 5 * time.Millisecond, Duration: 200 * time.Millisecond, Patience: 20 * time.Second}
}

func run(t *testing.T, config Config) Report {
	t.Helper()
	report, err := Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestOnlyTheMarkEndsAReply(t *testing.T) {
	t.Parallel()
	const thinking = 20 * time.Millisecond
	config := pretend(t, func(conn net.Conn, _ int) {
		show(conn, "\r\nA wolf bites you.\r\n> \xff\xf9Ann says "+replySuffix+"\r\n"+strings.Repeat("long ", 1000)+"\r\n> ")
		time.Sleep(thinking)
		show(conn, rightReply)
	})
	config.Ahead = 1
	r := run(t, config)
	if r.Errors != 0 || r.Commands == 0 || r.P50 < 0.99*thinking.Seconds()*1000 {
		t.Errorf("noise was taken for a reply:\n%v", r)
	}
}

func TestAStallCountsAgainstEveryCommandThatWasDue(t *testing.T) {
	t.Parallel()
	config := pretend(t, func(conn net.Conn, nth int) {
		if nth == 1 {
			time.Sleep(time.Second)
		}
		show(conn, rightReply)
	})
	r := run(t, config)
	// A driver that waited for each reply would have one slow command at most.
	if r.Errors != 0 || r.Commands < 39 || r.P50 < 250 {
		t.Errorf("the stall was hidden:\n%v", r)
	}
}

func TestWhatGoesWrongIsCounted(t *testing.T) {
	t.Parallel()
	for want, answer := range map[string]func(net.Conn, int){
		"no reply":                             func(net.Conn, int) {},
		"lost the link: ":                      func(conn net.Conn, _ int) { conn.Close() },
		"a reply to no command":                func(conn net.Conn, _ int) { show(conn, strings.Repeat(rightReply, 500)) },
		`the reply to "score" lacked "Health"`: func(conn net.Conn, _ int) { show(conn, replySuffix+"\r\n") },
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			config := pretend(t, answer)
			config.Patience = time.Second
			if r := run(t, config); r.Errors == 0 || !strings.Contains(r.String(), want) {
				t.Errorf("got:\n%v", r)
			}
		})
	}
}

func TestARefusalIsQuoted(t *testing.T) {
	t.Parallel()
	for _, screen := range []string{"Too many from you.\r\n", "Welcome.\r\nName: Too many from you.\r\nName: "} {
		config := listen(t, func(conn net.Conn) {
			show(conn, screen)
			_ = conn.(*net.TCPConn).CloseWrite()
			_, _ = io.Copy(io.Discard, conn)
		})
		if _, err := Run(t.Context(), config); err == nil || !strings.Contains(err.Error(), `said "Too many from you."`) {
			t.Errorf("after %q, got %v", screen, err)
		}
	}
}

func TestAnInterruptedRunStillReports(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	config := pretend(t, func(conn net.Conn, nth int) {
		show(conn, rightReply)
		if nth == 40 {
			cancel()
		}
	})
	config.Duration = time.Hour
	if r, err := Run(ctx, config); err != nil || r.Commands == 0 || r.Errors != 0 {
		t.Errorf("got %v:\n%v", err, r)
	}
}

func TestEveryBotsRouteLeadsToItsCamp(t *testing.T) {
	t.Parallel()
	const players = 500
	dir := filepath.Join(t.TempDir(), "game")
	rooms, err := WriteWorld(dir, players)
	if err != nil {
		t.Fatal(err)
	}
	world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary(), Dir: os.DirFS(dir)})
	if world == nil {
		t.Fatal(problems)
	}
	bots := map[def.RoomID]int{}
	for number := range players {
		room := world.Rooms[world.Rules.World.Haven]
		for _, step := range newAdventurer(number, 1, nil).approach() {
			way, _ := def.ParseDirection(step.line)
			room = world.Rooms[room.Exits[way].To]
			if room.Name != step.expect {
				t.Fatalf("bot %d went %s to %s", number, way, room.ID)
			}
		}
		bots[room.ID]++
	}
	if len(bots) != players/botsPerCamp || rooms != 626 {
		t.Errorf("they reached %d camps, in %d rooms", len(bots), rooms)
	}
	if _, err := WriteWorld(dir, players); err == nil {
		t.Error("a game's folder was written over")
	}
}
