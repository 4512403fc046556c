package account

import (
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Bans is the list of who is kept out. The zero value is empty, and it is safe for concurrent use.
type Bans struct{ list atomic.Pointer[[]ban] }

type ban struct {
	record.Ban
	// addrs is invalid, and contains nothing, for the ban of a name.
	addrs netip.Prefix
}

// Set replaces the list.
func (b *Bans) Set(bans []record.Ban) {
	list := make([]ban, len(bans))
	for i, row := range bans {
		list[i] = ban{row, record.ParseRange(row.Target)}
	}
	b.list.Store(&list)
}

// CheckAddress returns a BanError if nobody at all may play from the address.
// A moderator's ban spares the admins, so it has to wait for a name.
func (b *Bans) CheckAddress(addr netip.Addr) error { return b.Check("", def.Admin, addr) }

// Check returns a BanError if the address or the name, which may be "", is banned for that role.
func (b *Bans) Check(name string, role def.Role, addr netip.Addr) error {
	list := b.list.Load()
	if list == nil {
		return nil
	}
	addr = addr.Unmap().WithZone("")
	for _, ban := range *list {
		matches := ban.addrs.Contains(addr) || name != "" && strings.EqualFold(ban.Target, name)
		if matches && !ban.Spares(role) && ban.InForce(time.Now()) {
			return BanError{ban.Ban}
		}
	}
	return nil
}

// BanError tells someone that they are banned, why, and for how long.
type BanError struct{ Ban record.Ban }

func (e BanError) Error() string { return "you are banned from this game" + text.Clean(e.Ban.Terms()) }
