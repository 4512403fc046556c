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
func (r *Runner) Submit(input gameio.Input) {
	a := queuedInput{input: input, at: time.Now()}
	// Trying the inbox alone first keeps connections from contending for the stopped channel.
	select {
	case r.inbox <- a:
		return
	default:
	}
	select {
	case r.inbox <- a:
	case <-r.stopped:
	}
}

// waiter is the caller's side of Apply.
type waiter struct {
	writes []record.Write
	done   chan error
}

func (w *waiter) finish(err error) {
	if w != nil {
		w.done <- err
	}
}

// Apply plays an input, and returns once its writes are committed. Any writes
// that are given go into the same transaction.
func (r *Runner) Apply(ctx context.Context, input gameio.Input, with ...record.Write) error {
	a := queuedInput{input: input, waiter: &waiter{writes: with, done: make(chan error, 1)}}
	for inbox := r.inbox; ; inbox = nil {
		select {
		case inbox <- a:
		case err := <-a.waiter.done:
			return err
		case <-r.stopped:
			return errStopped
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Content returns the definitions that the game is playing with.
func (r *Runner) Content() *def.Content { return r.content.Load() }

// Players is how many are in the game.
func (r *Runner) Players() int { return int(r.players.Load()) }

// Health returns nil while the game is ticking and saving.
func (r *Runner) Health() error {
	switch {
	case r.stalled.Load():
		return errStalled
	case time.Since(*r.lastTick.Load()) > 5*time.Second+r.cfg.Tick:
		return errors.New("the game is not ticking")
	default:
		return nil
	}
}
