package market

import (
	"slices"

	"cragwood/ext"
)

// news is what a seller has yet to be told. It has an entry for each lot at most, and an absent seller makes no new ones.
const news = ext.Saved[[]outcome]("market.news")

// outcome is what has become of a lot.
type outcome struct {
	Lot  int    `json:"lot"`
	Name string `json:"name"`
	// Sold items went for Paid in all, of which the market kept Fee.
	Sold int `json:"sold,omitempty"`
	Paid int `json:"paid,omitempty"`
	Fee  int `json:"fee,omitempty"`
	// Returned items went to the seller's locker.
	Returned int   `json:"returned,omitempty"`
	Why      cause `json:"why,omitempty"`
}

// cause is why a lot was returned. It reads after the name of an item.
type cause string

const (
	unsold   cause = "went unsold"
	delisted cause = "was delisted by the staff"
)

// report tells a seller of an outcome now, or when they come back.
func report(seller ext.Player, o outcome) {
	if seller.Connected() {
		o.tell(seller)
		return
	}
	untold := news.Of(seller)
	i := slices.IndexFunc(*untold, func(earlier outcome) bool { return earlier.Lot == o.Lot })
	if i < 0 {
		*untold = append(*untold, o)
		return
	}
	sum := &(*untold)[i]
	sum.Sold, sum.Paid, sum.Fee, sum.Returned, sum.Why = sum.Sold+o.Sold, sum.Paid+o.Paid, sum.Fee+o.Fee, sum.Returned+o.Returned, o.Why
}

func (o outcome) tell(seller ext.Player) {
	if o.Sold > 0 {
		seller.Tell("%s Less a fee of %d, that puts %d in your bank account.",
			ext.Good.Paint("The market has sold "+goods(o.Name, o.Sold)+" of yours for "+seller.Game().Money(o.Paid)+"."), o.Fee, o.Paid-o.Fee)
	}
	if o.Returned > 0 {
		seller.Tell("Your lot of %s %s, and is in your locker at the bank.", goods(o.Name, o.Returned), o.Why)
	}
}

func sendHome(l lot, seller ext.Player, why cause) error {
	returned, err := each(l.items, func(it ext.Stored[ticket]) error { return it.SendTo(seller, "left the market: it "+string(why)) })
	if returned > 0 {
		report(seller, outcome{Lot: l.Number, Name: l.sample().Name(), Returned: returned, Why: why})
	}
	return err
}

// welcome tells a seller what they have missed, and returns their lots that have lapsed. So no timer has to read the absent.
func welcome(e ext.LoggedIn) {
	me := e.Player
	untold := news.Of(me)
	for _, o := range *untold {
		o.tell(me)
	}
	*untold = nil
	for _, l := range lotsOf(me) {
		if !l.lapsed(me.Game()) {
			continue
		}
		if err := sendHome(l, me, unsold); err != nil {
			me.Tell("%s", err)
		}
	}
}
