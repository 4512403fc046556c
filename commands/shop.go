package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/shop"
	"cragwood/internal/model/def"
)

func shopVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "list",
		Syntax: []string{"list"},
		Help:   "See what a shop sells, and what each thing does.",
		Flags:  interp.IgnoresArgs,
		Run:    inShop(runList),
	}, {
		Name:   "buy",
		Syntax: []string{"buy <item>", "buy <number> <items>", "buy <number>"},
		Help:   "Buy from a shop, by name or by the number in its list. A consumable needs a free quickslot.",
		Pace:   interp.AfterQueue,
		Run:    inShop(runBuy),
	}, {
		Name:   "sell",
		Syntax: []string{"sell <item>", "sell all"},
		Help:   "Sell something from your pack, for good. Value tells you the price first. Starting kit sells for nothing. `sell all` keeps your equipment, consumables and bags.",
		Pace:   interp.AfterQueue,
		Run:    inShop(runSell),
	}, {
		Name:   "value",
		Syntax: []string{"value <item>"},
		Help:   "Ask what a shop would pay for something.",
		Run:    inShop(runValue),
	}, {
		Name:   "refill",
		Syntax: []string{"refill", "refill <kind>"},
		Help:   "Have a shop refill your quivers, as far as your ${currency} ${currency goes|go}.",
		Pace:   interp.AfterQueue,
		Run:    inShop(runRefill),
	}}
}

func inShop(run func(c *interp.Call, keepers []*entity.Creature) error) func(*interp.Call) error {
	return func(c *interp.Call) error {
		keepers, err := shop.Keepers(c.Me)
		if err != nil {
			return err
		}
		return run(c, keepers)
	}
}

// wares are samples of all that is sold here. They are not minted, and are never kept.
func wares(c *interp.Call) (samples []*entity.Item) {
	keepers, _ := shop.Keepers(c.Me)
	for _, keeper := range keepers {
		for _, id := range keeper.NPC.Shop.Sells {
			samples = append(samples, c.World.NewItem(c.World.Defs.Items[id]))
		}
	}
	return samples
}

// wareByNumber is the ware whose number in the list args are, or nil.
func wareByNumber(c *interp.Call, args []string) *entity.Item {
	n, ok := interp.ParsePositive(strings.TrimSuffix(strings.Join(args, " "), "."))
	if !ok {
		return nil
	}
	if wares := wares(c); n <= len(wares) {
		return wares[n-1]
	}
	return nil
}

func runList(c *interp.Call, keepers []*entity.Creature) error {
	format, number := "%2d. %6d  %s %s", 0
	if c.Me.ScreenReader() {
		format = "%[1]d. %[3]s, %[2]d " + strings.ReplaceAll(c.World.Rules.Currency.Many, "%", "%%") + ". %[4]s"
	}
	for _, keeper := range keepers {
		if len(keeper.NPC.Shop.Sells) == 0 {
			c.Me.Tellf("%s only buys.", keeper.The())
			continue
		}
		c.Me.Tellf("%s sells:", keeper.The())
		for _, id := range keeper.NPC.Shop.Sells {
			sample := c.World.NewItem(c.World.Defs.Items[id])
			var powers string
			if phrases := gear.Powers(sample); len(phrases) > 0 {
				powers = text.Faint.Paint("(" + strings.Join(phrases, "; ") + ")")
			}
			number++
			c.Me.Tell(strings.TrimRight(fmt.Sprintf(format, number, shop.Price(keeper.NPC.Shop, sample.Def), text.Item.Paint(sample.Name()), powers), " "))
		}
	}
	c.Me.Page("You have " + text.Coin.Paint(c.World.Money(c.Me.Player.Coin())) + "." + c.Me.BankHint())
	return nil
}

func runBuy(c *interp.Call, keepers []*entity.Creature) error {
	sample, count, err := parseOrder(c)
	if err != nil {
		return err
	}
	sellers := lists.Filter(keepers, func(k *entity.Creature) bool { return slices.Contains(k.NPC.Shop.Sells, sample.Def.ID) })
	seller := slices.MinFunc(sellers, func(a, b *entity.Creature) int { return cmp.Compare(a.NPC.Shop.Markup, b.NPC.Shop.Markup) })
	for range count {
		if err := shop.Buy(c.Me, seller, sample.Def); err != nil {
			return err
		}
	}
	return nil
}

// parseOrder reads what to buy and how many: "acorn", "2 acorns", or by the list's numbers, "1" and "2 1".
func parseOrder(c *interp.Call) (sample *entity.Item, count int, err error) {
	wares := wares(c)
	args := c.JoinIfName(c.Args, wares)
	if ware := wareByNumber(c, args); ware != nil {
		return ware, 1, nil
	}
	s := interp.Disambiguate(c.Selector(args), wares, interp.Selector.FitItem)
	if ware := wareByNumber(c, s.Words); ware != nil && s.Count > 0 {
		return ware, s.Count, nil
	}
	sample = s.Item(wares)
	switch {
	case len(s.Words) == 0:
		return nil, 0, c.Usage()
	case sample == nil:
		return nil, 0, entity.Refuse("There is no %s for sale here. %s", s, text.Try("list"))
	case s.All:
		return nil, 0, entity.Refuse("The shop never runs out, so say how many. %s", text.Try("buy 2 "+s.LastWord()))
	default:
		return sample, max(s.Count, 1), nil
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

func runSell(c *interp.Call, keepers []*entity.Creature) error {
	keeper := bestBuyer(keepers)
	found, err := c.InPackFor(c.Args, boughtBy(keeper))
	if err != nil {
		return err
	}
	// A sale is for good, so what has a use is sold only by name.
	everything := len(c.Args) == 1 && c.SelectorKeepingIt(c.Args).Everything()
	var kept []*entity.Item
	err = c.ForEachItem(found, func(it *entity.Item) error {
		if everything && (it.Traits.Slot != "" || it.Def.Consumable() || it.Def.Anchor != "" || isContainer(it)) {
			kept = append(kept, it)
			return nil
		}
		return shop.Sell(c.Me, keeper, it)
	})
	if len(kept) > 0 {
		c.Me.Tellf("You keep %s. Equipment, consumables and bags are sold only by name.", text.List(gear.Labels(kept), "and"))
	}
	return err
}

func runValue(c *interp.Call, keepers []*entity.Creature) error {
	s := c.Selector(c.Args)
	keeper := bestBuyer(keepers)
	found := s.ItemsFor(slices.Concat(c.Me.Pack, c.Me.Worn), boughtBy(keeper))
	if len(found) == 0 {
		_, err := c.InPack(c.Args)
		return err
	}
	return c.ForEachItem(found, func(it *entity.Item) error {
		offer, err := shop.Offer(keeper, it)
		if err == nil {
			c.Me.Tellf("%s would pay %s for %s.", keeper.The(), c.World.Money(offer), it.The())
		}
		return err
	})
}

func runRefill(c *interp.Call, keepers []*entity.Creature) error {
	quivers := slices.DeleteFunc(slices.Concat(c.Me.Worn, c.Me.Pack), func(it *entity.Item) bool { return it.Traits.Slot != def.QuiverSlot })
	if len(c.Args) > 0 {
		quivers = c.Selector(c.Args).ItemsFor(quivers, func(quiver *entity.Item) bool { return quiver.Arrows() < quiver.Traits.Capacity })
	}
	if len(quivers) == 0 {
		return entity.Refuse("You have no such quiver. %s", text.Try("quiver"))
	}
	return c.ForEachItem(quivers, func(quiver *entity.Item) error { return shop.Refill(c.Me, keepers[0], quiver) })
}
