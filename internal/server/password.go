package server

import (
	"context"
	"errors"

	"cragwood/internal/account"
	"cragwood/internal/step"
)

func (s *server) hashPassword(ctx context.Context, r step.HashPassword) error {
	if err := account.CheckPassword(r.New); err != nil {
		s.tell(r.By, "The password is not changed: "+err.Error()+".")
		return nil
	}
	hash, err := s.hashInTurn(ctx, r)
	switch {
	case errors.Is(err, errWrongPassword), errors.Is(err, errStillHashing):
		s.tell(r.By, "The password is not changed: "+err.Error()+".")
		return nil
	case err != nil:
		return err
	}
	s.game.Submit(step.PasswordHashed{By: r.By, For: r.For, Hash: hash})
	return nil
}

var (
	errWrongPassword = errors.New("the old one is wrong")
	errStillHashing  = errors.New("your last change is still under way")
)

// hashInTurn gives each character one place in the hasher's queue, which logins share.
func (s *server) hashInTurn(ctx context.Context, r step.HashPassword) (string, error) {
	if _, busy := s.hashing.LoadOrStore(r.By, true); busy {
		return "", errStillHashing
	}
	defer s.hashing.Delete(r.By)
	if r.Current != "" {
		if right, err := s.hasher.Verify(ctx, r.Current, r.Old); err != nil {
			return "", err
		} else if !right {
			return "", errWrongPassword
		}
	}
	return s.hasher.Hash(ctx, r.New)
}
