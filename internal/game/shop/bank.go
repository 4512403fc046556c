package shop

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/rooms"
)

// AtBank says why c cannot bank now, if there is a reason.
func AtBank(c *entity.Creature) error {
	switch {
	case !c.Room.Def.Bank:
		return entity.Refuse("There is no bank here. %s", text.Try("where bank"))
	case c.BarredFromHavens():
		return entity.Refuse("The bank will not serve you so soon after a fight with a player. Wait %s.", rooms.Wait(c, c.HavenBarEndsAt))
	default:
		return nil
	}
}

// Deposit moves coin from c's purse to their account, where death cannot take it.
func Deposit(c *entity.Creature, coin int) error {
	if err := AtBank(c); err != nil {
		return err
	}
	if coin <= 0 || coin > c.Player.Coin() {
		return entity.Refuse("You carry %s. Name a sum that you have, or all.", c.World.Money(c.Player.Coin()))
	}
	c.Deposit(coin)
	c.Tellf("You deposit %s. Your balance is %d.", c.World.Money(coin), c.Player.Bank())
	return nil
}

// Withdraw moves coin from c's account to their purse.
func Withdraw(c *entity.Creature, coin int) error {
	if err := AtBank(c); err != nil {
		return err
	}
	if coin <= 0 || coin > c.Player.Bank() {
		return entity.Refuse("Your balance is %s. Name a sum that you have, or all.", c.World.Money(c.Player.Bank()))
	}
	c.Deposit(-coin)
	c.Tellf("You withdraw %s. Your balance is %d.", c.World.Money(coin), c.Player.Bank())
	return nil
}

// Store moves an item from c's pack to their locker.
func Store(c *entity.Creature, it *entity.Item) error {
	if err := AtBank(c); err != nil {
		return err
	}
	if most := c.World.Rules.World.Locker; len(c.Player.Locker) >= most {
		return entity.Refuse("Your locker is full: it takes %s. Take something out first.", text.Count(most, "item"))
	}
	it.MoveTo(entity.LockerOf(c))
	c.Tellf("You put %s in your locker.", it.Name())
	return nil
}

// Retrieve moves an item from c's locker to their pack.
func Retrieve(c *entity.Creature, it *entity.Item) error {
	if err := AtBank(c); err != nil {
		return err
	}
	if err := gear.CanCarry(c, it); err != nil {
		return err
	}
	it.MoveTo(entity.PackOf(c))
	c.Tellf("You take %s from your locker.", it.Name())
	return nil
}
