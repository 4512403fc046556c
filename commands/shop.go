package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/def"
	"cragwood/internal/entity"
	"cragwood/internal/gear"
	"cragwood/internal/shop"
	"cragwood/internal/text"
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
		syntax: []string{"buy <item>", "buy <number> <items>"},
		help:   "Buy from a shop. A consumable needs a free quickslot.",
		pace:   inOrder,
		run:    inShop(runBuy),
	}, {
		name:   "sell",
		syntax: []string{"sell <item>"},
		help:   "Sell something from your pack, for good. Value tells you the price first. Starting kit sells for nothing.",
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

func runList(c *call, keepers []*entity.Creature) error {
	format := "%6d  %s %s"
	if c.me.ScreenReader() {
		format = "%[2]s, %[1]d coins. %[3]s"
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
			c.me.Tell(strings.TrimRight(fmt.Sprintf(format, shop.Price(keeper.NPC.Shop, sample.Def), text.Item.Paint(sample.Name()), powers), " "))
		}
	}
	c.me.Page("You have " + text.Coin.Paint(text.Count(c.me.Player.Coin, "coin")) + ".")
	return nil
}

func runBuy(c *call, keepers []*entity.Creature) error {
	s := c.selector(c.args)
	if len(s.words) == 0 {
		return c.usage()
	}
	sample := s.item(c.wares())
	if sample == nil {
		return entity.Refuse("There is no %s for sale here. %s", s, text.Try("list"))
	}
	seller := slices.IndexFunc(keepers, func(k *entity.Creature) bool { return slices.Contains(k.NPC.Shop.Sells, sample.Def.ID) })
	for range max(s.count, 1) {
		if err := shop.Buy(c.me, keepers[seller], sample.Def); err != nil {
			return err
		}
	}
	return nil
}

// bestBuyer is the keeper who pays most.
func bestBuyer(keepers []*entity.Creature) *entity.Creature {
	return slices.MaxFunc(keepers, func(a, b *entity.Creature) int { return cmp.Compare(a.NPC.Shop.Pays, b.NPC.Shop.Pays) })
}

func runSell(c *call, keepers []*entity.Creature) error {
	found, err := c.inPack(c.args)
	if err != nil {
		return err
	}
	return c.each(found, func(it *entity.Item) error { return shop.Sell(c.me, bestBuyer(keepers), it) })
}

func runValue(c *call, keepers []*entity.Creature) error {
	s := c.selector(c.args)
	found, keeper := s.items(slices.Concat(c.me.Pack, c.me.Worn)), bestBuyer(keepers)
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
		quivers = c.selector(c.args).items(quivers)
	}
	if len(quivers) == 0 {
		return entity.Refuse("You have no such quiver. %s", text.Try("quiver"))
	}
	return c.each(quivers, func(quiver *entity.Item) error { return shop.Refill(c.me, keepers[0], quiver) })
}
