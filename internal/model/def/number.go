package def

// HasNumber reports whether the room had that number in the game it came from.
func (r *Room) HasNumber(n int) bool { return r.Number != nil && *r.Number == n }

// HasNumber reports whether the NPC had that number in the game it came from.
func (c *NPC) HasNumber(n int) bool { return c.Number != nil && *c.Number == n }

// HasNumber reports whether the item had that number in the game it came from.
func (i *Item) HasNumber(n int) bool { return i.Number != nil && *i.Number == n }
