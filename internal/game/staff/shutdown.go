package staff

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

const shutdownState = entity.RunState[countdown]("shutdown")

// countdown is a shutdown that has been announced. The zero value is none.
type countdown struct {
	At     def.Ticks `json:"at"`
	WarnAt def.Ticks `json:"warn_at"`
	Reason string    `json:"reason,omitempty"`
}

// ShuttingDown reports whether a countdown is running.
func ShuttingDown(w *entity.World) bool { return *shutdownState.Of(w) != countdown{} }

// StartCountdown announces a shutdown, in place of any other.
func StartCountdown(w *entity.World, wait def.Ticks, reason string) {
	*shutdownState.Of(w) = countdown{At: w.Now + wait, Reason: reason, WarnAt: w.Now}
	CountDown(w)
}

// CancelCountdown reports whether there was one to cancel.
func CancelCountdown(w *entity.World) bool {
	if !ShuttingDown(w) {
		return false
	}
	*shutdownState.Of(w) = countdown{}
	Announce(w, "The shutdown is called off.")
	return true
}

// CountDown gives the warning that is due, if one is, and at the end stops the game.
func CountDown(w *entity.World) {
	shutdown := shutdownState.Of(w)
	if shutdown.WarnAt != w.Now {
		return
	}
	Announce(w, Warning(w))
	left := shutdown.At - w.Now
	if left == 0 {
		*shutdownState.Of(w) = countdown{}
		w.Request(gameio.Shutdown{})
		return
	}
	shutdown.WarnAt = shutdown.At - nextWarning(left)
	w.Schedule(shutdown.WarnAt, entity.Timer{Kind: entity.ShutdownTimer})
}

// nextWarning is how much time will be left when players are next reminded.
func nextWarning(left def.Ticks) def.Ticks {
	for _, mark := range []def.Ticks{def.Hour, 30 * def.Minute, 10 * def.Minute, 5 * def.Minute, def.Minute, 30 * def.Second, 10 * def.Second} {
		if mark < left {
			return mark
		}
	}
	return 0
}

// Warning says when the game will shut down, and why.
func Warning(w *entity.World) string {
	shutdown, warning := shutdownState.Of(w), "The game will shut down "
	switch left := shutdown.At - w.Now; {
	case left == 0:
		warning += "now"
	case left%def.Minute == 0 || left > 2*def.Minute:
		warning += "in " + text.Count(int(left/def.Minute), "minute")
	default:
		warning += "in " + text.Count(int((left+def.Second-1)/def.Second), "second")
	}
	if shutdown.Reason != "" {
		warning += " (" + shutdown.Reason + ")"
	}
	return warning + "."
}
