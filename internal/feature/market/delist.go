package market

import (
	"fmt"

	"cragwood/ext"
)

func delistVerb() ext.Verb {
	return ext.Verb{
		Name:      "delist",
		Syntax:    []string{"delist <lot>", "delist <player>"},
		Help:      "Take a lot off the market, or all of one character's. The items go to the seller's locker, and the seller is told.",
		Topic:     "Wizard",
		Role:      ext.Moderator,
		WholeWord: true,
		Yields:    true,
		Run:       runDelist,
	}
}

func runDelist(c *ext.Call) error {
	if len(c.Args) != 1 {
		return c.Usage()
	}
	seller, lots, err := named(c)
	switch {
	case err != nil:
		return err
	case seller.Role() > c.Player.Role():
		return ext.Refuse("%s outranks you.", seller.Name())
	case len(lots) == 0:
		return ext.Refuse("%s has nothing on the market.", seller.Name())
	}
	_, err = each(lots, func(l lot) error {
		what := fmt.Sprintf("lot %d of %s's: %s", l.Number, seller.Name(), l.offer(seller.Game()))
		if err := sendHome(l, seller, delisted); err != nil {
			return err
		}
		c.Audit("delisted " + what)
		c.Player.Tell("You delist %s.", what)
		return nil
	})
	return err
}

// named finds the lot that a call gives the number of, or those of the character that it names.
func named(c *ext.Call) (seller ext.Player, lots []lot, err error) {
	if _, isNumber := number(c.Args[0]); !isNumber {
		if seller, err = c.Named(c.Args[0]); err != nil {
			return seller, nil, err
		}
		return seller, lotsOf(seller), nil
	}
	l, err := findLot(c, c.Args, func(lot) bool { return true })
	if err != nil {
		return seller, nil, err
	}
	seller, err = c.Character(l.seller())
	return seller, []lot{l}, err
}
