package entity

import "cragwood/internal/model/def"

// AsIfHolding is a copy of c with that slot in hand, for working out odds. It is in no room, and must only be read.
func (c *Creature) AsIfHolding(slot def.Slot) *Creature {
	twin := *c
	twin.Room, twin.held, twin.qualities = nil, slot, nil
	twin.RecalculateStats()
	return &twin
}
