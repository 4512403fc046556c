package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/shop"
	"cragwood/internal/model/def"
)

func shopVerbs() []verb {
	return []verb{{
		name:   "list",
		syntax: []string{"list"},
		help:   "See what a shop sells, and what each thing does.",
		flags:  anyWords,
		run:    inShop(runList),
	}, {
		name:   "buy",
		syntax: []string{"buy <item>", "buy <number> <items>", "buy <number>"},
		help:   "Buy from a shop, by name or by the number in its list. A consumable needs a free quickslot.",
		pace:   inOrder,
		run:    inShop(runBuy),
	}, {
		name:   "sell",
		syntax: []string{"sell <item>", "sell all"},
		help:   "Sell something from your pack, for good. Value tells you the price first. Starting kit sells for nothing. `sell all` keeps your equipment, consumables and bags.",
		pace:   inOrder,
		run:    inShop(runSell),
	}, {
		name:   "value",
		syntax: []string{"value <item>"},
		help:   "Ask what a shop would pay for something.",
		run:    inShop(runValue),
	}, {
		name:   "refill",
		syntax: []string{"refill", "refill <kind>"},
		help:   "Have a shop refill your quivers, as far as your coin goes.",
		pace:   inOrder,
		run:    inShop(runRefill),
	}}
}

func inShop(run func(c *call, keepers []*entity.Creature) error) func(*call) error {
	return func(c *call) error {
		keepers, err := shop.Keepers(c.me)
		if err != nil {
			return err
		}
		return run(c, keepers)
	}
}

// wares are samples of all that is sold here. They are not minted, and are never kept.
func (c *call) wares() (samples []*entity.Item) {
	keepers, _ := shop.Keepers(c.me)
	for _, keeper := range keepers {
		for _, id := range keeper.NPC.Shop.Sells {
			samples = append(samples, c.world.NewItem(c.world.Defs.Items[id]))
		}
	}
	return samples
}

// listed is the ware whose number in the list args are, or nil.
func (c *call) listed(args []string) *entity.Item {
	n, ok := positive(strings.TrimSuffix(strings.Join(args, " "), "."))
	if !ok {
		return nil
	}
	if wares := c.wares(); n <= len(wares) {
		return wares[n-1]
	}
	return nil
}

func runList(c *call, keepers []*entity.Creature) error {
	format, number := "%2d. %6d  %s %s", 0
	if c.me.ScreenReader() {
		format = "%[1]d. %[3]s, %[2]d coins. %[4]s"
	}
	for _, keeper := range keepers {
		if len(keeper.NPC.Shop.Sells) == 0 {
			c.me.Tellf("%s only buys.", keeper.The())
			continue
		}
		c.me.Tellf("%s sells:", keeper.The())
		for _, id := range keeper.NPC.Shop.Sells {
			sample := c.world.NewItem(c.world.Defs.Items[id])
			var powers string
			if phrases := gear.Powers(sample); len(phrases) > 0 {
				powers = text.Faint.Paint("(" + strings.Join(phrases, "; ") + ")")
			}
			number++
			c.me.Tell(strings.TrimRight(fmt.Sprintf(format, number, shop.Price(keeper.NPC.Shop, sample.Def), text.Item.Paint(sample.Name()), powers), " "))
		}
	}
	c.me.Page("You have " + text.Coin.Paint(text.Count(c.me.Player.Coin, "coin")) + "." + c.me.BankHint())
	return nil
}

func runBuy(c *call, keepers []*entity.Creature) error {
	sample, count, err := c.order()
	if err != nil {
		return err
	}
	sellers := filter(keepers, func(k *entity.Creature) bool { return slices.Contains(k.NPC.Shop.Sells, sample.Def.ID) })
	seller := slices.MinFunc(sellers, func(a, b *entity.Creature) int { return cmp.Compare(a.NPC.Shop.Markup, b.NPC.Shop.Markup) })
	for range count {
		if err := shop.Buy(c.me, seller, sample.Def); err != nil {
			return err
		}
	}
	return nil
}

// order reads what to buy and how many: "acorn", "2 acorns", or by the list's numbers, "1" and "2 1".
func (c *call) order() (sample *entity.Item, count int, err error) {
	wares := c.wares()
	args := c.intact(c.args, wares)
	if ware := c.listed(args); ware != nil {
		return ware, 1, nil
	}
	s := settle(c.selector(args), wares, selector.fitItem)
	if ware := c.listed(s.words); ware != nil && s.count > 0 {
		return ware, s.count, nil
	}
	sample = s.item(wares)
	switch {
	case len(s.words) == 0:
		return nil, 0, c.usage()
	case sample == nil:
		return nil, 0, entity.Refuse("There is no %s for sale here. %s", s, text.Try("list"))
	case s.all:
		return nil, 0, entity.Refuse("The shop never runs out, so say how many. %s", text.Try("buy 2 "+s.lastWord()))
	default:
		return sample, max(s.count, 1), nil
	}
}

// bestBuyer is the keeper who pays most.
func bestBuyer(keepers []*entity.Creature) *entity.Creature {
	return slices.MaxFunc(keepers, func(a, b *entity.Creature) int { return cmp.Compare(a.NPC.Shop.Pays, b.NPC.Shop.Pays) })
}

// boughtBy picks out the items that a keeper would pay for.
func boughtBy(keeper *entity.Creature) func(*entity.Item) bool {
	return func(it *entity.Item) bool {
		_, err := shop.Offer(keeper, it)
		return err == nil
	}
}

func runSell(c *call, keepers []*entity.Creature) error {
	keeper := bestBuyer(keepers)
	found, err := c.inPackFor(c.args, boughtBy(keeper))
	if err != nil {
		return err
	}
	// A sale is for good, so what has a use is sold only by name.
	everything := len(c.args) == 1 && c.selectorKeepingIt(c.args).everything()
	var kept []*entity.Item
	err = c.each(found, func(it *entity.Item) error {
		if everything && (it.Traits.Slot != "" || it.Def.Consumable() || it.Def.Anchor != "" || isContainer(it)) {
			kept = append(kept, it)
			return nil
		}
		return shop.Sell(c.me, keeper, it)
	})
	if len(kept) > 0 {
		c.me.Tellf("You keep %s. Equipment, consumables and bags are sold only by name.", text.List(gear.Labels(kept), "and"))
	}
	return err
}

func runValue(c *call, keepers []*entity.Creature) error {
	s := c.selector(c.args)
	keeper := bestBuyer(keepers)
	found := s.itemsFor(slices.Concat(c.me.Pack, c.me.Worn), boughtBy(keeper))
	if len(found) == 0 {
		_, err := c.inPack(c.args)
		return err
	}
	return c.each(found, func(it *entity.Item) error {
		offer, err := shop.Offer(keeper, it)
		if err == nil {
			c.me.Tellf("%s would pay %s for %s.", keeper.The(), text.Count(offer, "coin"), it.The())
		}
		return err
	})
}

func runRefill(c *call, keepers []*entity.Creature) error {
	quivers := slices.DeleteFunc(slices.Concat(c.me.Worn, c.me.Pack), func(it *entity.Item) bool { return it.Traits.Slot != def.QuiverSlot })
	if len(c.args) > 0 {
		quivers = c.selector(c.args).itemsFor(quivers, func(quiver *entity.Item) bool { return quiver.Arrows < quiver.Traits.Capacity })
	}
	if len(quivers) == 0 {
		return entity.Refuse("You have no such quiver. %s", text.Try("quiver"))
	}
	return c.each(quivers, func(quiver *entity.Item) error { return shop.Refill(c.me, keepers[0], quiver) })
}
