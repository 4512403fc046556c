package server

import (
	"context"
	"os/signal"
	"syscall"

	"cragwood/internal/model/gameio"
)

// catchSignals takes those that would otherwise end the game unsaved. The caller of Run has the ones that stop it.
func (s *server) catchSignals() {
	signal.Notify(s.signals, syscall.SIGHUP, syscall.SIGUSR2)
	// The game outlives whoever was reading its output.
	signal.Ignore(syscall.SIGPIPE, syscall.SIGUSR1)
}

// ignoreSignals comes before an exec. They would be fatal until the next program caught them.
func ignoreSignals() { signal.Ignore(syscall.SIGHUP, syscall.SIGUSR2) }

func (s *server) obeySignals(ctx context.Context) {
	for {
		select {
		case received := <-s.signals:
			if received == syscall.SIGHUP {
				s.log.Info("reading the areas and rules again, for SIGHUP")
				s.start(ctx, gameio.Reload{By: admins})
			} else {
				s.start(ctx, gameio.Copyover{By: admins})
			}
		case <-ctx.Done():
			return
		}
	}
}
