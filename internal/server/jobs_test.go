package server

import (
	"bufio"
	"context"
	"io"
	"net"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/net/account"
	"cragwood/internal/server/config"
	"cragwood/internal/server/runner"
	"cragwood/persistence"
)

// puppet is a game whose ticks give the results that a test hands it, and which passes back every answer.
type puppet struct {
	results chan gameio.Result
	answers chan gameio.Input
}

func (p puppet) Players() int              { return 0 }
func (p puppet) Seats() []gameio.Rejoin    { return nil }
func (p puppet) Snapshot() ([]byte, error) { return nil, nil }

func (p puppet) Step(input gameio.Input) gameio.Result {
	switch input.(type) {
	case gameio.Tick:
		if len(p.results) > 0 {
			return <-p.results
		}
	case gameio.Notice, gameio.PasswordHashed:
		p.answers <- input
	}
	return gameio.Result{}
}

func (p puppet) request(request gameio.Request, after ...record.Write) gameio.Input {
	p.results <- gameio.Result{Writes: after, Requests: []gameio.Request{request}}
	return <-p.answers
}

// servePuppet runs a server on a database that has some rows, and returns its telnet address.
func servePuppet(t *testing.T, rows ...record.Write) (puppet, string) {
	t.Helper()
	settings, err := config.Load(t.TempDir())
	must(t, err)
	settings.Telnet, settings.Web, settings.Tick, settings.FastHash = "127.0.0.1:0", config.Off, config.Period(time.Millisecond), true
	store, err := persistence.Open(settings.Database())
	must(t, err)
	must(t, store.Commit(rows))
	must(t, store.Close())

	p := puppet{results: make(chan gameio.Result, 1), answers: make(chan gameio.Input, 1)}
	said, out := io.Pipe()
	done := make(chan error, 1)
	go func() {
		defer out.Close()
		// Only the game's own request ends it.
		done <- Run(context.Background(), Options{
			Settings: settings, BuiltIn: content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary()}, NewGame: func(GameConfig) (runner.Game, error) { return p, nil }, Out: out, Err: io.Discard,
		})
	}()
	t.Cleanup(func() {
		p.results <- gameio.Result{Requests: []gameio.Request{gameio.Shutdown{}}}
		must(t, <-done)
	})
	for lines := bufio.NewScanner(said); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "telnet listening on "); ok {
			return p, address
		}
	}
	t.Fatal("the server did not start")
	return p, ""
}

func TestRequestsAreAnswered(t *testing.T) {
	t.Parallel()
	const ann = 7
	noon := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	p, _ := servePuppet(t, record.ItemEvent{Serial: 3, At: noon, What: "minted"})
	for _, c := range []struct {
		request gameio.Request
		after   []record.Write
		want    string
	}{
		{
			request: gameio.SearchAudit{By: ann, Words: []string{"slay"}},
			after:   []record.Write{record.Audit{At: noon, By: "Ann", Room: "a:b", Command: "slay \x1b[2Jbob"}},
			want:    "\n2026-03-01 12:00:00  Ann in a:b: slay [2Jbob",
		},
		{request: gameio.SearchAudit{By: ann, Words: []string{"ban"}}, want: "Nothing in the audit log matches."},
		{request: gameio.Trace{By: ann, Serial: 3}, want: "item 3 (UTC):\n2026-03-01 12:00:00  minted"},
		{request: gameio.Trace{By: ann, Serial: 4}, want: "Item 4 has no history."},
		{request: gameio.Backup{By: ann}, want: "made and verified"},
		{request: gameio.HashPassword{By: ann, For: ann, New: "x"}, want: "The password is not changed"},
	} {
		if got, _ := p.request(c.request, c.after...).(gameio.Notice); got.To != ann || !strings.Contains(got.Text, c.want) {
			t.Errorf("%+v: got %+v, want %q", c.request, got, c.want)
		}
	}
}

func TestChangingAPasswordNeedsTheOldOne(t *testing.T) {
	t.Parallel()
	p, _ := servePuppet(t)
	reset, _ := p.request(gameio.HashPassword{By: 1, For: 2, New: "first secret"}).(gameio.PasswordHashed)
	change := gameio.HashPassword{By: 2, For: 2, Asker: gameio.Asker{Link: 7}, Current: reset.Hash, Old: "a guess", New: "second secret"}
	if got, _ := p.request(change).(gameio.Notice); !strings.Contains(got.Text, "the old one is wrong") {
		t.Errorf("with the wrong password: got %+v", got)
	}
	change.Old = "first secret"
	changed, _ := p.request(change).(gameio.PasswordHashed)
	right, err := account.NewHasher(true, 1).Verify(t.Context(), changed.Hash, change.New)
	if !right || reset.For != 2 || changed.Asker != change.Asker {
		t.Errorf("got %+v and then %+v: %v", reset, changed, err)
	}
}

func TestSavedBansHoldFromTheStart(t *testing.T) {
	t.Parallel()
	_, address := servePuppet(t, record.Ban{Target: "127.0.0.0/8", Reason: "littering"})
	conn, err := net.Dial("tcp", address)
	must(t, err)
	defer conn.Close()
	must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	if said, err := io.ReadAll(conn); !strings.Contains(string(said), "littering") {
		t.Errorf("got %q, %v", said, err)
	}
}

func TestServingLeavesTheHostsCollectorAlone(t *testing.T) {
	percent := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	before := percent()
	game, _ := servePuppet(t)
	game.request(gameio.Trace{By: 1, Serial: 1})
	if after := percent(); after != before {
		t.Errorf("GOGC went from %d to %d", before, after)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
