package control

import (
	"path/filepath"
	"time"

	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// Folder is where the socket of the game that has a database is.
func Folder(database string) string { return filepath.Join(filepath.Dir(database), "control") }

// Request is one change that the shell asks for: an Erase, a Prune, or else the ShellChange.
type Request struct {
	// ShellChange is embedded so that its JSON is what an earlier release sends, and understands.
	gameio.ShellChange
	Erase *gameio.Erase `json:",omitempty"`
	Prune *gameio.Prune `json:",omitempty"`
	// Redact goes with an Erase.
	Redact *record.Redact `json:",omitempty"`
	// Audit is a line for the audit log, if it is not empty.
	Audit string `json:",omitempty"`
}

// Writes are the rows that go in the same transaction as an Erase or a Prune.
func (r Request) Writes() (writes []record.Write) {
	if r.Redact != nil {
		writes = append(writes, *r.Redact)
	}
	if r.Audit != "" {
		writes = append(writes, record.Audit{At: time.Now(), By: "(shell)", Command: r.Audit})
	}
	return writes
}
