package runner

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

const (
	ann link.ID = 1
	bob link.ID = 2

	testTick = 100 * time.Millisecond
)

// rig is a Runner around a toy game and a disk that fails on demand. It runs in a
// synctest bubble, where sleeping moves a fake clock.
type rig struct {
	*Runner
	t    *testing.T
	stop func() error

	mu sync.Mutex
	// fault is consulted before each commit, and may take its time.
	fault     func() error
	badTicks  bool
	badRejoin link.ID
	// stuck picks the next step that will take a minute.
	stuck    func(gameio.Input) bool
	coin     int // on the disk
	commits  []int
	ticked   int
	rebuilds int
	heard    map[link.ID][]string
	started  []gameio.Request
	log      strings.Builder
}

func withRig(t *testing.T, test func(r *rig)) {
	t.Helper()
	withRigOf(t, Config{}, test)
}

func withRigOf(t *testing.T, cfg Config, test func(r *rig)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, heard: map[link.ID][]string{}}
		r.Runner = New(Config{
			Game:    &toy{rig: r, seats: []gameio.Rejoin{{Link: ann}, {Link: bob}}},
			Rebuild: r.rebuildToy,
			Commit:  r.commit,
			Answer:  r.answer,
			Send:    r.hear,
			Start:   func(request gameio.Request) { r.with(func() { r.started = append(r.started, request) }) },
			Ration:  cfg.Ration,
			Tick:    testTick,
			Log:     slog.New(slog.NewTextHandler(&r.log, nil)),
		})
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan error)
		go func() { done <- r.Run(ctx) }()
		r.stop = sync.OnceValue(func() error {
			cancel()
			return <-done
		})
		defer func() { _ = r.stop() }()
		test(r)
	})
}

