package runner

import (
	"errors"
	"time"

	"cragwood/internal/model/gameio"
)

// settleTime is how long the last writes are waited for.
const settleTime = 10 * time.Second

// ErrUnsaved means that the last writes were given up on. A commit may still be under way.
var ErrUnsaved = errors.New("the last changes could not be saved; no player was told of them")

// settle has the game hand over all that is unsaved, and waits until that is committed.
func (l *Runner) settle() error {
	if !l.recovery.broken {
		l.play(arrival{input: gameio.Stop{}})
	}
	deadline := time.After(settleTime)
	for l.fatal == nil && !l.gate.empty() {
		l.gate.open.urgent = len(l.gate.open.writes) > 0
		l.review()
		select {
		case err := <-l.writer.done:
			l.committed(err)
		case <-l.alarm.C:
			l.alarm.rang()
		case <-deadline:
			return ErrUnsaved
		}
	}
	return l.fatal
}

// Frozen is a game that stands still, with everything saved and told.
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
func (l *Runner) Freeze(use func(Frozen) error) error {
	f := freeze{use: use, done: make(chan error, 1)}
	select {
	case l.freezes <- f:
		return <-f.done
	case <-l.stopped:
		return errStopped
	}
}

func (l *Runner) freeze(f freeze) {
	l.freezing = f.done
	snapshot, err := l.snapshot()
	if err == nil {
		err = f.use(Frozen{Snapshot: snapshot, Seats: l.game.Seats()})
	}
	l.endFreeze(err)
}

// endFreeze answers the call to Freeze, if there is one.
func (l *Runner) endFreeze(err error) {
	if l.freezing != nil {
		l.freezing <- err
		l.freezing = nil
	}
}

func (l *Runner) snapshot() (snapshot []byte, err error) {
	if l.stalled.Load() {
		return nil, errStalled
	}
	// A copyover may be the cure for a game that keeps breaking, so it cuts the rest short.
	if l.recovery.broken {
		l.recovery.rebuildAt = time.Now()
		l.review()
	}
	for range len(l.inbox) {
		l.backlog = append(l.backlog, <-l.inbox)
	}
	for len(l.backlog) > 0 && !l.paused() {
		l.playOldest()
	}
	if err := l.settle(); err != nil {
		return nil, err
	}
	if l.recovery.broken {
		return nil, errors.New("the game is being rebuilt after a fault")
	}
	defer l.catch(&err)
	return l.game.Snapshot()
}
