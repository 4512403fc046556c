package server

import (
	"context"
	"errors"
	"fmt"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/internal/server/config"
	"cragwood/internal/server/control"
	"cragwood/persistence"
)

// ChangeCharacter changes a character for `mud password` or `mud grant`: through the game if it is running, and in the database if not.
func ChangeCharacter(ctx context.Context, folder config.Folder, change gameio.ShellChange) error {
	store, err := persistence.OpenWith(folder.Database(), persistence.Options{Existing: true})
	if errors.Is(err, persistence.ErrInUse) {
		return control.Send(ctx, control.Folder(folder.Database()), control.Request{ShellChange: change})
	} else if err != nil {
		return err
	}
	return errors.Join(changeInDatabase(store, change), store.Close())
}

func changeInDatabase(store *persistence.Store, change gameio.ShellChange) error {
	character, profile, err := findCharacter(store, change.Name)
	if err != nil {
		return err
	}
	if change.PasswordHash != "" {
		record.ChangePassword(&character, &profile, change.PasswordHash)
	}
	if change.Role != nil {
		character.Role = *change.Role
		profile.Standing.Limit(character.Role)
	}
	return store.Commit([]record.Write{character, profile, auditOf(change, character)})
}

// serveShell carries out one request from the control socket.
func (s *server) serveShell(ctx context.Context, request control.Request) error {
	var input gameio.Input
	switch {
	case request.Erase != nil:
		input = *request.Erase
	case request.Prune != nil:
		input = *request.Prune
	default:
		return s.changeInRunningGame(ctx, request.ShellChange)
	}
	if err := s.health(); err != nil {
		return err
	}
	return s.game.Apply(ctx, input, request.Writes()...)
}

func (s *server) changeInRunningGame(ctx context.Context, change gameio.ShellChange) error {
	character, _, err := findCharacter(s.store, change.Name)
	if err != nil {
		return err
	}
	// The database is written first. If the disk is full that simply fails, whereas the game would retry the write for ever.
	if err := s.writeWhileFrozen(ctx, func() error { return changeInDatabase(s.store, change) }); err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	s.log.Info("amended from the shell", "command", auditOf(change, character).Command)
	return s.game.Apply(context.WithoutCancel(ctx), change)
}

func findCharacter(store *persistence.Store, name string) (record.Character, record.Profile, error) {
	character, profile, err := store.Character(name)
	if err == nil && character.ID == 0 {
		err = fmt.Errorf("there is no character called %q; check the name, and the folder that --dir names", name)
	}
	return character, profile, err
}

func auditOf(change gameio.ShellChange, character record.Character) record.Audit {
	command := "password " + character.Name
	if change.Role != nil {
		command = fmt.Sprintf("grant %s %s", character.Name, change.Role)
	}
	return record.Audit{At: time.Now(), By: "(shell)", Command: command}
}
