package gear

import (
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Draw takes in hand a weapon or a bow that c wears.
func Draw(c *entity.Creature, it *entity.Item) error {
	if c.InHand() == it {
		return entity.Refuse("You already have %s in hand.", it.The())
	}
	hold(c, it.Traits.Slot)
	rooms.Narrate(c, "{actor} [draw] {1}.", it.Name())
	return nil
}

// Stow empties c's hands.
func Stow(c *entity.Creature) error {
	held := c.InHand()
	if held == nil {
		return entity.Refusal("Your hands are already empty.")
	}
	hold(c, "")
	rooms.Narrate(c, "{actor} [stow] {1}.", held.Name())
	return nil
}

// hold changes what is in hand, and ends a repeated attack that would only change it back.
func hold(c *entity.Creature, slot def.Slot) {
	if stance := c.Fight.Stance; stance == entity.Shooting || stance == entity.Swinging && slot == def.BowSlot {
		combat.Stop(c)
	}
	c.Hold(slot)
}

// ChooseArrows picks the kind that c shoots from now on.
func ChooseArrows(c *entity.Creature, kind def.ArrowID) error {
	switch quiver := c.Quiver(kind); {
	case kind == def.NormalArrow:
		c.Tell("You switch to normal arrows.")
	case quiver == nil:
		return entity.Refuse("You are not wearing a quiver of %s arrows. %s", kind, text.Try("quiver"))
	case quiver.Arrows() == 0:
		return entity.Refuse("Your quiver of %s arrows is empty. Shops refill it.", kind)
	default:
		c.Tellf("You switch to %s arrows. You have %d.", kind, quiver.Arrows())
	}
	c.SetArrow(kind)
	return nil
}
