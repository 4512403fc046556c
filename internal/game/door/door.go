// Package door is the rules for doors, lids and their locks, and for finding hidden exits.
package door

import (
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Door is the door of an exit or the lid of a container, which follow the same rules. Exactly one field is set.
type Door struct {
	Exit *entity.Exit
	Box  *entity.Item
}

// Closed reports whether it is shut.
func (d Door) Closed() bool {
	if d.Box != nil {
		return d.Box.Closed()
	}
	return d.Exit.Closed
}

// Locked reports whether it is locked, and so closed too.
func (d Door) Locked() bool {
	if d.Box != nil {
		return d.Box.Locked()
	}
	return d.Exit.Locked
}

// Key is the item that fits its lock, or "" if it has no keyhole.
func (d Door) Key() def.ItemID {
	if d.Box != nil {
		return d.Box.Def.Container.Key
	}
	return d.Exit.Def.Door.Key
}

func (d Door) name() string {
	if d.Box != nil {
		return d.Box.The()
	}
	return rooms.DoorName(d.Exit)
}

// set changes the door. Those beyond it read seenBeyond, as in "The gate to the south opens."
func (d Door) set(closed, locked bool, seenBeyond string) {
	if d.Box != nil {
		d.Box.Edit().Closed, d.Box.Edit().Locked = closed, locked
		return
	}
	rooms.SetExit(d.Exit, entity.ExitState{Closed: closed, Locked: locked})
	if back := d.Exit.Back(); back != nil && back.Def.Door != nil && !back.Concealed {
		rooms.Show(back.From, text.Capitalise(rooms.DoorName(back))+" "+seenBeyond+".")
	}
}

// Open opens a door, unlocking it first if c has the key.
func Open(c *entity.Creature, d Door) error {
	if !d.Closed() {
		return entity.Refuse("%s is already open.", d.name())
	}
	if d.Locked() {
		if err := Unlock(c, d); err != nil {
			return err
		}
	}
	rooms.Narrate(c, "{actor} [open] {1}.", d.name())
	d.set(false, false, "opens")
	if d.Box != nil && rooms.Sighted(c) {
		c.Tell(gear.Contents(d.Box))
	}
	return nil
}

// Close closes a door, and leaves it unlocked.
func Close(c *entity.Creature, d Door) error {
	if d.Closed() {
		return entity.Refuse("%s is already closed.", d.name())
	}
	if d.Exit != nil {
		if err := combat.MayShut(c, d.Exit); err != nil {
			return err
		}
	}
	rooms.Narrate(c, "{actor} [close] {1}.", d.name())
	d.set(true, false, "closes")
	return nil
}

// Lock closes and locks a door whose key c carries.
func Lock(c *entity.Creature, d Door) error {
	switch {
	case d.Locked():
		return entity.Refuse("%s is already locked.", d.name())
	case d.Key() == "":
		return entity.Refuse("%s has no keyhole.", d.name())
	}
	keys := c.Carried(d.Key())
	if len(keys) == 0 {
		return entity.Refuse("You do not have the key to %s.", d.name())
	}
	if !d.Closed() {
		if err := Close(c, d); err != nil {
			return err
		}
	}
	rooms.Narrate(c, "{actor} [lock] {1} with {2}.", d.name(), keys[0].Name())
	d.set(true, true, "clicks")
	return nil
}

// Unlock unlocks a door whose key c carries, and leaves it closed.
func Unlock(c *entity.Creature, d Door) error {
	switch {
	case !d.Locked():
		return entity.Refuse("%s is not locked.", d.name())
	case d.Key() == "":
		return entity.Refuse("%s is locked, and has no keyhole. Something else must open it.", d.name())
	}
	keys := c.Carried(d.Key())
	if len(keys) == 0 {
		return entity.Refuse("%s is locked, and you do not have the key.", d.name())
	}
	rooms.Narrate(c, "{actor} [unlock] {1} with {2}.", d.name(), keys[0].Name())
	d.set(true, false, "clicks")
	return nil
}

// ResetAll puts every door and hidden exit of a room back at once. It resets their far sides too, since the two are kept alike.
func ResetAll(room *entity.Room) {
	for exit := range room.Ways() {
		for _, side := range []*entity.Exit{exit, exit.Back()} {
			if side != nil && side.ResetsAt != 0 {
				side.ResetsAt = room.World.Now
				rooms.ResetExits(side.From)
			}
		}
	}
}