func (r *rig) with(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

func (r *rig) setFault(fault func() error) { r.with(func() { r.fault = fault }) }

func (r *rig) slowDisk(delay time.Duration) {
	r.setFault(func() error {
		time.Sleep(delay)
		return nil
	})
}

func (r *rig) stick(input gameio.Input) {
	var stuck bool
	r.with(func() {
		stuck = r.stuck != nil && r.stuck(input)
		if stuck {
			r.stuck = nil
		}
	})
	if stuck {
		time.Sleep(time.Minute)
	}
}

func (r *rig) commit(writes []record.Write) error {
	var fault func() error
	r.with(func() { fault = r.fault })
	if fault != nil {
		if err := fault(); err != nil {
			return err
		}
	}
	r.with(func() {
		r.commits = append(r.commits, len(writes))
		for _, w := range writes {
			if character, ok := w.(record.Character); ok {
				r.coin = character.Coin
			}
		}
	})
	return nil
}

// answer takes a second to read the coin on the disk.
func (r *rig) answer(record.Query) any {
	var coin int
	r.with(func() { coin = r.coin })
	time.Sleep(time.Second)
	return coin
}

func (r *rig) rebuildToy(*def.Content, []gameio.Rejoin) (game Game, err error) {
	r.with(func() {
		r.rebuilds++
		game = &toy{rig: r, coin: r.coin}
	})
	return game, nil
}

// hear notes what each link is told, and holds every test to the saving promise.
func (r *rig) hear(outputs []link.Output) {
	r.with(func() {
		for _, out := range outputs {
			line, coin := strings.TrimSpace(text.Plain(out.Text)), 0
			if _, err := fmt.Sscanf(line, "coin %d", &coin); err == nil && coin > r.coin {
				r.t.Errorf("link %d was told %q with only %d saved", out.Link, line, r.coin)
			}
			if out.Close {
				line += " (closed)"
			}
			if out.Entry == link.Refused {
				line += " (refused)"
			}
			r.heard[out.Link] = append(r.heard[out.Link], line)
		}
	})
}

func command(id link.ID, verb string) gameio.Command {
	return gameio.Command{Link: id, Line: link.Line{Text: verb + " secret", Commands: []link.Command{{Verb: verb, Args: []string{"secret"}}}}}
}

func (r *rig) types(id link.ID, verbs ...string) {
	for _, verb := range verbs {
		r.Submit(command(id, verb))
		synctest.Wait()
	}
}

func (r *rig) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// told checks all that a link has heard since the last check: one line holding each phrase.
func (r *rig) told(id link.ID, phrases ...string) {
	r.t.Helper()
	synctest.Wait()
	if !slices.EqualFunc(r.heard[id], phrases, strings.Contains) {
		r.t.Errorf("link %d heard %q, want %q", id, r.heard[id], phrases)
	}
	r.with(func() { r.heard[id] = nil })
}

func equal[T comparable](r *rig, what string, got, want T) {
	r.t.Helper()
	// The lock orders the caller's reading of the rig before the Runner's next change to it.
	r.mu.Lock()
	defer r.mu.Unlock()
	if got != want {
		r.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// toy is a game with one purse.
type toy struct {
	rig   *rig
	coin  int
	seats []gameio.Rejoin
}

func (g *toy) Players() int              { return len(g.seats) }
func (g *toy) Seats() []gameio.Rejoin    { return g.seats }
func (g *toy) Snapshot() ([]byte, error) { return fmt.Append(nil, g.coin), nil }

func (g *toy) Step(input gameio.Input) (result gameio.Result) {
	g.rig.stick(input)
	g.rig.mu.Lock()
	defer g.rig.mu.Unlock()
	switch input := input.(type) {
	case gameio.Tick:
		g.rig.ticked++
		if g.rig.badTicks {
			panic("bad tick")
		}
	case gameio.Stop:
		result.Writes = []record.Write{record.Vitals{}}
	case gameio.Rejoin:
		if input.Link == g.rig.badRejoin {
			panic("bad rejoin")
		}
		g.seats = append(g.seats, input)
	case gameio.Create:
		g.seats = append(g.seats, gameio.Rejoin{Link: input.Link})
		result.Writes = []record.Write{record.Profile{}}
		result.Outputs = []link.Output{{Link: input.Link, Text: "welcome", Entry: link.Admitted}}
	case gameio.Command:
		return g.carryOn(input.Link, input.Line.Commands)
	case gameio.Continue:
		return g.carryOn(input.Link, input.Commands)
	case gameio.ShellChange:
		if input.Name != "" {
			result.Requests = []gameio.Request{gameio.Read{Query: record.CountCharacters{}}}
		}
	case gameio.Answered:
		if len(input.Answers) == 0 {
			return g.obey(input.Link, "read")
		}
		result.Outputs = []link.Output{{Link: input.Link, Text: fmt.Sprint("read ", input.Answers[0].Value)}}
	}
	return result
}

func (g *toy) carryOn(id link.ID, commands []link.Command) (result gameio.Result) {
	if len(commands) > 0 {
		result = g.obey(id, commands[0].Verb)
	}
	if len(commands) > 1 {
		result.Next = []gameio.Input{gameio.Continue{Link: id, Commands: commands[1:]}}
	}
	return result
}

func (g *toy) obey(id link.ID, verb string) (result gameio.Result) {
	switch verb {
	case "earn":
		g.coin++
		result.Writes = []record.Write{record.Character{Coin: g.coin}}
	case "hoard":
		result.Writes = slices.Repeat([]record.Write{record.Item{}}, maxUnsavedWrites/2)
	case "walk":
		result.Writes = []record.Write{record.Vitals{}, record.Counters{}}
	case "read":
		return gameio.Result{Requests: []gameio.Request{gameio.Read{Query: record.CountCharacters{}, Link: id, Then: gameio.Continue{Link: id}}}}
	case "toil":
		g.rig.mu.Unlock()
		time.Sleep(toil)
		g.rig.mu.Lock()
	case "bill":
		result.Cost = toil
	case "backup":
		result.Requests = []gameio.Request{gameio.Backup{}}
	case "crash":
		g.coin += 1000
		panic("bad command")
	}
	result.Outputs = []link.Output{{Link: id, Text: fmt.Sprintf("coin %d after %s", g.coin, verb)}}
	return result
}
