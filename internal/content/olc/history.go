package olc

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cragwood/internal/content"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

const maxUndo = 50

// command is a building command that was carried out, kept for undo.
type command struct {
	Summary string  `json:"summary"`
	Patches []patch `json:"patches,omitempty"`
	// Reverse undoes a rename. To put the files back would strand what has been saved under the new id.
	Reverse *gameio.Rename `json:"reverse,omitempty"`
}

// history is what one builder can undo, oldest first. It is a file, so that it outlasts the server.
type history struct {
	path     string
	commands []command
}

func readHistory(source content.Source, by record.CharacterID) (history, error) {
	h := history{path: filepath.Join(source.Path, "data", "undo", fmt.Sprint(by, ".json"))}
	data, err := os.ReadFile(h.path)
	if errors.Is(err, fs.ErrNotExist) {
		return h, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &h.commands)
	}
	if err != nil {
		return h, fmt.Errorf("your list of changes to undo cannot be read. Have the operator remove %s: %w", h.path, err)
	}
	return h, nil
}

func (h history) last() (command, error) {
	if len(h.commands) == 0 {
		return command{}, errNothingToUndo
	}
	return h.commands[len(h.commands)-1], nil
}

func (h history) push(c command) error {
	return h.save(append(h.commands[max(0, len(h.commands)+1-maxUndo):], c))
}

func (h history) pop() error { return h.save(h.commands[:len(h.commands)-1]) }

func (h history) save(commands []command) error {
	data, err := json.Marshal(commands)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(h.path), 0o700); err != nil {
		return err
	}
	spare, err := writeBeside(h.path, data, 0o600)
	if err != nil {
		return err
	}
	return os.Rename(spare, h.path)
}

// review carries out an order that is about the history alone.
func (h history) review(order gameio.Review) (string, error) {
	last, err := h.last()
	switch {
	case err != nil:
		return "", err
	case order.Forget:
		return "This stays, and can no longer be undone: " + last.Summary, h.pop()
	}
	list := []string{"Undo takes these back, from the top:"}
	for _, c := range slices.Backward(h.commands) {
		list = append(list, "  "+c.Summary)
	}
	return strings.Join(list, "\n"), nil
}
