package staff

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

// StartCountdown announces a shutdown, in place of any other.
func StartCountdown(w *entity.World, wait def.Ticks, reason string) {
	w.Shutdown = entity.Countdown{At: w.Now + wait, Reason: reason, WarnAt: w.Now}
	CountDown(w)
}

// CancelCountdown reports whether there was one to cancel.
func CancelCountdown(w *entity.World) bool {
	if w.Shutdown == (entity.Countdown{}) {
		return false
	}
	w.Shutdown = entity.Countdown{}
	Announce(w, "The shutdown is called off.")
	return true
}

// CountDown gives the warning that is due, if one is, and at the end stops the game.
func CountDown(w *entity.World) {
	if w.Shutdown.WarnAt != w.Now {
		return
	}
	Announce(w, Warning(w))
	left := w.Shutdown.At - w.Now
	if left == 0 {
		w.Shutdown = entity.Countdown{}
		w.Request(gameio.Shutdown{})
		return
	}
	w.Shutdown.WarnAt = w.Shutdown.At - nextWarning(left)
	w.Schedule(w.Shutdown.WarnAt, entity.Timer{Kind: entity.ShutdownTimer})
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
	warning := "The game will shut down "
	switch left := w.Shutdown.At - w.Now; {
	case left == 0:
		warning += "now"
	case left%def.Minute == 0 || left > 2*def.Minute:
		warning += "in " + text.Count(int(left/def.Minute), "minute")
	default:
		warning += "in " + text.Count(int((left+def.Second-1)/def.Second), "second")
	}
	if w.Shutdown.Reason != "" {
		warning += " (" + w.Shutdown.Reason + ")"
	}
	return warning + "."
}
