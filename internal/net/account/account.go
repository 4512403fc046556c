// Package account decides who may play: the rules for passwords,
// password hashing, the limits on guessing and creating, and bans.
//
// Its errors about what a player typed are phrases fit to show them.
package account

import (
	"fmt"
	"net/netip"
	"unicode/utf8"

	"cragwood/internal/model/def"
)

// Credentials are what a login is checked against.
type Credentials struct {
	// Name is spelt as the game spells it.
	Name         string
	Role         def.Role
	PasswordHash string
	// SSHKeys are lines in the form of authorized_keys.
	SSHKeys []string
	// TicketEpoch is the one that a browser's ticket must have been signed with.
	TicketEpoch int
}

const minPassword, maxPassword = 4, 256

// CheckPassword says why a new password will not do.
func CheckPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < minPassword || n > maxPassword {
		return fmt.Errorf("a password is %d to %d characters", minPassword, maxPassword)
	}
	return nil
}

// Origin is what limits count as one address. For IPv6 that is a /64, which one household gets whole.
func Origin(addr netip.Addr) netip.Addr {
	addr = addr.Unmap()
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}
