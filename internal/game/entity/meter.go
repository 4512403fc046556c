package entity

// meter measures what one command makes other players read.
type meter struct {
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
	*m = meter{actor: c, command: m.command + 1}
	command()
	m.actor = nil
	return m.most
}

// countSent notes bytes that have gone into c's outbox.
func (c *Creature) countSent(bytes int) {
	m, s := &c.World.meter, &c.Player.Outbox.share
	if m.actor == nil || m.actor == c {
		return
	}
	if s.command != m.command {
		*s = share{command: m.command}
	}
	s.bytes += bytes
	m.most = max(m.most, s.bytes)
}
