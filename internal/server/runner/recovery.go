package runner

import (
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

const (
	// freeFaults is how many faults in a row are recovered from at once. After
	// them each rebuild waits twice as long as the last, up to maxRebuildDelay.
	freeFaults      = 3
	maxRebuildDelay = 30 * time.Second
	// faultWindow is how long the game must run for its faults to be forgotten.
	faultWindow = time.Minute
	// maxPanicsPerLink is how many panics one link can cause before it is closed.
	maxPanicsPerLink = 2
)

// recovery is the state of rebuilding the game after a fault: a panic, a stuck
// step, or a batch that the database rejects. After any of them, memory can no longer be trusted.
type recovery struct {
	broken bool
	// seats are the links to put back in their characters.
	seats []gameio.Rejoin
	// rejoining is set while they are being put back, when the game knows only some of them.
	rejoining bool
	rebuildAt time.Time
	faults    int
	panics    map[link.ID]int
}

// ignores reports whether input is a leftover command from a link that was closed for its panics.
func (rec *recovery) ignores(input gameio.Input) bool {
	command, ok := input.(gameio.Command)
	return ok && rec.panics[command.Link] >= maxPanicsPerLink
}

// step is Game.Step, with a panic as an error.
func (r *Runner) step(a queuedInput) (result gameio.Result, err error) {
	game := r.game // once the step has begun, the watchdog may hand r to another goroutine
	defer r.watchdog.end(r.watchdog.begin(a))
	defer r.recoverPanic(&err)
	return game.Step(a.input), nil
}

// recoverPanic, when deferred, logs a panic and turns it into an error.
func (r *Runner) recoverPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
		r.cfg.Log.Error("the game panicked", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
	}
}

// stepFailed handles a step that panicked or was abandoned. Its result never left the game, so none of it is saved.
func (r *Runner) stepFailed(a queuedInput, err error) {
	r.release(&r.batches.ready)
	a.waiter.finish(err)
	input := a.input
	if answered, ok := input.(gameio.Answered); ok {
		input = answered.Then
	}
	// Only a verb is logged: its arguments may be a password.
	during := fmt.Sprintf("%T", input)
	if command, ok := input.(gameio.Command); ok && len(command.Line.Commands) > 0 {
		during += " " + command.Line.Commands[0].Verb
	}
	if rest, ok := input.(gameio.Continue); ok && len(rest.Commands) > 0 {
		during += " " + rest.Commands[0].Verb
	}
	r.markBroken(fmt.Errorf("%s: %w", during, err))

	id := linkOf(input)
	switch input.(type) {
	case gameio.Command, gameio.Continue, gameio.ClientChanged:
		r.recovery.panics[id]++
		if r.recovery.panics[id] >= maxPanicsPerLink {
			r.hangUp(id)
		}
	case gameio.Create, gameio.Join, gameio.Rejoin, gameio.Dropped:
		r.hangUp(id)
	}
}

// markBroken pauses play until the game has been rebuilt.
func (r *Runner) markBroken(why error) {
	rec, now := &r.recovery, time.Now()
	if rec.broken {
		return
	}
	if now.Sub(rec.rebuildAt) > faultWindow {
		rec.faults, rec.panics = 0, map[link.ID]int{}
	}
	var delay time.Duration
	if rec.faults >= freeFaults {
		delay = min(time.Second<<min(rec.faults-freeFaults, 8), maxRebuildDelay)
		r.announce(fmt.Sprintf("The game keeps going wrong, and is paused for %v.", delay))
	}
	rec.faults++
	if !rec.rejoining {
		rec.seats = slices.Clone(r.game.Seats())
	}
	rec.broken, rec.rejoining, rec.rebuildAt = true, false, now.Add(delay)
	r.metrics.faults.Inc()
	r.cfg.Log.Error("rebuilding the world from the database", "error", why, "after", delay)
}

// hangUp closes a link, and leaves it out of the rebuilt game.
func (r *Runner) hangUp(id link.ID) {
	r.recovery.seats = slices.DeleteFunc(r.recovery.seats, func(seat gameio.Rejoin) bool { return seat.Link == id })
	r.cfg.Send([]link.Output{{Link: id, Text: warning("Something went wrong in the game. Please connect again."), Reply: true, Close: true}})
}

// rebuildIfDue rebuilds a broken game once the steps before the fault are saved. It returns when to look again.
func (r *Runner) rebuildIfDue(now time.Time) time.Time {
	for rec := &r.recovery; rec.broken && r.batches.empty() && r.fatal == nil; now = time.Now() {
		if now.Before(rec.rebuildAt) {
			return rec.rebuildAt
		}
		r.rebuild()
	}
	return time.Time{}
}

func (r *Runner) rebuild() {
	game, err := r.newGame()
	if err != nil {
		r.fatal = fmt.Errorf("cannot rebuild the world after a fault: %w", err)
		return
	}
	rec := &r.recovery
	r.game, rec.broken, rec.rejoining = game, false, true
	notice := warning("Something went wrong, so the world has been set back to its last save.")
	for _, seat := range rec.seats {
		r.enqueue(gameio.Result{Outputs: []link.Output{{Link: seat.Link, Text: notice}}}, queuedInput{})
		r.playStep(queuedInput{input: seat})
		r.release(&r.batches.ready)
		if rec.broken {
			return
		}
	}
	rec.rejoining = false
	r.askAgain()
}

func (r *Runner) newGame() (game Game, err error) {
	defer r.recoverPanic(&err)
	return r.cfg.Rebuild(r.Content(), r.recovery.seats)
}
