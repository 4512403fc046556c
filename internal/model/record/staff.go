package record

import (
	"time"

	"cragwood/internal/model/def"
)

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

// Audit is one wizard command.
type Audit struct {
	At      time.Time
	By      string
	Room    def.RoomID
	Command string
}

func (Ban) isWrite()       {}
func (DeleteBan) isWrite() {}
func (Audit) isWrite()     {}
