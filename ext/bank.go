package ext

import "cragwood/internal/game/shop"

// MayBank refuses a player whom the bank would not serve: one who is not at a bank, or has just fought another player.
func (p Player) MayBank() error {
	if p.c.Room == nil {
		return Refuse("%s is not in the game.", p.Name())
	}
	return shop.AtBank(p.c)
}

// Refund moves all of the vault's coin to the bank account of a character, present or not, and returns the sum. The reason is for the staff's ledger.
func (v Vault[T]) Refund(to Player, reason string) (coin int) {
	if coin = v.Coin(to.Game()); coin > 0 {
		to.c.PayVault(string(v), -coin, reason)
		to.c.Deposit(coin)
	}
	return coin
}
