package gear

import (
	"cmp"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Wear equips an item from c's pack, and moves what is in the way to the pack.
func Wear(c *entity.Creature, it *entity.Item) error {
	slot := it.Traits.Slot
	if c.World.Rules.SlotCount(slot) == 0 {
		if it.Def.Use != nil || it.Def.Anchor != "" {
			return entity.Refuse("%s is not worn. %s", it.The(), text.Try("use "+it.Keywords()[0]))
		}
		return entity.Refuse("%s can't be worn or wielded.", it.The())
	}
	if err := canChange(c, it); err != nil {
		return err
	}
	if slot == def.QuiverSlot && quiverCapacity(c.Wearing(def.QuiverBeltSlot)) == 0 {
		return entity.Refusal("You need a quiver belt to wear a quiver. Put one on first.")
	}
	if slot == def.BeltSlot {
		if err := beltHolds(c, it); err != nil {
			return err
		}
	}
	on, allowed := c.AskToHandle(def.OnWear, it, nil)
	if !allowed {
		return nil
	}
	displaced := inTheWay(c, it)
	off, allowed := askToRemove(c, displaced)
	if !allowed || it.Holder() != c {
		return nil
	}
	for _, old := range displaced {
		takeOff(c, old)
	}
	it.MoveTo(entity.WornBy(c))
	if slot == def.WeaponSlot || slot == def.BowSlot {
		c.Hold(slot)
		rooms.Narrate(c, "{actor} [wield] {1}.", it.Name())
	} else {
		rooms.Narrate(c, "{actor} [put] on {1}.", it.Name())
	}
	settleSlots(c)
	off.Run()
	on.Run()
	return nil
}

// askToRemove is AskToHandle for several items that must all come off, or none.
func askToRemove(c *entity.Creature, items []*entity.Item) (then entity.Followup, allowed bool) {
	var followups []entity.Followup
	for _, it := range items {
		followup, allowed := c.AskToHandle(def.OnRemove, it, nil)
		if !allowed {
			return nil, false
		}
		followups = append(followups, followup)
	}
	return func() {
		for _, followup := range followups {
			followup.Run()
		}
	}, !slices.ContainsFunc(items, func(it *entity.Item) bool { return it.Holder() != c })
}

// Remove moves a worn item to c's pack. A quiver belt takes its quivers with it.
func Remove(c *entity.Creature, it *entity.Item) error {
	if err := canChange(c, it); err != nil {
		return err
	}
	items := []*entity.Item{it}
	switch it.Traits.Slot {
	case def.BeltSlot:
		if err := beltHolds(c, nil); err != nil {
			return err
		}
	case def.QuiverBeltSlot:
		items = slices.Concat(c.Quivers(), items)
	}
	then, allowed := askToRemove(c, items)
	if !allowed {
		return nil
	}
	for _, worn := range items {
		takeOff(c, worn)
	}
	settleSlots(c)
	then.Run()
	return nil
}

func takeOff(c *entity.Creature, it *entity.Item) {
	it.MoveTo(entity.PackOf(c))
	rooms.Narrate(c, "{actor} [take] off {1}.", it.Name())
}

func canChange(c *entity.Creature, it *entity.Item) error {
	isAid := it.Traits.Slot == def.FeetSlot || it.Traits.Slot == def.HandsSlot
	if c.Room.Def.Haven || c.World.Rules.World.EquipAnywhere || isAid || it.Def.Quest {
		return nil
	}
	return entity.Refuse("Equipment can only be changed in %s. You can %s and %s anywhere.",
		c.World.Rules.Words.Haven.A(), text.Command.Paint("draw"), text.Command.Paint("stow"))
}

// beltHolds says why c's consumables would not fit on a belt, or on none.
func beltHolds(c *entity.Creature, belt *entity.Item) error {
	slots := c.World.Rules.Creatures.Quickslots
	if belt != nil {
		slots = cmp.Or(belt.Traits.Quickslots, slots)
	}
	if n := Consumables(c); n > slots {
		return entity.Refuse("You would have only %s for your %d consumables. Use or drop some first.", text.Count(slots, "quickslot"), n)
	}
	return nil
}

func quiverCapacity(belt *entity.Item) int {
	if belt == nil {
		return 0
	}
	return belt.Traits.Quivers
}

// HasRoomToWear reports whether an item would go on with nothing coming off.
func HasRoomToWear(c *entity.Creature, it *entity.Item) bool {
	if it.Traits.Slot == def.QuiverSlot && quiverCapacity(c.Wearing(def.QuiverBeltSlot)) == 0 {
		return false
	}
	return len(inTheWay(c, it)) == 0
}

// inTheWay lists what must come off for an item to go on.
func inTheWay(c *entity.Creature, it *entity.Item) (off []*entity.Item) {
	quivers := c.Quivers()
	if it.Traits.Slot == def.QuiverSlot {
		if same := c.Quiver(it.Traits.Arrows); same != nil {
			return []*entity.Item{same}
		}
		return quivers[:max(0, len(quivers)+1-quiverCapacity(c.Wearing(def.QuiverBeltSlot)))]
	}
	if it.Traits.Slot == def.QuiverBeltSlot {
		off = quivers[min(len(quivers), quiverCapacity(it)):]
	}
	if old := c.Wearing(it.Traits.Slot); old != nil && !c.SlotIsFree(it.Traits.Slot) {
		off = append(off, old)
	}
	return off
}

// settleSlots mends what depended on the old equipment: the chosen quiver, and quickslots past a shorter belt's end.
func settleSlots(c *entity.Creature) {
	if c.Quiver(c.Arrow()) == nil {
		c.SetArrow(def.NormalArrow)
	}
	for _, it := range slices.Clone(c.Pack) {
		if it.Quickslot() > c.Quickslots() {
			it.MoveTo(entity.PackOf(c))
		}
	}
}
