package entity

import "slices"

// CarriesOut reports whether takings must leave the room on foot. It is false of a nil room.
func (r *Room) CarriesOut() bool { return r != nil && r.Def.Area.CarryOut && !r.Def.Haven }

// Takings lists what c came by in a carry_out area, and has yet to carry out. A container comes before its contents.
func (c *Creature) Takings() []*Item {
	return slices.DeleteFunc(withContents(slices.Concat(c.Worn, c.Pack)), func(it *Item) bool { return !it.state.Takings })
}

// keepTakings makes what c has carried out as safe as the rest of their things.
func (c *Creature) keepTakings() {
	for _, it := range c.Takings() {
		it.Edit().Takings = false
	}
}
