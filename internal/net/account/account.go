// Package account decides who may play: the rules for names and passwords,
// password hashing, the limits on guessing and creating, and bans.
//
// Its errors about what a player typed are phrases fit to show them.
package account

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"unicode/utf8"

	"cragwood/internal/model/def"
)

// Credentials are what a character's owner can prove themselves by.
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

const (
	minName, maxName         = 3, 16
	minPassword, maxPassword = 4, 256
)

// CheckName returns a name as the game spells it, with one capital, or says why nobody can have it.
func CheckName(name string) (string, error) {
	notLetter := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }
	if len(name) < minName || len(name) > maxName || strings.ContainsFunc(name, notLetter) {
		return "", fmt.Errorf("a name is %d to %d letters, from A to Z", minName, maxName)
	}
	name = strings.ToLower(name)
	if reserved(name) {
		return "", errors.New("that word means something else in the game, so choose another name")
	}
	return strings.ToUpper(name[:1]) + name[1:], nil
}

// reserved reports whether a command or a sentence would take the word for something else.
func reserved(word string) bool {
	switch word {
	case "all", "self", "myself", "you", "yourself", "someone", "somebody", "something", "everyone", "nobody",
		"the", "here", "from", "coin", "coins", "corpse", "create", "connect", "quit", "help", "who", "new":
		return true
	default:
		_, isDirection := def.ParseDirection(word)
		return isDirection
	}
}

// CheckPassword says why a new password will not do.
func CheckPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < minPassword || n > maxPassword {
		return fmt.Errorf("a password is %d to %d characters", minPassword, maxPassword)
	}
	return nil
}

// Origin is what limits count as one address. For IPv6 that is a /64, which one household gets whole.
func Origin(addr netip.Addr) netip.Addr {
	if addr = addr.Unmap(); addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}
