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
	// them the game rests for twice as long each time, up to longestRest.
	freeFaults  = 3
	longestRest = 30 * time.Second
	// calm is how long the game must run for its faults to be forgotten.
	calm = time.Minute
	// maxStrikes is how many panics one link can cause before it is closed.
	maxStrikes = 2
)

// recovery is the state of rebuilding the game after a fault: a panic, a stuck
// step, or a batch that the database rejects. After any of them, memory can no longer be trusted.
type recovery struct {
	broken bool
	// seats are the links to put back.
	seats []gameio.Rejoin
	// reseating is set while they are being put back, when the game knows only some of them.
	reseating bool
	rebuildAt time.Time
	faults    int
	strikes   map[link.ID]int
}

// shuns reports whether input is a leftover command from a link that was closed for its panics.
func (r *recovery) shuns(input gameio.Input) bool {
	command, ok := input.(gameio.Command)
	return ok && r.strikes[command.Link] >= maxStrikes
}

// step is Game.Step, with a panic as an error.
func (l *Runner) step(a arrival) (result gameio.Result, err error) {
	game := l.game // once the step has begun, the watchdog may hand l to another goroutine
	defer l.watchdog.end(l.watchdog.begin(a))
	defer l.catch(&err)
	return game.Step(a.input), nil
}

// catch, when deferred, logs a panic and turns it into an error.
func (l *Runner) catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
		l.cfg.Log.Error("the game panicked", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
	}
}

// failed follows a step that panicked or was abandoned. Its result never left the game, so none of it is saved.
func (l *Runner) failed(a arrival, err error) {
	l.release(&l.gate.ready)
	a.waiter.finish(err)
	input := a.input
	// Only a verb is logged: its arguments may be a password.
	during := fmt.Sprintf("%T", input)
	if command, ok := input.(gameio.Command); ok && len(command.Line.Commands) > 0 {
		during += " " + command.Line.Commands[0].Verb
	}
	l.broke(fmt.Errorf("%s: %w", during, err))

	id := linkOf(input)
	switch input.(type) {
	case gameio.Command, gameio.ClientChanged:
		if l.recovery.strikes[id]++; l.recovery.strikes[id] >= maxStrikes {
			l.hangUp(id)
		}
	case gameio.Create, gameio.Join, gameio.Rejoin, gameio.Dropped:
		l.hangUp(id)
	}
}

// broke pauses play until the game has been rebuilt.
func (l *Runner) broke(why error) {
	r, now := &l.recovery, time.Now()
	if r.broken {
		return
	}
	if now.Sub(r.rebuildAt) > calm {
		r.faults, r.strikes = 0, map[link.ID]int{}
	}
	var rest time.Duration
	if r.faults >= freeFaults {
		rest = min(time.Second<<min(r.faults-freeFaults, 8), longestRest)
		l.announce(fmt.Sprintf("The game keeps going wrong, and is paused for %v.", rest))
	}
	r.faults++
	if !r.reseating {
		r.seats = slices.Clone(l.game.Seats())
	}
	r.broken, r.reseating, r.rebuildAt = true, false, now.Add(rest)
	l.metrics.faults.Inc()
	l.cfg.Log.Error("rebuilding the world from the database", "error", why, "after", rest)
}

// hangUp closes a link, and leaves it out of the rebuilt game.
func (l *Runner) hangUp(id link.ID) {
	l.recovery.seats = slices.DeleteFunc(l.recovery.seats, func(seat gameio.Rejoin) bool { return seat.Link == id })
	l.cfg.Send([]link.Output{{Link: id, Text: warning("Something went wrong in the game. Please connect again."), Reply: true, Close: true}})
}

// reviewRecovery rebuilds a broken game once its sound steps are saved. It returns when to look again.
func (l *Runner) reviewRecovery(now time.Time) time.Time {
	for r := &l.recovery; r.broken && l.gate.empty() && l.fatal == nil; now = time.Now() {
		if now.Before(r.rebuildAt) {
			return r.rebuildAt
		}
		l.rebuild()
	}
	return time.Time{}
}

func (l *Runner) rebuild() {
	game, err := l.newGame()
	if err != nil {
		l.fatal = fmt.Errorf("cannot rebuild the world after a fault: %w", err)
		return
	}
	r := &l.recovery
	l.game, r.broken, r.reseating = game, false, true
	notice := warning("Something went wrong, so the world has been set back to its last save.")
	for _, seat := range r.seats {
		l.admit(gameio.Result{Outputs: []link.Output{{Link: seat.Link, Text: notice}}}, arrival{})
		l.play(arrival{input: seat})
		if r.broken {
			return
		}
	}
	r.reseating = false
}

func (l *Runner) newGame() (game Game, err error) {
	defer l.catch(&err)
	return l.cfg.Rebuild(l.Content())
}
