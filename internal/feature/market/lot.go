package market

import (
	"fmt"
	"slices"
	"time"

	"cragwood/ext"
)

const (
	// stock is all that is for sale. There is no list beside it, so a lot cannot outlive its items, or its seller.
	stock   = ext.Vault[ticket]("market")
	lastLot = ext.Saved[int]("market.last_lot")
)

// ticket is tied to each item of a lot. It never changes, and its number is never used again, so a buyer gets the terms that they saw.
type ticket struct {
	Number int       `json:"lot"`
	Price  int       `json:"price"`
	Fee    int       `json:"fee"`
	Until  time.Time `json:"until"`
}

// lot is one or more like items of one seller's.
type lot struct {
	ticket
	items []ext.Stored[ticket]
}

// gather sorts items into their lots, oldest first. The items of a lot arrive together.
func gather(items []ext.Stored[ticket]) (lots []lot) {
	for _, it := range items {
		if t := it.Value(); len(lots) == 0 || lots[len(lots)-1].Number != t.Number {
			lots = append(lots, lot{ticket: t})
		}
		last := &lots[len(lots)-1]
		last.items = append(last.items, it)
	}
	return lots
}

func allLots(game ext.Game) []lot { return gather(stock.Items(game)) }

func lotsOf(seller ext.Player) []lot {
	return gather(slices.DeleteFunc(stock.Items(seller.Game()), func(it ext.Stored[ticket]) bool { return it.Owner != seller.ID() }))
}

// findLot finds the lot that args give the number of, if it passes a test.
func findLot(c *ext.Call, args []string, suits func(lot) bool) (lot, error) {
	if len(args) != 1 {
		return lot{}, c.Usage()
	}
	n, ok := number(args[0])
	if !ok {
		return lot{}, ext.Refuse("Name the lot by its number, which %s shows.", command("market"))
	}
	for _, l := range allLots(c.Player.Game()) {
		if l.Number == n && suits(l) {
			return l, nil
		}
	}
	return lot{}, ext.Refuse("Lot %d is not on sale. It may have been sold or withdrawn.", n)
}

func (l lot) sample() ext.Item     { return l.items[0].Item }
func (l lot) seller() ext.PlayerID { return l.items[0].Owner }

func (l lot) lapsed(game ext.Game) bool { return !game.Now().Before(l.Until) }

// onSale is also false while the item's definition is gone.
func (l lot) onSale(game ext.Game) bool { return !l.lapsed(game) && l.sample().Sellable() }

// offer is "a lump of ore (x5), 20 coins each".
func (l lot) offer(game ext.Game) string {
	offer := goods(l.sample().Label(), len(l.items)) + ", " + game.Money(l.Price)
	if len(l.items) > 1 {
		offer += " each"
	}
	return offer
}

func goods(name string, count int) string {
	if count == 1 {
		return name
	}
	return fmt.Sprintf("%s (x%d)", name, count)
}

// span words a time in the largest unit that it has two of, rounded up.
func span(d time.Duration) string {
	in := func(unit time.Duration, noun string) string { return ext.Count(int((d+unit-1)/unit), noun) }
	switch {
	case d >= 48*time.Hour:
		return in(24*time.Hour, "day")
	case d >= 2*time.Hour:
		return in(time.Hour, "hour")
	default:
		return in(time.Minute, "minute")
	}
}
