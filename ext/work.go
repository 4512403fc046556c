package ext

import (
	"time"

	"cragwood/internal/game/plugin"
)

// Occupy sets a player's timer, and has their actions wait until it has been handled. If they type "stop" first, it never is.
// Call it from a verb that Waits.
func Occupy[T any](p Player, timer Timer[Player, T], span time.Duration, value T) {
	timer.Set(p, span, value)
	deadlines := plugin.Deadlines(p.parts())
	if d, set := deadlines[string(timer)]; set {
		d.Work = true
		deadlines[string(timer)] = d
		p.c.Recover(d.At + 1 - p.c.World.Now)
	}
}
