// Package privacy exports, erases and prunes characters for the shell, whether or not the game is running.
//
// All that is slow, which is searching the database and wiping its file, is done in the shell's own
// process. A running game is sent only small changes, one at a time, so play goes on between them.
package privacy

import (
	"context"
	"errors"
	"fmt"
	"time"

	"cragwood/internal/model/record"
	"cragwood/internal/server/control"
	"cragwood/persistence"
)

// Export is all that a game holds about a character.
type Export struct {
	Name     string    `json:"name"`
	Exported time.Time `json:"exported"`
	// Tables has their rows, by table and then by column.
	Tables map[string][]map[string]any `json:"tables"`
}

// ExportOf reads a character's data from the database at path.
func ExportOf(path, name string) (Export, error) {
	return reading(path, func(db *persistence.Reader) (Export, error) {
		character, _, err := db.Character(name)
		if err != nil {
			return Export{}, err
		}
		if character.ID == 0 {
			return Export{}, fmt.Errorf("there is no character called %q; check the name, and the folder that --dir names", name)
		}
		tables, err := db.Export(character)
		return Export{Name: character.Name, Exported: time.Now().UTC().Truncate(time.Second), Tables: tables}, err
	})
}

func reading[T any](path string, read func(*persistence.Reader) (T, error)) (result T, err error) {
	db, err := persistence.OpenReader(path)
	if err != nil {
		return result, err
	}
	result, err = read(db)
	return result, errors.Join(err, db.Close())
}

// sender has one change made, and returns once it is saved.
type sender func(context.Context, control.Request) error

// changing gives change a sender that reaches the game if it is running, and the database if not.
func changing(path string, change func(sender) error) error {
	store, err := persistence.OpenWith(path, persistence.Options{Existing: true})
	if errors.Is(err, persistence.ErrInUse) {
		return change(func(ctx context.Context, request control.Request) error {
			began := time.Now()
			err := control.Send(ctx, control.Folder(path), request)
			// The players get at least as much of the game's time as this has had.
			time.Sleep(min(time.Since(began), time.Second))
			return err
		})
	} else if err != nil {
		return err
	}
	game := &stoppedGame{store: store}
	return errors.Join(change(game.send), store.Close())
}

// startsWith is the characters whom a game keeps in memory from its start. They are not pruned.
func startsWith(start record.Saved) map[record.CharacterID]bool {
	ids := map[record.CharacterID]bool{}
	for _, c := range start.Characters {
		ids[c.ID] = true
	}
	return ids
}
