// Package runner runs the game's one goroutine, and keeps the saving promise:
// nobody is told of a change before it is committed.
//
// The game goroutine owns everything here. The writer goroutine sees only the
// writes that it is handed, so neither takes a lock.
package runner

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// Game is the rules and the state, with no I/O.
type Game interface {
	Step(gameio.Input) gameio.Result
	Players() int
	// Seats says who is on which link. It is safe to call after Step has panicked, and while it is stuck.
	Seats() []gameio.Rejoin
	Snapshot() ([]byte, error)
}

// Config is what a Loop is made of.
type Config struct {
	Game    Game
	Content *def.Content
	// Rebuild makes a new game from what has been committed.
	Rebuild func(*def.Content) (Game, error)
	// Commit saves all of the writes or none. It runs on the writer goroutine.
	Commit func([]record.Write) error
	// Send and Start run on the game goroutine, so they must not block. Send must not keep the slice.
	Send  func([]link.Output)
	Start func(gameio.Request)

	Tick    time.Duration
	Log     *slog.Logger
	Metrics prometheus.Registerer
}

const (
	inboxSize = 1024
	// burst is how many waiting inputs are played before the tick and the writer get their turn.
	burst = 32
	// catchUp is how far behind the clock the ticks may fall and still be made up.
	catchUp = time.Second
)

// arrival is an input on its way to the game.
type arrival struct {
	input gameio.Input
	at    time.Time
	// waiter is set if someone waits for the input to be saved.
	waiter *waiter
}

// Runner feeds a Game its inputs, and carries out its results.
type Runner struct {
	cfg     Config
	game    Game
	metrics metrics

	inbox   chan arrival
	freezes chan freeze
	stopped chan struct{}
	// backlog is what arrived during a pause. It is played before the inbox.
	backlog []arrival

	ticks    *time.Timer
	nextTick time.Time
	alarm    alarm

	gate     gate
	writer   writer
	recovery recovery
	watchdog watchdog
	// freezing is set while a call to Freeze waits for its answer.
	freezing chan<- error
	// fatal ends Run.
	fatal error

	// These are for other goroutines to read.
	content  atomic.Pointer[def.Content]
	players  atomic.Int64
	lastTick atomic.Pointer[time.Time]
	stalled  atomic.Bool
}

// New returns a loop that takes inputs at once, and plays them when it is Run.
func New(cfg Config) *Runner {
	l := &Runner{
		cfg:     cfg,
		game:    cfg.Game,
		inbox:   make(chan arrival, inboxSize),
		freezes: make(chan freeze),
		stopped: make(chan struct{}),
		writer:  writer{work: make(chan []record.Write, 1), done: make(chan error, 1)},
	}
	l.content.Store(cfg.Content)
	l.lastTick.Store(new(time.Now()))
	l.metrics = newMetrics(cfg.Metrics, l)
	return l
}

// Run plays until ctx ends, and then saves what is unsaved. It plays first before anything that was submitted.
func (l *Runner) Run(ctx context.Context, first ...gameio.Input) error {
	defer close(l.stopped)
	go l.writer.run(l.cfg.Commit, l.metrics.commitTime)
	defer close(l.writer.work)

	for _, input := range first {
		l.backlog = append(l.backlog, arrival{input: input, at: time.Now()})
	}
	l.nextTick = time.Now().Add(l.cfg.Tick)
	l.ticks, l.alarm.Timer = time.NewTimer(l.cfg.Tick), time.NewTimer(0)
	return l.watch(ctx)
}

// serve is the game goroutine.
func (l *Runner) serve(ctx context.Context) error {
	for ctx.Err() == nil && l.fatal == nil {
		l.turn(ctx.Done())
		l.review()
	}
	if l.fatal != nil {
		return l.fatal
	}
	return l.settle()
}

// turn waits for one thing to happen, and deals with it.
func (l *Runner) turn(cancelled <-chan struct{}) {
	var ticks <-chan time.Time
	var inbox <-chan arrival
	switch {
	case l.paused():
		inbox = l.inbox
	case l.gate.full():
		// Connections wait, unread, until the writer has caught up.
	case len(l.backlog) > 0:
		for len(l.backlog) > 0 && l.playing() {
			l.playOldest()
		}
		return
	default:
		ticks, inbox = l.ticks.C, l.inbox
	}
	select {
	case a := <-inbox:
		l.receive(a)
	case <-ticks:
		l.tick()
	case err := <-l.writer.done:
		l.committed(err)
	case <-l.alarm.C:
		l.alarm.rang()
	case f := <-l.freezes:
		l.freeze(f)
	case <-cancelled:
	}
}

func (l *Runner) receive(a arrival) {
	if l.paused() {
		l.postpone(a)
		return
	}
	// Steps are quicker back to back than between writes to sockets, and replies to one link can share a write.
	l.playUntold(a)
	for n := 1; n < burst && len(l.inbox) > 0 && l.playing(); n++ {
		l.playUntold(<-l.inbox)
	}
	l.release(&l.gate.ready)
}

// playOldest plays the first input of the backlog.
func (l *Runner) playOldest() {
	a := l.backlog[0]
	l.backlog[0], l.backlog = arrival{}, l.backlog[1:]
	l.play(a)
}

func (l *Runner) playing() bool { return !l.paused() && !l.gate.full() }

// tick plays one tick. Each is due at a fixed distance from the last, so lateness does not add up.
func (l *Runner) tick() {
	now := time.Now()
	late := now.Sub(l.nextTick)
	if late > catchUp {
		l.nextTick = now
	}
	l.nextTick = l.nextTick.Add(l.cfg.Tick)
	l.ticks.Reset(time.Until(l.nextTick))
	l.play(arrival{input: gameio.Tick{Wall: now}})
	l.metrics.tickLateness.Observe(late.Seconds())
	l.metrics.tickTime.Observe(time.Since(now).Seconds())
	l.lastTick.Store(&now)
}

// play is one step of the game.
func (l *Runner) play(a arrival) {
	l.playUntold(a)
	l.release(&l.gate.ready)
}

// playUntold is play, leaving the caller to release what is ready.
func (l *Runner) playUntold(a arrival) {
	if l.recovery.shuns(a.input) {
		return
	}
	result, err := l.step(a)
	if err != nil {
		l.failed(a, err)
		return
	}
	l.players.Store(int64(l.game.Players()))
	if reloaded, ok := a.input.(gameio.Reloaded); ok {
		l.content.Store(reloaded.Content)
	}
	l.admit(result, a)
}

// review does whatever has become due, and sets the alarm for the next thing that will.
func (l *Runner) review() {
	now := time.Now()
	recoveryDue := l.reviewRecovery(now)
	l.alarm.setForEarliest(recoveryDue, l.reviewWriter(now))
}

// alarm is a timer that is left alone while it will ring early enough, since most turns would only put it off.
type alarm struct {
	*time.Timer
	at time.Time
}

// setForEarliest ignores moments that are zero.
func (a *alarm) setForEarliest(moments ...time.Time) {
	for _, at := range moments {
		if !at.IsZero() && (a.at.IsZero() || at.Before(a.at)) {
			a.at = at
			a.Reset(time.Until(at))
		}
	}
}

func (a *alarm) rang() { a.at = time.Time{} }
