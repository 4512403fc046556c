// Package shop is where coin changes hands with the game: shops and the bank.
package shop

import (
	"cmp"
	"math"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/npc"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Keepers lists the shopkeepers that c can see here, or says why there are none.
func Keepers(c *entity.Creature) ([]*entity.Creature, error) {
	var keepers []*entity.Creature
	for _, other := range c.Room.NPCs {
		if other.NPC.Shop != nil && rooms.Discerns(c, other) {
			keepers = append(keepers, other)
		}
	}
	if len(keepers) == 0 {
		return nil, entity.Refuse("There is no shopkeeper here. %s", text.Try("where shop"))
	}
	if awake := lists.Filter(keepers, func(keeper *entity.Creature) bool { return !keeper.Mind.Asleep }); len(awake) > 0 {
		return awake, nil
	}
	return nil, npc.Awake(keepers[0])
}

// Price is what a shop charges. Rounding always favours the shop, so that it can never make coin.
func Price(shop *def.Shop, d *def.Item) int {
	return int(math.Ceil(float64(d.Value) * shop.Markup / 100))
}

// Offer is what a shop would pay for an item, or why it would not.
func Offer(keeper *entity.Creature, it *entity.Item) (int, error) {
	offer := int(float64(it.Def.Value) * keeper.NPC.Shop.Pays / 100)
	switch {
	case keeper.NPC.Shop.Pays == 0:
		return 0, entity.Refuse("%s only sells.", keeper.The())
	case it.State().Worthless:
		return 0, entity.Refuse("%s will pay nothing for %s: starting kit, gifts and things left lying about have no value.", keeper.The(), it.The())
	case it.Def.Quest, offer == 0:
		return 0, entity.Refuse("%s has no use for %s. Another trader may.", keeper.The(), it.The())
	case len(it.Contents) > 0:
		return 0, entity.Refuse("Empty %s first.", it.The())
	}
	for _, charter := range sponsors(keeper, it) {
		switch seller := it.Holder(); {
		case charter.Draft():
			return 0, entity.Refuse("A draft pays nothing. That would have been %s.", it.World.Money(offer))
		case seller != nil && seller.Affords(charter, entity.Earnings(), offer) < offer:
			return 0, entity.Refuse("%s cannot pay you for %s just now. Try again within the hour.", keeper.The(), it.The())
		}
	}
	return offer, nil
}

// sponsors lists the charters that a sale counts against: those of the shop, of the item's kind, and of where it was made.
func sponsors(keeper *entity.Creature, it *entity.Item) (charters []*def.Charter) {
	rules := it.World.Rules
	for _, c := range []*def.Charter{keeper.Charter(), def.CharterOf(rules, it.Def.ID), def.CharterOf(rules, it.State().MadeIn)} {
		if c != nil && !slices.Contains(charters, c) {
			charters = append(charters, c)
		}
	}
	return charters
}

// Buy mints one of a shop's wares for c.
func Buy(c, keeper *entity.Creature, d *def.Item) error {
	price, it := Price(keeper.NPC.Shop, d), c.World.NewItem(d)
	if c.Player.Coin() < price {
		return entity.Refuse("%s costs %s, and you have %d.%s", d.Name, c.World.Money(price), c.Player.Coin(), c.BankHint())
	}
	if err := gear.CanCarry(c, it); err != nil {
		return err
	}
	c.Pay(-price, "bought "+d.Name+" from "+keeper.Name)
	it.Mint("sold by " + keeper.Name).MadeUnder(keeper.Charter()).MoveTo(entity.PackOf(c))
	trade(c, keeper, "{actor} [buy] {1} from {target} for {2}.", it.Name(), price)
	return nil
}

// Sell trades an item of c's for coin.
func Sell(c, keeper *entity.Creature, it *entity.Item) error {
	offer, err := Offer(keeper, it)
	if err != nil {
		return err
	}
	for _, charter := range sponsors(keeper, it) {
		c.Draw(charter, entity.Earnings(), offer)
	}
	c.Pay(offer, "sold "+it.Name()+" to "+keeper.Name)
	it.Destroy("sold by " + c.Name + " to " + keeper.Name)
	trade(c, keeper, "{actor} [sell] {1} to {target} for {2}.", it.Name(), offer)
	return nil
}

// Refill fills a quiver, as far as c's coin goes.
func Refill(c, keeper *entity.Creature, quiver *entity.Item) error {
	rules := c.World.Rules
	kind, missing := rules.Arrows[quiver.Traits.Arrows], quiver.Traits.Capacity-quiver.Arrows()
	switch {
	case kind == nil:
		return entity.Refuse("Nobody makes arrows for %s.", quiver.The())
	case missing <= 0:
		return entity.Refuse("%s is full.", quiver.The())
	}
	each := cmp.Or(kind.Price, rules.Archery.Refill)
	if each > 0 {
		missing = min(missing, c.Player.Coin()/each)
	}
	if missing == 0 {
		return entity.Refuse("%s arrows cost %s each, and you have %d.%s", quiver.Traits.Arrows, c.World.Money(each), c.Player.Coin(), c.BankHint())
	}
	c.Pay(-missing*each, "bought arrows from "+keeper.Name)
	quiver.Edit().Arrows += missing
	trade(c, keeper, "{target} <refill> {actor's} quiver with {1} for {2}.", text.Count(missing, string(quiver.Traits.Arrows)+" arrow"), missing*each)
	return nil
}

func trade(c, keeper *entity.Creature, template text.Template, goods string, coin int) {
	rooms.Scene{Actor: c, Target: keeper, Text: template, Words: []string{goods, c.World.Money(coin)}, Silent: true}.Play()
}
