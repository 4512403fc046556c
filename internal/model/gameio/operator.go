package gameio

import "cragwood/internal/model/def"

// ShellChange changes a character for `mud password` or `mud grant`. Nil and empty
// fields are left alone. The caller has checked that the character exists.
type ShellChange struct {
	Name         string
	PasswordHash string
	Role         *def.Role
}

func (ShellChange) isInput() {}
