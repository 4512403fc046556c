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
	use func(Frozen) error
	// drain has the lines that wait for the database finished first.
	drain bool
	done  chan error
}

// Freeze plays what has been submitted, stops the game, and calls use on its
// goroutine. If use returns, play carries on.
func (r *Runner) Freeze(use func(Frozen) error) error { return r.awaitFreeze(freeze{use: use}) }

// FreezeDrained is Freeze for a program that may not carry on. It first finishes the
// lines that wait for the database, so the caller must have stopped new ones from coming.
func (r *Runner) FreezeDrained(use func(Frozen) error) error {
	return r.awaitFreeze(freeze{use: use, drain: true})
}

func (r *Runner) awaitFreeze(f freeze) error {
	f.done = make(chan error, 1)
	select {
	case r.freezes <- f:
		return <-f.done
	case <-r.stopped:
		return errStopped
	}
}

func (r *Runner) freeze(f freeze) {
	r.freezing = f.done
	snapshot, err := r.snapshot(f.drain)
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

func (r *Runner) snapshot(drain bool) (snapshot []byte, err error) {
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
	if err := r.playBacklog(drain); err != nil {
		return nil, err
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

// playBacklog plays all that has been submitted. With drain, it waits for the answers to reads too, and empties the slow lane.
func (r *Runner) playBacklog(drain bool) error {
	deadline, cutAt := time.After(saveAllTimeout), time.Now().Add(slowLaneDrain)
	for {
		for len(r.backlog) > 0 && !r.paused() {
			r.playOldest()
		}
		if drain && len(r.rations.lane) > 0 && !r.paused() {
			if time.Now().After(cutAt) {
				r.cutLines(r.rations.lane[0])
			}
			r.playSlowLane()
			continue
		}
		if !drain || len(r.reads.open) == 0 || r.paused() {
			return nil
		}
		r.runDue()
		select {
		case a := <-r.answers:
			r.play(a)
		case err := <-r.writer.done:
			r.committed(err)
		case <-r.alarm.C:
			r.alarm.rang()
		case <-deadline:
			return errors.New("players' commands are still waiting for the database")
		}
	}
}
