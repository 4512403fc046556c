package gear

import (
	"cmp"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// GiveCoin hands some of c's coin to another player, or to an NPC whose triggers want it.
func GiveCoin(c *entity.Creature, coin int, to *entity.Creature) error {
	switch {
	case to == c:
		return ErrOwnGift
	case to.NPC != nil && !def.Awaits(to.NPC.Triggers, def.OnPay):
		return UnwantedCoin(to)
	}
	if err := canSpare(c, coin); err != nil {
		return err
	}
	if to.NPC != nil {
		return c.World.Hooks.Paying(c, coin, to)
	}
	c.PayWith(to.CharacterID(), -coin, "gave")
	to.PayWith(c.CharacterID(), coin, "was given")
	rooms.Scene{Actor: c, Target: to, Text: "{actor} [give] {1} to {target}.", Words: []string{c.World.Money(coin)}}.Play()
	return nil
}

// UnwantedCoin is an NPC's refusal of coin.
func UnwantedCoin(npc *entity.Creature) error {
	return entity.Refuse("%s does not want your %s.", npc.The(), npc.World.Rules.Currency)
}

// DropCoin leaves a pile of c's coin on the ground.
func DropCoin(c *entity.Creature, coin int) error {
	if err := cmp.Or(canSpare(c, coin), canDrop(c)); err != nil {
		return err
	}
	c.PayWith(c.CharacterID(), -coin, "dropped in "+string(c.Room.ID))
	putDown(c, c.NewCoins(coin))
	return nil
}

// canSpare says why c cannot part with a sum of coin, if there is a reason.
func canSpare(c *entity.Creature, coin int) error {
	switch {
	case coin < 0 || coin == 0 && c.Player.Coin() > 0:
		return entity.Refuse("Name a number of %s above 0.", c.World.Rules.Currency.Many)
	case c.Player.Coin() == 0:
		return entity.Refuse("You have no %s on you.%s", c.World.Rules.Currency, c.BankHint())
	case coin > c.Player.Coin():
		return entity.Refuse("You have only %s.%s", c.World.Money(c.Player.Coin()), c.BankHint())
	default:
		return nil
	}
}
