package entity

// HasTextMapper reports whether c's client draws a map from the text, which package automap then words for it.
func (c *Creature) HasTextMapper() bool { return c.Connected() && c.Player.Client.TextMapper }

// CueLine runs a line that c typed, and leaves their mapper waiting for nothing.
func (c *Creature) CueLine(line string, run func()) {
	if !c.HasTextMapper() {
		run()
		return
	}
	from := c.Room
	c.Player.Outbox.mapper.Typed(line)
	run()
	c.cue(c.Player.Outbox.mapper.Settle(c.Room != from))
}

// CueArrival shows c the room that they have come to, and has their mapper follow them.
func (c *Creature) CueArrival(from *Room, view string) {
	if !c.HasTextMapper() || from == nil {
		c.Tell(view)
		return
	}
	mapper := &c.Player.Outbox.mapper
	if exit := from.sideTo(c.Room, c); exit != nil {
		c.cue(mapper.Moving(exit.Way.String()))
	}
	c.Tell(view)
	c.cue(mapper.Settle(true))
}

// sideTo finds an open exit to a room. Of several, it is the one that c faces.
func (r *Room) sideTo(to *Room, c *Creature) (found *Exit) {
	for exit := range r.Sides() {
		if exit.To == to && exit.Open() && (found == nil || exit.Way == c.Facing) {
			found = exit
		}
	}
	return found
}

// cue goes round Tell, which would spoil the line.
func (c *Creature) cue(line string) {
	if line != "" {
		out := &c.Player.Outbox
		out.Text = append(append(out.Text, line...), '\n')
		c.Touch()
	}
}
