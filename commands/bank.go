package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/shop"
)

func bankVerbs() []verb {
	return []verb{{
		name:     "balance",
		synonyms: []string{"bank", "locker"},
		syntax:   []string{"balance"},
		help:     "At a bank, see your coin and what is in your locker. Loot that you won and did not collect goes there.",
		run:      atBank(runBalance),
	}, {
		name:   "deposit",
		syntax: []string{"deposit <number>", "deposit all", "deposit <item>"},
		help:   "At a bank, put coin in your account, where dying cannot cost you it, or an item in your locker.",
		pace:   inOrder,
		run:    atBank(runDeposit),
	}, {
		name:   "withdraw",
		syntax: []string{"withdraw <number>", "withdraw all", "withdraw <item>"},
		help:   "At a bank, take coin from your account, or an item from your locker.",
		pace:   inOrder,
		run:    atBank(runWithdraw),
	}}
}

func atBank(run func(*call) error) func(*call) error {
	return func(c *call) error {
		if err := shop.AtBank(c.me); err != nil {
			return err
		}
		return run(c)
	}
}

func runBalance(c *call) error {
	p := c.me.Player
	c.me.Tellf("Your balance is %s.", text.Coin.Paint(text.Count(p.Bank, "coin")))
	if len(p.Locker) == 0 {
		c.me.Tell("Your locker is empty.")
	} else {
		c.me.Page("Your locker holds:\n  " + strings.Join(gear.Labels(p.Locker), "\n  "))
	}
	return nil
}

// bankAmount is coinAmount, except that at a bank a bare "all" means coin.
func bankAmount(args []string, all int) (int, bool) {
	if slices.Equal(args, []string{"all"}) {
		return all, true
	}
	return coinAmount(args, all)
}

func runDeposit(c *call) error {
	if coin, ok := bankAmount(c.intact(c.args, c.me.Pack), c.me.Player.Coin); ok {
		return shop.Deposit(c.me, coin)
	}
	found, err := c.inPack(c.args)
	if err != nil {
		return err
	}
	return c.each(found, func(it *entity.Item) error { return shop.Store(c.me, it) })
}

func runWithdraw(c *call) error {
	if coin, ok := bankAmount(c.intact(c.args, c.me.Player.Locker), c.me.Player.Bank); ok {
		return shop.Withdraw(c.me, coin)
	}
	s := c.selector(c.args)
	found := s.items(c.me.Player.Locker)
	switch {
	case len(c.args) == 0:
		return c.usage()
	case len(found) == 0:
		return entity.Refuse("There is no %s in your locker. %s", s, text.Try("balance"))
	}
	return c.each(found, func(it *entity.Item) error { return shop.Retrieve(c.me, it) })
}
