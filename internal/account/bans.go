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
		list[i] = ban{row, parseRange(row.Target)}
	}
	b.list.Store(&list)
}

func parseRange(target string) netip.Prefix {
	if addr, err := netip.ParseAddr(target); err == nil {
		addr = addr.Unmap()
		return netip.PrefixFrom(addr, addr.BitLen())
	}
	addrs, _ := netip.ParsePrefix(target)
	if addrs.Addr().Is4In6() && addrs.Bits() >= 96 {
		return netip.PrefixFrom(addrs.Addr().Unmap(), addrs.Bits()-96)
	}
	return addrs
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
		if matches && (ban.Until.IsZero() || time.Now().Before(ban.Until)) {
			return BanError{ban.Ban}
		}
	}
	return nil
}

// BanError tells someone that they are banned, why, and for how long.
type BanError struct{ Ban record.Ban }

func (e BanError) Error() string {
	message := "you are banned from this game"
	if !e.Ban.Until.IsZero() {
		message += " until " + e.Ban.Until.UTC().Format("2 January 2006, 15:04 MST")
	}
	if e.Ban.Reason != "" {
		message += " (" + text.Clean(e.Ban.Reason) + ")"
	}
	return message
}
