package entity

import (
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/record"
)

// This file is the only place where a character's coin changes, so the ledger sees every route.

// longestReason is how many characters of a payment's reason are kept.
const longestReason = 200

// Money writes a sum in the game's currency: "3 coins".
func (w *World) Money(coin int) string { return w.Rules.Currency.Sum(coin) }

// Pay changes the coin that a character carries, in a deal with the game. The reason is for the ledger: "sold an acorn".
func (c *Creature) Pay(coin int, why string) { c.PayWith(0, coin, why) }

// PayWith is Pay for coin that comes from another character, or goes to one. It does not change what they have.
func (c *Creature) PayWith(other record.CharacterID, coin int, why string) {
	c.Player.coin += coin
	c.markRow()
	large := c.World.Rules.World.LargeSum
	if max(coin, -coin) >= large {
		c.World.writePayment(c.CharacterID(), other, coin, why)
		return
	}
	if other == c.CharacterID() {
		return
	}
	// Smaller sums are added up, or a large one could be moved unseen in pieces.
	sum := &c.Player.tally.SmallIn
	if coin < 0 {
		sum = &c.Player.tally.SmallOut
	}
	*sum += coin
	if max(*sum, -*sum) >= large {
		c.World.writePayment(c.CharacterID(), other, *sum, "in small sums, the last: "+why)
		*sum = 0
	}
}

// Deposit moves coin from a character's purse to their bank account, or with a negative sum back.
func (c *Creature) Deposit(coin int) {
	why := "deposited"
	if coin < 0 {
		why = "withdrew"
	}
	c.Player.bank += coin
	c.PayWith(c.CharacterID(), -coin, why)
}

// NewCoins mints a pile of coin that was a character's. The caller must take that coin from them.
func (c *Creature) NewCoins(coin int) *Item {
	pile := c.World.NewItem(c.World.ItemDef(CoinsItem))
	pile.coin, pile.state.Keeper = coin, c.CharacterID()
	return pile.Mint(c.World.Rules.Currency.String())
}

// TakeCoins ends a pile, and gives a character its coin.
func (c *Creature) TakeCoins(pile *Item) {
	c.PayWith(pile.state.Keeper, pile.coin, "picked up in "+string(c.Room.ID))
	pile.coin = 0
	pile.Destroy("picked up")
}

// noteLostCoin enters a large pile that is being destroyed. Its coin left its owner's purse earlier.
func (it *Item) noteLostCoin(why string) {
	if w := it.World; it.coin >= w.Rules.World.LargeSum && it.state.Keeper != 0 {
		w.writePayment(it.state.Keeper, 0, 0, "a pile of "+w.Money(it.coin)+" was destroyed: "+why)
	}
}

func (w *World) writePayment(who, other record.CharacterID, coin int, why string) {
	w.counters.LastRow++
	w.Write(record.Payment{ID: w.counters.LastRow, At: w.Wall, Character: who, Other: other, Coin: coin, Why: text.Shorten(text.Clean(text.Plain(why)), longestReason)})
}

// Gather adds to a new pile the coin of those piles among some items, which end.
func (it *Item) Gather(items []*Item) {
	for _, other := range lists.Filter(items, func(other *Item) bool { return other.Def.ID == CoinsItem }) {
		it.coin, other.coin = it.coin+other.coin, 0
		other.Destroy("gathered")
	}
}

// PayVault moves coin from a character's purse to a vault, or with a negative sum back. The caller checks that there is enough.
func (c *Creature) PayVault(vault string, coin int, why string) {
	pile := c.World.vaultPile(vault)
	if pile == nil {
		pile = c.NewCoins(0)
		pile.Store(vault, record.Stored{})
	}
	c.Pay(-coin, why)
	pile.coin += coin
	pile.Edit().Keeper = c.CharacterID()
	if pile.coin == 0 {
		pile.Destroy("emptied")
	}
}
