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

// Config is what a Runner is made from.
type Config struct {
	Game    Game
	Content *def.Content
	// Rebuild makes a new game from what has been committed, with the characters of those seats in memory.
	Rebuild func(*def.Content, []gameio.Rejoin) (Game, error)
	// Answer runs a query, and returns nil if it cannot. It is called from many goroutines.
	Answer func(record.Query) any
	// Commit saves all of the writes or none. It runs on the writer goroutine.
	Commit func([]record.Write) error
	// Send and Start run on the game goroutine, so they must not block. Send must not keep the slice.
	Send  func([]link.Output)
	Start func(gameio.Request)

	// Ration limits each link's share of the game goroutine and of the writer.
	Ration bool

	Tick    time.Duration
	Log     *slog.Logger
	Metrics prometheus.Registerer
}

const (
	inboxSize = 1024
	// maxBurst is how many waiting inputs are played before the tick and the writer get their turn.
	maxBurst = 32
	// maxCatchUp is how far behind the clock the ticks may fall and still be made up.
	maxCatchUp = time.Second
)

// queuedInput is an input on its way to the game.
type queuedInput struct {
	input gameio.Input
	at    time.Time
	// waiter is set if someone waits for the input to be saved.
	waiter *waiter
	// read is set if the input is an answer.
	read readID
}

