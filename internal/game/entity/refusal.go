package entity

import (
	"fmt"

	"cragwood/internal/base/text"
)

// Refusal is why something cannot be done, in words for the player who tried.
// Whatever returns one has changed nothing.
type Refusal string

// HeldFast answers any move, but for a dash, by one who is rooted.
func (w *World) HeldFast() error { return Refusal(w.Rules.Lines.HeldFast) }

func (r Refusal) Error() string { return string(r) }

// Refuse formats a Refusal, and starts it with a capital.
func Refuse(format string, args ...any) error {
	return Refusal(text.Capitalise(fmt.Sprintf(format, args...)))
}
