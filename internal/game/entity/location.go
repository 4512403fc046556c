package entity

import (
	"slices"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// maxOwners is how many past owners an item remembers. Its history has more.
const maxOwners = 10

// Location is the one place where an item is. Place says which other field is set.
type Location struct {
	Place     record.Place
	Creature  *Creature
	Room      *Room
	Container *Item
}

// PackOf is c's pack, quickslots included.
func PackOf(c *Creature) Location { return Location{Place: record.InPack, Creature: c} }

// WornBy is c's equipment.
func WornBy(c *Creature) Location { return Location{Place: record.Worn, Creature: c} }

// LockerOf is a character's locker at the bank.
func LockerOf(c *Creature) Location { return Location{Place: record.InLocker, Creature: c} }

// FloorOf is the ground of a room.
func FloorOf(r *Room) Location { return Location{Place: record.OnFloor, Room: r} }

// Inside is a container.
func Inside(box *Item) Location { return Location{Place: record.InItem, Container: box} }

func (l Location) list() *[]*Item {
	switch l.Place {
	case record.InPack:
		return &l.Creature.Pack
	case record.Worn:
		return &l.Creature.Worn
	case record.InLocker:
		return &l.Creature.Player.Locker
	case record.OnFloor, record.InVault:
		return &l.Room.Items
	default:
		return &l.Container.Contents
	}
}

// At is where the item is.
func (it *Item) At() Location { return it.at }

// Outermost is the item itself, or the container that holds it and is in no other.
func (it *Item) Outermost() *Item {
	for it.at.Container != nil {
		it = it.at.Container
	}
	return it
}

// Holder is whoever has the item, in a bag or a locker too, or nil.
func (it *Item) Holder() *Creature { return it.Outermost().at.Creature }

// MoveTo is the one way that an item changes place, so it can never be in two.
// It asks no questions: limits and permissions are for the caller to check.
func (it *Item) MoveTo(to Location) {
	it.mark()
	before := it.Holder()
	it.cancelExpiry()
	it.detach()
	it.World.lastOrder++
	it.state.Order = it.World.lastOrder
	it.state.Quickslot, it.state.Claim, it.state.SetBy, it.state.Way, it.state.Further, it.state.Expires = 0, 0, 0, 0, 0, 0
	it.state.Shed, it.state.Stored = false, record.Stored{}
	if to.Place == record.InPack && it.Def.Consumable() {
		it.state.Quickslot = to.Creature.freeQuickslot()
	}
	it.attach(to)
	it.mark()
	if to.Place == record.Worn {
		to.Creature.RecalculateStats()
	}
	if owner := it.Holder(); owner != nil && owner != before {
		it.passTo(owner)
	}
}

func (it *Item) attach(to Location) {
	it.at = to
	*to.list() = append(*to.list(), it)
	it.noteTriggers()
	it.noteLight()
}

func (it *Item) detach() {
	from := it.at
	if from.Place == "" {
		return
	}
	*from.list() = without(*from.list(), it)
	it.at = Location{}
	if from.Place == record.Worn {
		if from.Creature.held == it.Traits.Slot {
			from.Creature.held = ""
		}
		from.Creature.RecalculateStats()
	}
}

func (it *Item) passTo(owner *Creature) {
	if len(it.state.Owners) == 0 && owner.Room.CarriesOut() && it.Outermost().at.Place != record.InLocker {
		it.Edit().Takings = true
	}
	it.noteOwner(owner)
	it.World.Raise(Received{Who: owner, Item: it})
	for _, inside := range it.Contents {
		inside.passTo(owner)
	}
}

func (it *Item) noteOwner(owner *Creature) {
	if n := len(it.state.Owners); n == 0 || it.state.Owners[n-1] != owner.Name {
		owners := slices.Concat(it.state.Owners[max(0, n+1-maxOwners):], []string{owner.Name})
		if it.state.Made && n > 0 {
			owners[0] = it.state.Owners[0]
		}
		it.state.Owners = owners
		it.Note("came to " + owner.Name)
	}
	if id := owner.CharacterID(); id != 0 && id != it.state.Keeper {
		it.Edit().Keeper = id
	}
}

// Wearing is the first item that c wears in a slot, or nil.
func (c *Creature) Wearing(slot def.Slot) *Item {
	for _, it := range c.Worn {
		if it.Traits.Slot == slot {
			return it
		}
	}
	return nil
}

// InHand is the weapon or bow that c holds, or nil.
func (c *Creature) InHand() *Item {
	if c.held == "" {
		return nil
	}
	return c.Wearing(c.held)
}

// Hold takes what c wears in a slot in hand. The empty slot empties both hands.
func (c *Creature) Hold(slot def.Slot) {
	c.held = slot
	c.RecalculateStats()
	c.Touch()
}

// Quivers lists the quivers that c wears.
func (c *Creature) Quivers() []*Item {
	var quivers []*Item
	for _, it := range c.Worn {
		if it.Traits.Slot == def.QuiverSlot {
			quivers = append(quivers, it)
		}
	}
	return quivers
}

// Quiver is c's worn quiver of a kind, one with arrows in it if there is a choice, or nil.
// Normal arrows come from none, whatever is worn.
func (c *Creature) Quiver(kind def.ArrowID) (quiver *Item) {
	if kind == def.NormalArrow {
		return nil
	}
	for _, it := range c.Worn {
		if it.Traits.Arrows == kind && (quiver == nil || quiver.state.Arrows == 0) {
			quiver = it
		}
	}
	return quiver
}

// Quickslots is how many consumables c can carry.
func (c *Creature) Quickslots() int {
	if belt := c.Wearing(def.BeltSlot); belt != nil && belt.Traits.Quickslots > 0 {
		return belt.Traits.Quickslots
	}
	return c.World.Rules.Creatures.Quickslots
}

// InQuickslot is the consumable in a quickslot, counted from 1, or nil.
func (c *Creature) InQuickslot(slot int) *Item {
	for _, it := range c.Pack {
		if it.state.Quickslot == slot && slot > 0 {
			return it
		}
	}
	return nil
}

func (c *Creature) freeQuickslot() int {
	slot := 1
	for c.InQuickslot(slot) != nil {
		slot++
	}
	return slot
}

// fixQuickslots follows items whose definitions have become consumables, or
// ceased to be. Nothing is taken away, so a belt can be overfull until some are used.
func (c *Creature) fixQuickslots() {
	for _, it := range c.Pack {
		if it.Def.Consumable() == (it.state.Quickslot != 0) {
			continue
		}
		it.state.Quickslot = 0
		if it.Def.Consumable() {
			it.state.Quickslot = c.freeQuickslot()
		}
		it.mark()
	}
}

// Load is the kg that c carries and wears.
func (c *Creature) Load() float64 { return weigh(c.Pack) + weigh(c.Worn) }

// Carried lists the items of one kind that c wears or carries, in bags too.
func (c *Creature) Carried(id def.ItemID) []*Item {
	return appendKind(appendKind(nil, c.Pack, id), c.Worn, id)
}

func appendKind(found, items []*Item, id def.ItemID) []*Item {
	for _, it := range items {
		if it.Def.ID == id {
			found = append(found, it)
		}
		found = appendKind(found, it.Contents, id)
	}
	return found
}

// SetDown fixes a trap, rope or piton of a character's in their room for a while.
func (c *Creature) SetDown(it *Item, lasts def.Ticks) {
	it.MoveTo(FloorOf(c.Room))
	it.state.SetBy = c.CharacterID()
	it.ExpireIn(lasts)
	it.Note("set by " + c.Name + " in " + string(c.Room.ID))
	c.Player.placed = append(c.Placed(), it)
}

// Placed lists the traps, ropes and pitons that a character has set and that are still there.
func (c *Creature) Placed() (placed []*Item) {
	for _, it := range c.Player.placed {
		if it.Exists() && it.state.SetBy == c.CharacterID() && !slices.Contains(placed, it) {
			placed = append(placed, it)
		}
	}
	return placed
}
