// Package gear is the rules for having things: what can be carried, taken,
// dropped, given, stored and worn.
package gear

import (
	"slices"

	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// weightSlack forgives the rounding of a sum of weights.
const weightSlack = 1e-6

// Consumables counts what is in c's quickslots.
func Consumables(c *entity.Creature) (n int) {
	for _, it := range c.Pack {
		if it.Def.Consumable() {
			n++
		}
	}
	return n
}

// HasSlotFor says why c has no quickslot for an item that needs one.
func HasSlotFor(c *entity.Creature, d *def.Item) error {
	if d.Consumable() && Consumables(c) >= c.Quickslots() {
		return noQuickslot(c, d)
	}
	return nil
}

func noQuickslot(c *entity.Creature, d *def.Item) error {
	return entity.Refuse("You have no free quickslot for %s: your belt has %d. Use or drop a consumable first.", d.Name, c.Quickslots())
}

func packIsFull(c *entity.Creature) error {
	return entity.Refuse("Your pack is full: it takes %d items. Drop or sell something first.", c.World.Rules.Loot.Pack)
}

// CanCarry says why an item cannot go into c's pack, if there is a reason.
func CanCarry(c *entity.Creature, it *entity.Item) error {
	if err := HasSlotFor(c, it.Def); err != nil {
		return err
	}
	alreadyCarried := it.Holder() == c && it.Outermost().At().Place != record.InLocker
	switch {
	case holdsConsumable(it):
		return entity.Refuse("%s has consumables in it, and those go in quickslots. Take them out first.", it.The())
	case len(c.Pack) >= c.World.Rules.Loot.Pack:
		return packIsFull(c)
	case !alreadyCarried && it.Weight() > 0 && c.Load()+it.Weight() > c.Capacity()+weightSlack:
		return entity.Refuse("%s is too heavy: it weighs %s kg, and you carry %s of %s kg.",
			it.The(), formula.Number(it.Weight()), formula.Number(c.Load()), formula.Number(c.Capacity()))
	default:
		return nil
	}
}

func holdsConsumable(box *entity.Item) bool {
	return slices.ContainsFunc(box.Contents, func(it *entity.Item) bool { return it.Def.Consumable() || holdsConsumable(it) })
}

// Take moves an item from the ground or a container to c's pack, or coins to c's purse, unless a trigger refuses.
func Take(c *entity.Creature, it *entity.Item) error {
	// A trigger on an earlier item of a "get all" may have carried c off, or this item.
	if outer := it.Outermost().At(); !it.Exists() || outer.Room != nil && outer.Room != c.Room && it.SetBy() == 0 {
		return nil
	}
	if it.Holder() == c {
		return pickUp(c, it)
	}
	then, allowed := c.AskToHandle(def.OnGet, it, nil)
	if !allowed {
		return nil
	}
	if err := pickUp(c, it); err != nil {
		return err
	}
	then.Run()
	return nil
}

func pickUp(c *entity.Creature, it *entity.Item) error {
	if err := canTake(c, it); err != nil {
		return err
	}
	if it.SetBy() != 0 && !it.IsTrap() {
		if err := climbing.Unfix(c, it); err != nil {
			return err
		}
	}
	box := it.At().Container
	switch {
	case it.IsTrap():
		c.Tellf("You disarm %s and pick it up.", it.The())
	case box != nil:
		rooms.Narrate(c, "{actor} [get] {1} from {2}.", it.Name(), box.The())
		mintContainer(box)
	default:
		rooms.Narrate(c, "{actor} [pick] up {1}.", it.Name())
	}
	if it.Def.ID == entity.CoinsItem {
		c.TakeCoins(it)
	} else {
		it.Mint("found in " + string(c.Room.ID)).MoveTo(entity.PackOf(c))
	}
	return nil
}

func canTake(c *entity.Creature, it *entity.Item) error {
	switch owner := c.World.Creature(entity.ID(it.Claim())); {
	case it.Def.ID == entity.CorpseItem:
		return entity.Refuse("You can't carry a corpse. %s", text.Try("get all from corpse"))
	case it.Def.Fixed:
		return entity.Refuse("%s can't be picked up.", it.The())
	case owner != nil && owner != c:
		return entity.Refuse("You leave %s for %s, whose due it is.", it.The(), owner.Name)
	case it.Def.ID == entity.CoinsItem:
		return nil
	default:
		return CanCarry(c, it)
	}
}

// mintContainer mints a loose container that a room placed, so that it is saved once a player changes what is in it.
func mintContainer(box *entity.Item) {
	box = box.Outermost()
	if box.Serial == 0 && !box.Def.Fixed {
		room := box.At().Room
		box.Mint("found in " + string(room.ID)).MoveTo(entity.FloorOf(room))
		box.ExpireIn(box.World.Rules.Loot.Litter)
	}
}

// canDrop says why nothing more can be dropped where c is, if there is a reason.
func canDrop(c *entity.Creature) error {
	litter := 0
	for _, it := range rooms.Floor(c.Room).Items {
		if it.Serial != 0 && it.SetBy() == 0 && it.Def.ID != entity.CorpseItem {
			litter++
		}
	}
	if litter >= c.World.Rules.Loot.LitterCap {
		return entity.Refusal("There is too much lying here already. Try another room.")
	}
	return nil
}

// Drop leaves an item from c's pack on the ground.
func Drop(c *entity.Creature, it *entity.Item) error {
	if err := canDrop(c); err != nil {
		return err
	}
	then, allowed := c.AskToHandle(def.OnDrop, it, nil)
	if allowed {
		putDown(c, it)
		then.Run()
	}
	return nil
}

func putDown(c *entity.Creature, it *entity.Item) {
	if rooms.Floor(c.Room) == c.Room {
		rooms.Narrate(c, "{actor} [drop] {1}.", it.Name())
	} else {
		rooms.Narrate(c, "{actor} [drop] {1}, and it falls out of sight.", it.Name())
	}
	it.Note("dropped by " + c.Name + " in " + string(c.Room.ID))
	rooms.Litter(it, c.Room, c.World.Rules.Loot.Litter)
}

// Put moves an item from c's pack into a container.
func Put(c *entity.Creature, it, box *entity.Item) error {
	switch d := box.Def.Container; {
	case !box.Exists():
		return nil // a trigger on an earlier item of a "put all" has purged it
	case d == nil || box.Def.ID == entity.CorpseItem:
		return entity.Refuse("You can't put things in %s.", box.The())
	case box.Closed():
		return entity.Refuse("%s is closed. %s", box.The(), text.Try("open "+box.The()))
	case it.Def.Container != nil:
		return entity.Refusal("One container won't go inside another.")
	case it.Def.Consumable() && !box.Def.Fixed:
		return entity.Refusal("Consumables sit in quickslots, and can't be carried in a bag.")
	case box.Weight()-box.Def.Weight+it.Weight() > d.Capacity+weightSlack, len(box.Contents) >= c.World.Rules.Loot.Pack:
		return entity.Refuse("There is no room in %s for %s.", box.The(), it.The())
	}
	then, allowed := c.World.Hooks.Putting(c, it, box)
	if !allowed {
		return nil
	}
	mintContainer(box)
	rooms.Narrate(c, "{actor} [put] {1} in {2}.", it.Name(), box.The())
	it.MoveTo(entity.Inside(box))
	if box.Serial == 0 {
		it.ExpireIn(c.World.Rules.Loot.Litter)
	}
	then.Run()
	return nil
}

// ErrOwnGift is the refusal for a gift to oneself.
const ErrOwnGift = entity.Refusal("You have it already.")

// Give hands an item from c's pack to someone in the room, unless a trigger refuses.
func Give(c *entity.Creature, it *entity.Item, to *entity.Creature) error {
	switch {
	case to == c:
		return ErrOwnGift
	case it.Holder() != c || to.Room != c.Room:
		return nil // a trigger on an earlier item of a "give all" has changed things
	case to.NPC != nil:
		return c.World.Hooks.Offering(c, it, to)
	case to.Ignores(c):
		return entity.Refuse("%s wants nothing from you.", to.Name)
	case to.Room.Def.Cling && combat.Stranger(c, to):
		return entity.Refuse("%s is clinging on, and only their own group can add to their load.", to.Name)
	}
	then, allowed := c.AskToHandle(def.OnGive, it, to)
	switch {
	case !allowed:
		return nil
	case HasSlotFor(to, it.Def) != nil:
		return entity.Refuse("%s has no free quickslot for %s.", to.Name, it.Name())
	case CanCarry(to, it) != nil:
		return entity.Refuse("%s can't carry %s.", to.Name, it.Name())
	}
	it.MoveTo(entity.PackOf(to))
	rooms.Scene{Actor: c, Target: to, Text: "{actor} [give] {1} to {target}.", Words: []string{it.Name()}}.Play()
	then.Run()
	return nil
}

// Outfit gives a new character the kit of their class and their choices, equipped. It sells for nothing. What is made for a hidden slot is left out.
func Outfit(c *entity.Creature) {
	kit := c.Class().Kit
	for _, choice := range c.Choices() {
		kit = slices.Concat(kit, choice.Kit)
	}
	for _, id := range kit {
		d := c.World.Defs.Items[id]
		if d.Slot != "" && c.World.Rules.SlotCount(d.Slot) == 0 {
			continue
		}
		it := c.World.NewItem(d).Mint("starting kit")
		it.Edit().Worthless = true
		switch {
		case c.SlotIsFree(d.Slot):
			it.MoveTo(entity.WornBy(c))
		case HasSlotFor(c, it.Def) == nil:
			it.MoveTo(entity.PackOf(c))
		default:
			it.MoveTo(entity.LockerOf(c))
		}
	}
	c.Restore()
}
