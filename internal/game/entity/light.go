package entity

import (
	"slices"

	"cragwood/internal/model/def"
)

// Shines reports whether the item is a light that has not burnt out.
func (it *Item) Shines() bool { return it.Def.Light && (it.Def.Burns == 0 || it.Fuel() > 0) }

// Fuel is how much longer a light that burns can shine. It is 0 for any other item.
func (it *Item) Fuel() def.Ticks { return max(0, it.Def.Burns-it.state.Burnt) }

// BestLight picks the light to use of some items, or nil: one that never burns out, or else the one with least left.
func BestLight(lists ...[]*Item) (best *Item) {
	for _, items := range lists {
		for _, it := range items {
			if it.Shines() && (best == nil || it.Fuel() < best.Fuel()) {
				best = it
			}
		}
	}
	return best
}

// Light is the light that c is using, or nil. One in a bag gives none.
func (c *Creature) Light() *Item {
	if !c.hadLight {
		return nil
	}
	return BestLight(c.Worn, c.Pack)
}

func (it *Item) noteLight() {
	c := it.at.Creature
	if c == nil || !it.Def.Light || c.hadLight {
		return
	}
	c.hadLight = true
	if c.Room != nil {
		c.Room.bearers = append(c.Room.bearers, c)
	}
}

// Unlit reports whether the room has no light of its own now, whatever has been brought there or set on fire.
func (r *Room) Unlit() bool {
	return r.Def.Dark || !r.Def.DarkIf.IsZero() && r.Def.DarkIf.Holds(r.World.Hooks.RoomFacts(r))
}

// Dark reports whether the room is unlit, with no fire and no light in it.
func (r *Room) Dark() bool { return r.Def.MayBeDark() && !r.shines() && r.Unlit() }

// shines reports whether there is a fire or a light in the room.
func (r *Room) shines() bool {
	// The light of a wizard who is hiding would give them away.
	shows := func(c *Creature) bool { return c.Light() != nil && (c.Player == nil || !c.Player.Wizinvis()) }
	return r.Burning() || slices.ContainsFunc(r.bearers, shows) || slices.ContainsFunc(r.Items, (*Item).Shines)
}

// SeesIn reports whether there is light enough in a room for c, who may be looking from another.
func (c *Creature) SeesIn(room *Room) bool {
	return !room.Dark() || c.SeesInDark() || room == c.Room && c.Light() != nil
}

// SeesInDark reports whether c needs no light.
func (c *Creature) SeesInDark() bool {
	switch {
	case c.Has(def.DarkSight):
		return true
	case c.NPC == nil:
		return false
	case c.NPC.DarkSight != nil:
		return *c.NPC.DarkSight
	default:
		home := c.World.Room(c.Mind.Home)
		return home != nil && home.Def.MayBeDark()
	}
}
