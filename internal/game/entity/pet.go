package entity

// IsPet reports whether c is an NPC that belongs to a character.
func (c *Creature) IsPet() bool { return c.Mind.Master != 0 }

// Master is whose pet c is, or nil.
func (c *Creature) Master() *Creature { return c.World.Creature(c.Mind.Master) }

// BarredAsNPC reports whether c is an NPC that a room keeps out.
func (c *Creature) BarredAsNPC(room *Room) bool {
	return room.Def.NoNPCs && c.NPC != nil && !c.IsPet() && c.Mind.Home != room.ID
}
