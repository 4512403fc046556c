package entity

import (
	"time"

	"cragwood/internal/model/def"
)

// The game reads no clock, so it prices what it leaves for the server to do.
const (
	costOfRow  = 25 * time.Microsecond
	costOfLine = 200 * time.Nanosecond
	costOfByte = 10 * time.Nanosecond
)

// Cost estimates how long it will take to save the rows and send the text of this step so far.
func (w *World) Cost() time.Duration {
	j := &w.journal
	return w.meter.text + costOfRow*time.Duration(len(j.characters)+len(j.items)+len(j.rows)+len(j.writes))
}

// BookToArea adds to what an area's triggers have cost in this step, and returns the sum.
func (w *World) BookToArea(area def.AreaID, cost time.Duration) time.Duration {
	if w.meter.areas == nil {
		w.meter.areas = map[def.AreaID]time.Duration{}
	}
	w.meter.areas[area] += cost
	return w.meter.areas[area]
}

// meter measures what one command makes other players read.
type meter struct {
	// text is the cost of all that the step has told anyone.
	text  time.Duration
	areas map[def.AreaID]time.Duration
	// actor is nil between commands.
	actor *Creature
	// command counts the measurements, so that no listener's share has to be reset.
	command uint64
	most    int
}

// share is how much one listener has been sent during one of the meter's commands.
type share struct {
	command uint64
	bytes   int
}

// Meter runs a command of c's, and returns the most bytes that it sent to any one other player.
func (c *Creature) Meter(command func()) int {
	m := &c.World.meter
	m.actor, m.command, m.most = c, m.command+1, 0
	command()
	m.actor = nil
	return m.most
}

// countSent notes bytes that have gone into c's outbox.
func (c *Creature) countSent(bytes int) {
	m, s := &c.World.meter, &c.Player.Outbox.share
	m.text += costOfLine + costOfByte*time.Duration(bytes)
	if m.actor == nil || m.actor == c {
		return
	}
	if s.command != m.command {
		*s = share{command: m.command}
	}
	s.bytes += bytes
	m.most = max(m.most, s.bytes)
}
