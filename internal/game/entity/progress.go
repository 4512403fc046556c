package entity

// Progressed is raised when a character's lasting record changes: a skill's level, a technique, a finished quest or route, or a flag.
type Progressed struct{ Who *Creature }

func (Progressed) isEvent() {}

// Progress raises Progressed, if c is a character.
func (c *Creature) Progress() {
	if c.Player != nil {
		c.World.Raise(Progressed{Who: c})
	}
}
