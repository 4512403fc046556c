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
	"cragwood/internal/server/runner"
	"cragwood/persistence"
)

// What one release says to the next in a rehearsal, and hears back. They never change.
const (
	rehearsalFlag   = "--rehearse"
	rehearsalPassed = "ready to take over"
)

const rehearsalTime = 2 * time.Minute

func (s *server) rehearsalFolder() string {
	return filepath.Join(filepath.Dir(s.Settings.Database()), "rehearsal")
}

// rehearse has the new program take over a copy of the game, while the real one plays on.
func (s *server) rehearse(ctx context.Context, files []byte) error {
	folder := s.rehearsalFolder()
	if err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o700)); err != nil {
		return fmt.Errorf("there is nowhere to try the new one: %w", err)
	}
	defer os.RemoveAll(folder)
	database := filepath.Join(folder, "mud.db")
	var handed bytes.Buffer
	err := s.game.Freeze(func(frozen runner.Frozen) error {
		return errors.Join(json.NewEncoder(&handed).Encode(s.describe(frozen, files)), persistence.Backup(s.Settings.Database(), database))
	})
	if err != nil {
		return fmt.Errorf("it could not be copied: %w", err)
	}

	trying, cancel := context.WithTimeout(ctx, rehearsalTime)
	defer cancel()
	var complaint strings.Builder
	trial := exec.CommandContext(trying, s.program, slices.Concat(os.Args[1:], []string{rehearsalFlag, database})...)
	trial.Stdin, trial.Stderr, trial.WaitDelay = &handed, &complaint, time.Second
	said, err := trial.Output()
	switch {
	case trying.Err() != nil:
		return fmt.Errorf("%s did not start in time: %w", s.program, trying.Err())
	case err != nil:
		return fmt.Errorf("%s would not start: %w\n%.4000s", s.program, err, strings.TrimSpace(complaint.String()))
	case strings.TrimSpace(string(said)) != rehearsalPassed:
		return fmt.Errorf("%s is not a Cragwood server", s.program)
	default:
		return nil
	}
}

// Rehearse does all that taking over from a running game would, but to a copy
// of its database, and with no players.
func Rehearse(options Options, database string) error {
	// Only what would stop the start is worth reporting.
	options.Err = io.Discard
	s, h := newServer(options), options.Handover
	if err := s.tryDoors(h); err != nil {
		return err
	}
	if s.Settings.Watch {
		watcher, err := newWatcher(s.Settings.Dir)
		if err != nil {
			return err
		}
		watcher.Close()
	}
	world, err := s.loadWorld()
	if err != nil {
		return err
	}
	if s.store, err = persistence.Open(database); err != nil {
		return err
	}
	defer s.store.Close()
	b, err := s.beginning(world)
	if err != nil {
		return err
	}
	b.Snapshot = h.Snapshot
	game, err := s.NewGame(b)
	if err != nil {
		return fmt.Errorf("cannot resume the running game: %w", err)
	}
	if err := s.store.Commit(game.Step(gameio.Tick{Wall: time.Now()}).Writes); err != nil {
		return err
	}
	_, err = fmt.Fprintln(s.Out, rehearsalPassed)
	return err
}

// tryDoors prepares every door, and listens for a moment at those that are new.
func (s *server) tryDoors(h *Handover) error {
	for _, d := range s.doors() {
		if _, err := d.prepare(); err != nil {
			return fmt.Errorf("cannot serve %s: %w", d.name, err)
		}
		if _, kept := h.Listeners[d.name]; !kept {
			listener, err := d.listen()
			if err != nil {
				return err
			}
			defer listener.Close()
		}
	}
	return nil
}
