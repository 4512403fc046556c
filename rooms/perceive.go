package rooms

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Sees reports whether viewer can see other now. What a creature cannot see it
// cannot pick as a target, and nothing that it is told may give it away.
func Sees(viewer, other *entity.Creature) bool {
	if viewer == other {
		return true
	}
	if !Discerns(viewer, other) {
		return false
	}
	_, ok := SightOf(viewer.Room, other.Room)
	return ok
}

// Discerns is Sees for a creature whose room is known to be in sight.
func Discerns(viewer, other *entity.Creature) bool {
	if viewer == other {
		return true
	}
	return other.Room != nil && HasEyes(viewer) && !other.Room.Smoky() && !Hidden(viewer, other) &&
		(other.Room == viewer.Room || !other.InCover()) && viewer.SeesIn(other.Room)
}

// Sighted reports whether c can see the room that it is in.
func Sighted(c *entity.Creature) bool { return HasEyes(c) && c.SeesIn(c.Room) }

// HasEyes reports whether c can see anything at all. From the dark, it can still see a room that is lit.
func HasEyes(c *entity.Creature) bool {
	return c.Room != nil && !c.Mind.Asleep && !c.Room.Smoky() && !c.Has(def.Blind)
}

// Hidden reports whether other is invisible to viewer, wherever they both are.
func Hidden(viewer, other *entity.Creature) bool {
	switch {
	case viewer == other:
		return false
	case other.Player != nil && other.Player.Wizinvis() && viewer.Role() < other.Role():
		return true
	default:
		return other.Has(def.Invisible) && !viewer.Has(def.TrueSight)
	}
}

// Visible lists the other creatures that viewer can see in a room which is in sight.
func Visible(viewer *entity.Creature, room *entity.Room) []*entity.Creature {
	var seen []*entity.Creature
	for _, c := range room.Creatures {
		if c != viewer && Discerns(viewer, c) {
			seen = append(seen, c)
		}
	}
	return seen
}

// SeesItem reports whether viewer would notice an item in plain view. A set trap is for its owner and the keen-sighted.
func SeesItem(viewer *entity.Creature, it *entity.Item) bool {
	return !it.IsTrap() || it.SetBy() == viewer.CharacterID() || viewer.Has(def.TrueSight)
}

// VisibleItems lists what viewer can see within reach on the ground, with the
// ropes that hang here from the other end of a climb.
func VisibleItems(viewer *entity.Creature) []*entity.Item {
	if !Sighted(viewer) {
		return nil
	}
	var seen []*entity.Item
	for _, it := range viewer.Room.Items {
		if SeesItem(viewer, it) {
			seen = append(seen, it)
		}
	}
	for exit := range viewer.Room.Ways() {
		if rope := exit.Rope(); rope != nil && rope.At().Room != viewer.Room {
			seen = append(seen, rope)
		}
	}
	return seen
}

// InFront reports whether something on that side of c is in its forward 180°. With its back to a wall, everything is.
func InFront(c *entity.Creature, side def.Direction) bool {
	return c.Facing.Apart(side) <= 2 || c.Has(def.Backed)
}

// Faces reports whether c is in a melee with other, and has them in front.
func Faces(c, other *entity.Creature) bool {
	side, placed := SideOf(other, c)
	return placed && InFront(c, side)
}
