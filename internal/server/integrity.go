package server

import (
	"context"
	"time"
)

// checkDelay keeps the check of the database clear of the logins that follow a start.
const checkDelay = time.Minute

// checkDatabase reads every page once in each run, beside the game, since that takes too long for a start.
func (s *server) checkDatabase(ctx context.Context) {
	for {
		select {
		case <-time.After(checkDelay):
		case <-ctx.Done():
			return
		}
		damaged, err := s.store.Check(ctx)
		switch {
		case damaged:
			s.damage.Store(&err)
			s.runJob(admins, "check of the database", func() error { return err })
			return
		case err == nil:
			s.log.Debug("every page of the database is sound")
			return
		case ctx.Err() == nil:
			s.log.Warn("cannot check the database just now", "error", err)
		}
	}
}
