package gear

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// NewGift mints an item that comes for free, and so sells for nothing. A container comes with what it holds.
func NewGift(w *entity.World, d *def.Item, origin string) *entity.Item {
	mint := func(d *def.Item) *entity.Item {
		it := w.NewItem(d)
		it.Edit().Worthless = true
		return it.Mint(origin)
	}
	gift := mint(d)
	if d.Container == nil {
		return gift
	}
	for _, stock := range d.Container.Items {
		for range min(stock.Count, w.Rules.Loot.Pack-len(gift.Contents)) {
			mint(w.Defs.Items[stock.Item]).MoveTo(entity.Inside(gift))
		}
	}
	return gift
}

// Surrender ends an item that c has. What was in it stays with c.
func Surrender(c *entity.Creature, it *entity.Item, why string) {
	for len(it.Contents) > 0 {
		it.Contents[0].MoveTo(entity.PackOf(c))
	}
	it.Destroy(why)
}

// Gift gives a character an item that sells for nothing. What they cannot carry goes to their locker, unless it must be carried out.
// The charter, which may be nil, is the giver's.
func Gift(c *entity.Creature, d *def.Item, origin string, charter *def.Charter) *entity.Item {
	it := NewGift(c.World, d, origin).MadeUnder(charter)
	switch {
	case CanCarry(c, it) == nil:
		it.MoveTo(entity.PackOf(c))
		c.Tellf("You receive %s.", text.Item.Paint(it.Name()))
	case c.Room.CarriesOut():
		rooms.Litter(it, c.Room, c.World.Rules.Loot.Litter)
		c.Tellf("You have no room for %s, so it falls to the ground. Nothing goes from here to your locker.", text.Item.Paint(it.Name()))
	default:
		c.SendToLocker(it, "You have no room for "+text.Item.Paint(it.Name())+", so it goes to your locker at the bank.")
	}
	return it
}

// Receive mints an item into a character's pack, if they can carry it. Unlike a gift, it can be sold.
func Receive(c *entity.Creature, d *def.Item, origin string) (*entity.Item, error) {
	it := c.World.NewItem(d)
	if d.Fixed {
		return nil, entity.Refuse("%s can't be carried.", it.The())
	}
	if err := CanCarry(c, it); err != nil {
		return nil, err
	}
	it.Mint(origin).MoveTo(entity.PackOf(c))
	return it, nil
}