// Runner feeds a Game its inputs, and carries out its results.
type Runner struct {
	cfg     Config
	game    Game
	metrics metrics

	inbox, answers chan queuedInput
	freezes        chan freeze
	stopped        chan struct{}
	// backlog is what arrived during a pause, and what is left of a line. It is played before the inbox.
	backlog []queuedInput

	ticks    *time.Timer
	nextTick time.Time
	alarm    alarm

	batches  batches
	reads    reads
	rations  rations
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

// New returns a Runner that takes inputs at once, and plays them when it is Run.
func New(cfg Config) *Runner {
	r := &Runner{
		cfg:     cfg,
		game:    cfg.Game,
		inbox:   make(chan queuedInput, inboxSize),
		freezes: make(chan freeze),
		stopped: make(chan struct{}),
		answers: make(chan queuedInput),
		reads:   reads{open: map[readID]openRead{}, held: map[link.ID][]queuedInput{}},
		rations: rations{paidAt: map[link.ID]time.Time{}},
		writer:  writer{work: make(chan []record.Write, 1), done: make(chan error, 1)},
	}
	r.content.Store(cfg.Content)
	r.lastTick.Store(new(time.Now()))
	r.metrics = newMetrics(cfg.Metrics, r)
	return r
}

// Run plays until ctx ends, and then saves what is unsaved. The inputs in first are played before any that were submitted.
func (r *Runner) Run(ctx context.Context, first ...gameio.Input) error {
	defer close(r.stopped)
	go r.writer.run(r.cfg.Commit, r.metrics.commitTime)
	defer close(r.writer.work)

	for _, input := range first {
		r.backlog = append(r.backlog, queuedInput{input: input, at: time.Now()})
	}
	r.nextTick = time.Now().Add(r.cfg.Tick)
	r.ticks, r.alarm.Timer = time.NewTimer(r.cfg.Tick), time.NewTimer(0)
	return r.watch(ctx)
}

// serve is the game goroutine.
func (r *Runner) serve(ctx context.Context) error {
	for ctx.Err() == nil && r.fatal == nil {
		gathering := r.gathering()
		r.handleNext(ctx.Done(), gathering)
		if gathering && !r.gathering() {
			r.playInbox(len(r.inbox))
		}
		r.playSlowLaneIfDue()
		r.runDue()
	}
	if r.fatal != nil {
		return r.fatal
	}
	return r.saveAll()
}

// handleNext waits for one thing to happen, and deals with it.
func (r *Runner) handleNext(cancelled <-chan struct{}, gathering bool) {
	var ticks <-chan time.Time
	var inbox, answers <-chan queuedInput
	switch {
	case r.paused():
		inbox = r.inbox
	case r.batches.full():
		// Connections wait, unread, until the writer has caught up.
	case len(r.backlog) > 0:
		for len(r.backlog) > 0 && r.playing() {
			r.playOldest()
		}
		return
	case gathering, r.reads.heldCount >= maxHeldInputs:
		ticks, answers = r.ticks.C, r.answers
	default:
		ticks, inbox, answers = r.ticks.C, r.inbox, r.answers
	}
	select {
	case a := <-answers:
		r.play(a)
	case a := <-inbox:
		r.receive(a)
	case <-ticks:
		r.tick()
	case err := <-r.writer.done:
		r.committed(err)
	case <-r.alarm.C:
		r.alarm.rang()
	case f := <-r.freezes:
		r.freeze(f)
	case <-cancelled:
	}
}

func (r *Runner) receive(a queuedInput) {
	if r.paused() {
		r.postpone(a)
		return
	}
	r.playAndHold(a)
	r.playInbox(maxBurst - 1)
}

// playOldest plays the first input of the backlog.
func (r *Runner) playOldest() { r.play(r.takeOldest()) }

func (r *Runner) takeOldest() queuedInput {
	a := r.backlog[0]
	r.backlog[0], r.backlog = queuedInput{}, r.backlog[1:]
	return a
}

func (r *Runner) playing() bool { return !r.paused() && !r.batches.full() }

// tick plays one tick. Each is due at a fixed distance from the last, so lateness does not add up.
func (r *Runner) tick() {
	now := time.Now()
	late := now.Sub(r.nextTick)
	if late > maxCatchUp {
		r.nextTick = now
	}
	r.nextTick = r.nextTick.Add(r.cfg.Tick)
	r.ticks.Reset(time.Until(r.nextTick))
	r.play(queuedInput{input: gameio.Tick{Wall: now}})
	r.metrics.tickLateness.Observe(late.Seconds())
	r.metrics.tickTime.Observe(time.Since(now).Seconds())
	r.lastTick.Store(&now)
}

// play is one step of the game.
func (r *Runner) play(a queuedInput) {
	r.playAndHold(a)
	r.release(&r.batches.ready)
}

// playAndHold is play, leaving the caller to release what is ready.
func (r *Runner) playAndHold(a queuedInput) {
	rest := len(r.backlog)
	r.playOne(a)
	r.playDownTo(rest)
}

// playDownTo plays what has been put at the front of the backlog. It is kept there
// because the watchdog may abandon this goroutine in any step.
func (r *Runner) playDownTo(rest int) {
	for len(r.backlog) > rest && r.playing() {
		r.playOne(r.takeOldest())
	}
}

func (r *Runner) playOne(a queuedInput) {
	switch {
	case a.read != 0:
		r.playAnswer(a)
	case r.recovery.ignores(a.input), r.hold(a):
	case r.overspent(a.input):
		r.joinSlowLane(a)
	default:
		r.playCharged(a)
	}
}

// playStep returns the cost that the game has put on its result.
func (r *Runner) playStep(a queuedInput) time.Duration {
	result, err := r.step(a)
	if err != nil {
		r.stepFailed(a, err)
		return 0
	}
	r.players.Store(int64(r.game.Players()))
	if reloaded, ok := a.input.(gameio.Reloaded); ok {
		r.content.Store(reloaded.Content)
	}
	r.enqueue(result, a)
	return result.Cost
}

// runDue does whatever has become due, and sets the alarm for the next thing that will.
func (r *Runner) runDue() {
	now := time.Now()
	recoveryDue := r.rebuildIfDue(now)
	r.alarm.setForEarliest(recoveryDue, r.commitIfDue(now), r.slowLaneDue(), r.gatheringEnds())
}

// alarm is a timer that is left alone while it will ring early enough, since resetting it after every event would mostly just postpone it.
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
