package account

import (
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"cragwood/internal/record"
	"cragwood/internal/text"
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

// Check returns a BanError if the address or the name, which may be "", is banned.
func (b *Bans) Check(name string, addr netip.Addr) error {
	list := b.list.Load()
	if list == nil {
		return nil
	}
	addr = addr.Unmap().WithZone("")
	for _, ban := range *list {
		matches := ban.addrs.Contains(addr) || name != "" && strings.EqualFold(ban.Target, name)
		if matches && ban.InForce(time.Now()) {
			return BanError{ban.Ban}
		}
	}
	return nil
}

// BanError tells someone that they are banned, why, and for how long.
type BanError struct{ Ban record.Ban }

func (e BanError) Error() string { return "you are banned from this game" + text.Clean(e.Ban.Terms()) }
