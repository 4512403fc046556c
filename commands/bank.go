package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/shop"
)

func bankVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "balance",
		Synonyms: []string{"bank", "locker"},
		Syntax:   []string{"balance"},
		Help:     "At a bank, see your ${currency} and what is in your locker. Loot that you won and did not collect goes there.",
		Run:      atBank(runBalance),
	}, {
		Name:   "deposit",
		Syntax: []string{"deposit <number>", "deposit all", "deposit <item>"},
		Help:   "At a bank, put ${currency} in your account, where dying cannot cost you ${currency it|them}, or an item in your locker.",
		Pace:   interp.AfterQueue,
		Run:    atBank(runDeposit),
	}, {
		Name:   "withdraw",
		Syntax: []string{"withdraw <number>", "withdraw all", "withdraw <item>"},
		Help:   "At a bank, take ${currency} from your account, or an item from your locker.",
		Pace:   interp.AfterQueue,
		Run:    atBank(runWithdraw),
	}}
}

func atBank(run func(*interp.Call) error) func(*interp.Call) error {
	return func(c *interp.Call) error {
		if err := shop.AtBank(c.Me); err != nil {
			return err
		}
		return run(c)
	}
}

func runBalance(c *interp.Call) error {
	p := c.Me.Player
	c.Me.Tellf("Your balance is %s.", text.Coin.Paint(c.World.Money(p.Bank())))
	if len(p.Locker) == 0 {
		c.Me.Tell("Your locker is empty.")
	} else {
		c.Me.Page("Your locker holds:\n  " + strings.Join(gear.Labels(p.Locker), "\n  "))
	}
	return nil
}

// bankAmount is CoinAmount, except that at a bank a bare "all" means coin.
func bankAmount(c *interp.Call, args []string, all int) (int, bool) {
	if slices.Equal(args, []string{"all"}) {
		return all, true
	}
	return c.CoinAmount(args, all)
}

func runDeposit(c *interp.Call) error {
	if coin, ok := bankAmount(c, c.JoinIfName(c.Args, c.Me.Pack), c.Me.Player.Coin()); ok {
		return shop.Deposit(c.Me, coin)
	}
	found, err := c.InPack(c.Args)
	if err != nil {
		return err
	}
	return c.ForEachItem(found, func(it *entity.Item) error { return shop.Store(c.Me, it) })
}

func runWithdraw(c *interp.Call) error {
	if coin, ok := bankAmount(c, c.JoinIfName(c.Args, c.Me.Player.Locker), c.Me.Player.Bank()); ok {
		return shop.Withdraw(c.Me, coin)
	}
	s := c.Selector(c.Args)
	found := s.Items(c.Me.Player.Locker)
	switch {
	case len(c.Args) == 0:
		return c.Usage()
	case len(found) == 0:
		return entity.Refuse("There is no %s in your locker. %s", s, text.Try("balance"))
	}
	return c.ForEachItem(found, func(it *entity.Item) error { return shop.Retrieve(c.Me, it) })
}
