package entity

// Looking asks extensions what they add to a room that someone can see. Unlike other events, it is never queued.
type Looking struct {
	Who   *Creature
	Notes *[]string
}

func (Looking) isEvent() {}

// ExtensionNotes is the lines that extensions add to c's room.
func (c *Creature) ExtensionNotes() []string {
	if len(c.Room.Def.Extra) == 0 || c.Player == nil {
		return nil
	}
	notes := new([]string)
	c.World.Hooks.React(Looking{Who: c, Notes: notes})
	return *notes
}
