package backup

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"cragwood/internal/server/config"
)

// notesPath is where restores wait to be logged. No server is running during one.
func notesPath(game config.Folder) string {
	return filepath.Join(filepath.Dir(game.Database()), "restores.jsonl")
}

func (r *Restored) leaveNote(game config.Folder) error {
	file, err := os.OpenFile(notesPath(game), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		giveLike(filepath.Dir(file.Name()), os.Lchown, file.Name())
		err = errors.Join(json.NewEncoder(file).Encode(r), file.Close())
	}
	if err != nil {
		return fmt.Errorf("the restore is done, but will not be in the server's log: %w", err)
	}
	return nil
}

// TakeNotes calls report for each restore since it was last called, oldest first.
func TakeNotes(game config.Folder, report func(Restored) error) error {
	file, err := os.Open(notesPath(game))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	for notes := json.NewDecoder(file); err == nil && notes.More(); {
		var r Restored
		if err = notes.Decode(&r); err == nil {
			err = report(r)
		}
	}
	return errors.Join(err, os.Remove(file.Name()))
}
