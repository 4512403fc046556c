package server

import (
	"context"
	"errors"

	"cragwood/internal/model/gameio"
	"cragwood/internal/net/account"
)

// hashPassword reports a refusal to the player and returns nil, since a mistyped password is not an error to log.
func (s *server) hashPassword(ctx context.Context, r gameio.HashPassword) error {
	if hash, err := s.verifyAndHash(ctx, r); err != nil {
		s.tell(r.By, "The password is not changed: "+err.Error()+".")
	} else {
		s.game.Submit(gameio.PasswordHashed{By: r.By, For: r.For, Asker: r.Asker, Hash: hash})
	}
	return nil
}

// verifyAndHash checks the old password and hashes the new. A character gets one request at a time, since logins share the hasher.
func (s *server) verifyAndHash(ctx context.Context, r gameio.HashPassword) (string, error) {
	if err := account.CheckPassword(r.New); err != nil {
		return "", err
	}
	if _, busy := s.hashing.LoadOrStore(r.By, true); busy {
		return "", errors.New("your last change is still under way")
	}
	defer s.hashing.Delete(r.By)
	if r.Current != "" {
		if right, err := s.hasher.Verify(ctx, r.Current, r.Old); err != nil {
			return "", err
		} else if !right {
			return "", errors.New("the old one is wrong")
		}
	}
	return s.hasher.Hash(ctx, r.New)
}
