package runner

import (
	"context"
	"errors"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

var errStopped = errors.New("the game has stopped")

// Submit queues an input. It blocks while the game is behind, and does nothing once the game has stopped.
func (l *Runner) Submit(input gameio.Input) {
	a := arrival{input: input, at: time.Now()}
	// The usual case spares every connection a wait on one shared channel.
	select {
	case l.inbox <- a:
		return
	default:
	}
	select {
	case l.inbox <- a:
	case <-l.stopped:
	}
}

// waiter is the caller's side of Apply.
type waiter struct {
	writes []record.Write
	done   chan error
}

func (e *waiter) finish(err error) {
	if e != nil {
		e.done <- err
	}
}

// Apply plays an input, and returns once its writes are committed. Any writes
// that are given go into the same transaction.
func (l *Runner) Apply(ctx context.Context, input gameio.Input, with ...record.Write) error {
	a := arrival{input: input, waiter: &waiter{writes: with, done: make(chan error, 1)}}
	for inbox := l.inbox; ; inbox = nil {
		select {
		case inbox <- a:
		case err := <-a.waiter.done:
			return err
		case <-l.stopped:
			return errStopped
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Content returns the definitions that the game is playing with.
func (l *Runner) Content() *def.Content { return l.content.Load() }

// Players is how many are in the game.
func (l *Runner) Players() int { return int(l.players.Load()) }

// Health returns nil while the game is ticking and saving.
func (l *Runner) Health() error {
	switch {
	case l.stalled.Load():
		return errStalled
	case time.Since(*l.lastTick.Load()) > 5*time.Second+l.cfg.Tick:
		return errors.New("the game is not ticking")
	default:
		return nil
	}
}
