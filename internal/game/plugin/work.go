package plugin

import "cragwood/internal/game/entity"

// StopWork ends the timers that keep c busy, and reports whether there were any.
func StopWork(c *entity.Creature) (stopped bool) {
	deadlines := Deadlines(c.World, c)
	for name, d := range deadlines {
		if !d.Work {
			continue
		}
		delete(deadlines, name)
		stopped = true
		// A recovery that ends at another time has another cause.
		if c.ReadyAt == d.At+1 {
			c.ReadyAt = c.World.Now
		}
	}
	return stopped
}
