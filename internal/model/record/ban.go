package record

import (
	"net/netip"
	"strings"
	"time"

	"cragwood/internal/model/def"
)

// ParseRange reads an address or a range in CIDR form. For anything else, such
// as a name, the result is invalid and contains nothing.
func ParseRange(target string) netip.Prefix {
	if addr, err := netip.ParseAddr(target); err == nil {
		addr = addr.Unmap()
		return netip.PrefixFrom(addr, addr.BitLen())
	}
	addrs, _ := netip.ParsePrefix(target)
	if addrs.Addr().Is4In6() && addrs.Bits() >= 96 {
		addrs = netip.PrefixFrom(addrs.Addr().Unmap(), addrs.Bits()-96)
	}
	return addrs.Masked()
}

// Covers reports whether the ban is of that name, which may be "", or that address.
func (b Ban) Covers(name string, addr netip.Addr) bool {
	return name != "" && strings.EqualFold(b.Target, name) || ParseRange(b.Target).Contains(addr.Unmap().WithZone(""))
}

// Spares reports whether role is exempt, because it outranks whoever made the ban.
func (b Ban) Spares(role def.Role) bool { return b.Rank != def.Player && role > b.Rank }

// InForce reports whether the ban has yet to run out.
func (b Ban) InForce(now time.Time) bool { return b.Until.IsZero() || now.Before(b.Until) }

// Terms is text to follow the word "banned", saying until when, and why.
func (b Ban) Terms() string { return Terms(b.Until, b.Reason) }

// Terms words the end and the reason of any sanction. Either may be zero.
func Terms(until time.Time, reason string) (terms string) {
	if !until.IsZero() {
		terms += " until " + until.UTC().Format("2 January 2006, 15:04 MST")
	}
	if reason != "" {
		terms += " (" + reason + ")"
	}
	return terms
}
