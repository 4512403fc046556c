package server

import (
	"context"
	"os/signal"
	"syscall"

	"cragwood/internal/model/gameio"
)

// catchSignals catches the signals that would otherwise kill the process unsaved. The caller of Run handles SIGINT and SIGTERM.
func (s *server) catchSignals() {
	signal.Notify(s.signals, syscall.SIGHUP, syscall.SIGUSR2)
	// The game outlives whoever was reading its output.
	signal.Ignore(syscall.SIGPIPE, syscall.SIGUSR1)
}

// ignoreSignals is called before an exec, since these would kill the next program until it has caught them.
func ignoreSignals() { signal.Ignore(syscall.SIGHUP, syscall.SIGUSR2) }

func (s *server) handleSignals(ctx context.Context) {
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
