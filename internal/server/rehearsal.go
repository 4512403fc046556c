package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/server/runner"
	"cragwood/persistence"
)

// A rehearsal is a dry run of a copyover. The old program runs the new one with
// this flag and expects this line back, so neither may ever change.
const (
	rehearsalFlag   = "--rehearse"
	rehearsalPassed = "ready to take over"
)

const rehearsalTimeout = 2 * time.Minute

func (s *server) rehearsalFolder() string {
	return filepath.Join(filepath.Dir(s.Settings.Database()), "rehearsal")
}

// rehearse has the new program take over an excerpt of the game, while the real one plays on.
func (s *server) rehearse(ctx context.Context, files []byte) error {
	folder := s.rehearsalFolder()
	if err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o700)); err != nil {
		return fmt.Errorf("there is nowhere to try the new one: %w", err)
	}
	defer os.RemoveAll(folder)
	database := filepath.Join(folder, "mud.db")
	handed, err := s.excerpt(ctx, files, database)
	if err != nil {
		return fmt.Errorf("it could not be copied: %w", err)
	}

	trying, cancel := context.WithTimeout(ctx, rehearsalTimeout)
	defer cancel()
	var stderr strings.Builder
	trial := exec.CommandContext(trying, s.program, slices.Concat(os.Args[1:], []string{rehearsalFlag, database})...)
	trial.Stdin, trial.Stderr, trial.WaitDelay = bytes.NewReader(handed), &stderr, time.Second
	said, err := trial.Output()
	switch {
	case trying.Err() != nil:
		return fmt.Errorf("%s did not start in time: %w", s.program, trying.Err())
	case err != nil:
		return fmt.Errorf("%s would not start: %w\n%.4000s", s.program, err, strings.TrimSpace(stderr.String()))
	case strings.TrimSpace(string(said)) != rehearsalPassed:
		return fmt.Errorf("%s is not a Cragwood server", s.program)
	default:
		return nil
	}
}

// excerpt writes a database of what a start would load, and returns the handover that goes with it.
// The game is held only for its snapshot.
func (s *server) excerpt(ctx context.Context, files []byte, database string) (handed []byte, err error) {
	ctx, release := context.WithCancel(ctx)
	defer release()
	var (
		h     *Handover
		write func(string, []record.CharacterID) error
	)
	err = s.game.Freeze(func(frozen runner.Frozen) (err error) {
		h = s.newHandover(frozen, files)
		write, err = s.store.Excerpt(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := write(database, s.residents(h)); err != nil {
		return nil, err
	}
	return json.Marshal(h)
}

// Rehearse does all that taking over from a running game would, but to a copy
// of its database, and with no players.
func Rehearse(options Options, database string) error {
	// Only what would stop the start is worth reporting.
	options.Err = io.Discard
	s, h := newServer(options), options.Handover
	if err := s.tryServices(h); err != nil {
		return err
	}
	if s.Settings.Watch {
		watcher, err := newWatcher(s.Settings.Dir)
		if err != nil {
			return err
		}
		watcher.Close()
	}
	world, err := s.loadContent()
	if err != nil {
		return err
	}
	if s.store, err = persistence.OpenWith(database, persistence.Options{Scratch: true}); err != nil {
		return err
	}
	defer s.store.Close()
	cfg, err := s.gameConfig(world, s.residents(h))
	if err != nil {
		return err
	}
	cfg.Snapshot = h.Snapshot
	game, err := s.NewGame(cfg)
	if err != nil {
		return fmt.Errorf("cannot resume the running game: %w", err)
	}
	if err := s.store.Commit(game.Step(gameio.Tick{Wall: time.Now()}).Writes); err != nil {
		return err
	}
	_, err = fmt.Fprintln(s.Out, rehearsalPassed)
	return err
}

// tryServices prepares every service, and checks that it can listen for those that are new.
func (s *server) tryServices(h *Handover) error {
	for _, svc := range s.services() {
		if _, err := svc.prepare(); err != nil {
			return fmt.Errorf("cannot serve %s: %w", svc.name, err)
		}
		if _, kept := h.Listeners[svc.name]; !kept {
			listener, err := svc.listen()
			if err != nil {
				return err
			}
			defer listener.Close()
		}
	}
	return nil
}
