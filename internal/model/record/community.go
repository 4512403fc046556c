package record

import (
	"time"

	"cragwood/internal/model/def"
)

// LetterID numbers letters of every kind. It is never reused.
type LetterID int64

// LetterKind says where a letter was sent.
type LetterKind string

// The kinds of letter. The last three are reports to the staff.
const (
	Mail   LetterKind = "mail"
	Notice LetterKind = "notice"
	Bug    LetterKind = "bug"
	Typo   LetterKind = "typo"
	Idea   LetterKind = "idea"
)

// Letter is something that a player wrote for others to read later.
type Letter struct {
	ID   LetterID
	Kind LetterKind
	From string
	// Author is who From was; To is the receiver of mail.
	Author, To CharacterID
	// Room is where it was written.
	Room def.RoomID
	Sent time.Time
	Text string
	Read bool
}

// DeleteLetter removes a letter.
type DeleteLetter struct{ ID LetterID }

// Ban keeps someone out.
type Ban struct {
	// Target is the key: a lower-case name, or a range in CIDR form. One address is a range of one.
	Target string
	Reason string
	By     string
	// Rank is the role that By had then. It is def.Player where that was not recorded.
	Rank def.Role
	// Until is zero for a ban that never ends.
	Since, Until time.Time
}

// DeleteBan lifts a ban.
type DeleteBan struct{ Target string }

// Audit is one wizard command. Rows are only ever added.
type Audit struct {
	At      time.Time
	By      string
	Room    def.RoomID
	Command string
}

func (Letter) isWrite()       {}
func (DeleteLetter) isWrite() {}
func (Ban) isWrite()          {}
func (DeleteBan) isWrite()    {}
func (Audit) isWrite()        {}
