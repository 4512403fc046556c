package market

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/ext"
)

func sell(c *ext.Call, args []string) error {
	me, game := c.Player, c.Player.Game()
	terms := rules.Of(game)
	words, price, ok := cutPrice(args)
	switch {
	case !ok:
		return ext.Refuse("Name the item and the price of one, as in %s.", command("market sell bow for 200"))
	case price > terms.Dearest:
		return ext.Refuse("The highest price is %s.", game.Money(terms.Dearest))
	}
	items, err := c.AllCarried(ext.Item.Sellable, words...)
	if err := cmp.Or(atCounter(me), err); err != nil {
		return err
	}
	if err := mayList(me, items, terms); err != nil {
		return err
	}
	if err := makeRoom(c, terms); err != nil {
		return err
	}
	t := ticket{Number: *lastLot.Of(game) + 1, Price: price, Fee: (price*terms.Fee + 99) / 100, Until: game.Now().Add(terms.Lasts)}
	listed, err := each(items, func(it ext.Item) error {
		return stock.Consign(me, it, t, fmt.Sprintf("put on the market by %s for %s", me.Name(), game.Money(price)))
	})
	if listed > 0 {
		*lastLot.Of(game) = t.Number
		me.Narrate("{actor} [put] {1} on the market.", goods(items[0].Name(), listed))
		me.Tell("It is lot %d, on sale for %s. A sale at %s, less a fee of %d, puts %d in your bank account.",
			t.Number, span(terms.Lasts), game.Money(price), t.Fee, price-t.Fee)
	}
	return err
}

// cutPrice splits "5 ore for 20 coins each" or "bow 200".
func cutPrice(args []string) (words []string, price int, ok bool) {
	for i := len(args) - 1; i > 0; i-- {
		if price, ok = number(args[i]); !ok {
			continue
		}
		if args[i-1] == "for" || args[i-1] == "at" {
			return args[:i-1], price, i > 1
		}
		return args[:i], price, i == len(args)-1
	}
	return nil, 0, false
}

func mayList(me ext.Player, items []ext.Item, terms terms) error {
	first := items[0]
	unlike := func(it ext.Item) bool {
		return it.ID() != first.ID() || it.Label() != first.Label() || !slices.Equal(it.Powers(), first.Powers())
	}
	switch free := slices.IndexFunc(items, func(it ext.Item) bool { return !it.Sellable() }); {
	case free >= 0:
		return ext.Refuse("The market will not take %s: it takes no starting kit, gifts, quest items or things left lying about.", items[free].Name())
	case slices.ContainsFunc(items, unlike):
		return ext.Refuse("Those are not all alike. Sell them one at a time.")
	case len(items) > terms.LotSize:
		return ext.Refuse("A lot holds at most %s, and that is %d.", ext.Count(terms.LotSize, "item"), len(items))
	case len(lotsOf(me)) >= terms.Lots:
		return ext.Refuse("You can have only %s at a time. Try %s.", ext.Count(terms.Lots, "lot"), command("market mine"))
	default:
		return nil
	}
}

// makeRoom sends home the oldest lot that has lapsed, if the market is full.
func makeRoom(c *ext.Call, terms terms) error {
	game := c.Player.Game()
	lots := allLots(game)
	if len(lots) < terms.Size {
		return nil
	}
	if i := slices.IndexFunc(lots, func(l lot) bool { return l.lapsed(game) }); i >= 0 {
		seller, err := c.Character(lots[i].seller())
		if err != nil || sendHome(lots[i], seller, unsold) == nil {
			return err
		}
	}
	return ext.Refuse("The market is full: it has room for %s. Try again when something has sold.", ext.Count(terms.Size, "lot"))
}

func withdraw(c *ext.Call, args []string) error {
	me := c.Player
	l, err := findLot(c, args, func(lot) bool { return true })
	if err := cmp.Or(atCounter(me), err); err != nil {
		return err
	}
	if l.seller() != me.ID() {
		return ext.Refuse("Lot %d is not yours. %s lists those that are.", l.Number, command("market mine"))
	}
	taken, err := each(l.items, func(it ext.Stored[ticket]) error { return it.HandTo(me, "withdrawn from the market") })
	if taken > 0 {
		me.Narrate("{actor} [take] {1} back from the market.", goods(l.sample().Name(), taken))
	}
	return err
}
