package gameio

import (
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// ShellChange changes a character for `mud password` or `mud grant`. Nil and empty
// fields are left alone. The caller has checked that the character exists.
type ShellChange struct {
	Name         string
	PasswordHash string
	Role         *def.Role
}

func (ShellChange) isInput() {}

// Erase deletes a character, unless Character is 0 or one of the staff, and redacts all that is in memory.
type Erase struct {
	Character record.CharacterID
	Redaction record.Redaction
	// Talk also forgets what was lately said or seen of them, which a report could put back. It
	// must be a later step than the deletion, whose own lines have yet to be sent.
	Talk bool
}

// Prune deletes those of some characters who are idle and not in memory.
type Prune struct {
	Characters []record.CharacterID
	IdleSince  time.Time
}

func (Erase) isInput() {}
func (Prune) isInput() {}
