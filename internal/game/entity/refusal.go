package entity

import (
	"fmt"

	"cragwood/internal/base/text"
)

// Refusal is why something cannot be done, in words for the player who tried.
// Whatever returns one has changed nothing.
type Refusal string

// CannotDo answers a try at something that the rules turn off, and does not name it.
const CannotDo Refusal = "You can't do that."

// HeldFast answers any move, but for a dash, by one who is rooted.
func (w *World) HeldFast() error { return Refusal(w.Rules.Lines.HeldFast) }

func (r Refusal) Error() string { return string(r) }

// Refuse formats a Refusal, and starts it with a capital.
func Refuse(format string, args ...any) error {
	return Refusal(text.Capitalise(fmt.Sprintf(format, args...)))
}
