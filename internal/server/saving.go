package server

import (
	"context"
	"fmt"
	"time"

	"cragwood/internal/model/record"
	"cragwood/internal/server/runner"
)

// healthPoll is how often a change from the shell looks to see whether the game can still save.
const healthPoll = 20 * time.Millisecond

// commit calls Store.Commit, records the result for health, and logs what the staff have done.
func (s *server) commit(writes []record.Write) error {
	err := s.store.Commit(writes)
	s.lastCommit.Store(&err)
	if err != nil {
		return err
	}
	for _, write := range writes {
		// An audit row never holds a password.
		if row, ok := write.(record.Audit); ok {
			s.log.Info("staff action", "by", row.By, "room", row.Room, "command", row.Command)
		}
	}
	return nil
}

// health is Runner.Health, with the last commit's error added.
func (s *server) health() error {
	err := s.game.Health()
	if cause := s.lastCommit.Load(); err != nil && cause != nil && *cause != nil {
		return fmt.Errorf("%w: %w", err, *cause)
	}
	return err
}

// writeWhileFrozen holds the game still, with everything saved, while write uses the
// store. The game tries its own writes until they succeed, but after an error
// from this, write has either failed or will never be called.
func (s *server) writeWhileFrozen(ctx context.Context, write func() error) error {
	if err := s.health(); err != nil {
		return err
	}
	// There is one token in turn. If the game goroutine takes it, write runs; if this goroutine does, write never will.
	turn, done := make(chan struct{}, 1), make(chan error, 1)
	turn <- struct{}{}
	s.background.Go(func() {
		done <- s.game.Freeze(func(runner.Frozen) error {
			select {
			case <-turn:
			default:
				return context.Canceled
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			return write()
		})
	})
	var why error
	for why == nil {
		select {
		case err := <-done:
			return err
		case <-ctx.Done():
			why = context.Cause(ctx)
		case <-time.After(healthPoll):
			why = s.health()
		}
	}
	select {
	case <-turn:
		return why
	default:
		return <-done
	}
}
