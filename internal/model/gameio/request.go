package gameio

import (
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// Request is slow work that the game wants done. How it went comes back as an
// Input: a Notice to By, unless the request names another.
type Request interface{ isRequest() }

// Reload reads the areas and rules again. Success comes back as Reloaded.
type Reload struct{ By record.CharacterID }

// HashPassword hashes New. If Current is set, Old must match that hash first.
// Success comes back as PasswordHashed.
type HashPassword struct {
	By, For           record.CharacterID
	Asker             Asker
	Current, Old, New string
}

// Asker is the link and password hash that By had when asking. PasswordHashed repeats it, so the game can refuse if the password has changed since.
type Asker struct {
	Link         link.ID
	PasswordHash string
}

// Backup copies the database now.
type Backup struct{ By record.CharacterID }

// Copyover starts the binary afresh in this process, keeping the links.
type Copyover struct{ By record.CharacterID }

// Shutdown saves and exits.
type Shutdown struct{}

// SearchAudit shows the latest audit rows that hold all of Words.
type SearchAudit struct {
	By    record.CharacterID
	Words []string
}

// Trace shows an item's history.
type Trace struct {
	By     record.CharacterID
	Serial record.Serial
}

// SetBans replaces the list that connections are checked against. It has no answer.
type SetBans struct{ Bans []record.Ban }

// Fault is a mistake in the code, for the log. It has no answer.
type Fault struct{ Cause string }

func (Fault) isRequest()        {}
func (Reload) isRequest()       {}
func (HashPassword) isRequest() {}
func (Backup) isRequest()       {}
func (Copyover) isRequest()     {}
func (Shutdown) isRequest()     {}
func (SearchAudit) isRequest()  {}
func (Trace) isRequest()        {}
func (SetBans) isRequest()      {}
