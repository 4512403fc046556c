// Package login takes a connection from the banner to the game, by a guided
// dialogue or by one line. It never repeats or logs what was typed, since any
// line might be a password.
package login

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/net/account"
)

// Directory is what a login needs to know of the game. It is called from many goroutines.
type Directory interface {
	// Credentials finds a character by name, in any letter case.
	Credentials(ctx context.Context, name string) (found account.Credentials, ok bool, err error)
	// Rules are those in force, which a reload replaces.
	Rules() *def.Rules
	// Players counts those who are in the game.
	Players() int
}

// Service logs connections in. Every transport shares one, and so its bans and limits.
type Service struct {
	// Title is the game's name.
	Title     string
	Directory Directory
	Hasher    *account.Hasher
	Log       *slog.Logger
	// LimitCreations turns on the limit of new characters for each address.
	LimitCreations bool
	Bans           account.Bans

	guesses   account.Guesses
	creations account.Creations
}

// Refusals that the player can do something about. Like all of the Service's errors, they are fit to show.
var (
	errWrongPassword = errors.New("wrong password")
	errUnavailable   = errors.New("the game cannot check that just now, so try again in a moment")
)

// Find looks up a character, and fails if the name or the address is banned. With no name it checks only the address.
func (s *Service) Find(ctx context.Context, name string, addr netip.Addr) (found account.Credentials, ok bool, err error) {
	if name != "" {
		found, ok, err = s.Directory.Credentials(ctx, name)
	}
	if err != nil {
		return account.Credentials{}, false, s.logAndMask(ctx, err)
	}
	if err := s.Bans.Check(name, found.Role, addr); err != nil {
		return account.Credentials{}, false, err
	}
	return found, ok, nil
}

// Verify checks a character's password. If it must wait first, it tells warn how long.
func (s *Service) Verify(ctx context.Context, who account.Credentials, password string, addr netip.Addr, warn func(time.Duration)) error {
	right, err := s.guesses.Try(ctx, who.Name, addr, warn, func() (bool, error) {
		return s.Hasher.Verify(ctx, who.PasswordHash, cleanLine(password))
	})
	if err == nil && !right {
		s.Log.Warn("wrong password", "name", who.Name, "addr", addr)
		return errWrongPassword
	}
	return s.logAndMask(ctx, err)
}

// logAndMask logs an internal error, and returns a general one that is fit to show the player.
func (s *Service) logAndMask(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	if ctx.Err() == nil {
		s.Log.Error("login failed", "err", err)
	}
	return errUnavailable
}
