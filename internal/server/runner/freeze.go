package runner

import (
	"errors"
	"time"

	"cragwood/internal/model/gameio"
)

// saveAllTimeout is how long the last writes are waited for.
const saveAllTimeout = 10 * time.Second

// ErrUnsaved means that the last writes were given up on. A commit may still be under way.
var ErrUnsaved = errors.New("the last changes could not be saved; no player was told of them")

// saveAll asks the game for all its unsaved state, and waits until that is committed.
func (r *Runner) saveAll() error {
	if !r.recovery.broken {
		r.play(queuedInput{input: gameio.Stop{}})
	}
	deadline := time.After(saveAllTimeout)
	for r.fatal == nil && !r.batches.empty() {
		r.batches.open.urgent = len(r.batches.open.writes) > 0
		r.runDue()
		select {
		case err := <-r.writer.done:
			r.committed(err)
		case <-r.alarm.C:
			r.alarm.rang()
		case <-deadline:
			return ErrUnsaved
		}
	}
	return r.fatal
}

// Frozen describes a stopped game whose writes are all committed and whose output has all been sent.
type Frozen struct {
	Snapshot []byte
	Seats    []gameio.Rejoin
}

// freeze is a call to Freeze.
type freeze struct {
	use  func(Frozen) error
	done chan error
}

// Freeze plays what has been submitted, stops the game, and calls use on its
// goroutine. If use returns, play carries on.
func (r *Runner) Freeze(use func(Frozen) error) error {
	f := freeze{use: use, done: make(chan error, 1)}
	select {
	case r.freezes <- f:
		return <-f.done
	case <-r.stopped:
		return errStopped
	}
}

func (r *Runner) freeze(f freeze) {
	r.freezing = f.done
	snapshot, err := r.snapshot()
	if err == nil {
		err = f.use(Frozen{Snapshot: snapshot, Seats: r.game.Seats()})
	}
	r.endFreeze(err)
}

// endFreeze answers the call to Freeze, if there is one.
func (r *Runner) endFreeze(err error) {
	if r.freezing != nil {
		r.freezing <- err
		r.freezing = nil
	}
}

func (r *Runner) snapshot() (snapshot []byte, err error) {
	if r.stalled.Load() {
		return nil, errStalled
	}
	// A copyover may be the cure for a game that keeps breaking, so it does not wait out the rebuild delay.
	if r.recovery.broken {
		r.recovery.rebuildAt = time.Now()
		r.runDue()
	}
	for range len(r.inbox) {
		r.backlog = append(r.backlog, <-r.inbox)
	}
	for len(r.backlog) > 0 && !r.paused() {
		r.playOldest()
	}
	if err := r.saveAll(); err != nil {
		return nil, err
	}
	if r.recovery.broken {
		return nil, errors.New("the game is being rebuilt after a fault")
	}
	defer r.recoverPanic(&err)
	return r.game.Snapshot()
}
