package market

import (
	"cmp"
	"fmt"

	"cragwood/ext"
)

// buy takes items from a lot one at a time, so that the buyer pays for just those that they can afford and carry.
func buy(c *ext.Call, args []string) error {
	me, game := c.Player, c.Player.Game()
	l, err := findLot(c, args[:min(1, len(args))], func(l lot) bool { return l.onSale(game) })
	if err := cmp.Or(atCounter(me), err); err != nil {
		return err
	}
	wanted, ok := howMany(args[1:], len(l.items))
	switch {
	case !ok:
		return c.Usage()
	case wanted > len(l.items):
		return ext.Refuse("Lot %d has only %d left.", l.Number, len(l.items))
	case l.seller() == me.ID():
		return ext.Refuse("That is your own. To have it back, type %s.", command(fmt.Sprint("market withdraw ", l.Number)))
	}
	seller, err := c.Character(l.seller())
	if err != nil {
		return err
	}
	name := l.sample().Name()
	bought, err := each(l.items[:wanted], func(it ext.Stored[ticket]) error {
		if err := me.CanCarry(it.Item); err != nil {
			return err
		}
		if err := me.Remit(seller, l.Price, l.Fee, "the market, for "+name); err != nil {
			return err
		}
		return it.HandTo(me, fmt.Sprintf("bought at the market by %s for %s", me.Name(), game.Money(l.Price)))
	})
	if bought > 0 {
		me.Narrate("{actor} [buy] {1} from the market for {2}.", goods(name, bought), game.Money(bought*l.Price))
		report(seller, outcome{Lot: l.Number, Name: name, Sold: bought, Paid: bought * l.Price, Fee: bought * l.Fee})
		me.Did("purchase")
		seller.Did("sale")
	}
	return err
}

func howMany(args []string, all int) (int, bool) {
	switch {
	case len(args) == 0:
		return 1, true
	case len(args) > 1:
		return 0, false
	case args[0] == "all":
		return all, true
	default:
		return number(args[0])
	}
}

// each does something to items up to the first error, and counts those that it was done to.
func each[T any](items []T, do func(T) error) (done int, err error) {
	for _, it := range items {
		if err := do(it); err != nil {
			return done, err
		}
		done++
	}
	return done, nil
}
