package gear

import (
	"cmp"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// GiveCoin hands some of c's coin to another player.
func GiveCoin(c *entity.Creature, coin int, to *entity.Creature) error {
	switch {
	case to == c:
		return ErrOwnGift
	case to.NPC != nil:
		return entity.Refuse("%s does not want your coin.", to.The())
	}
	if err := canSpare(c, coin); err != nil {
		return err
	}
	c.PayWith(to.CharacterID(), -coin, "gave")
	to.PayWith(c.CharacterID(), coin, "was given")
	rooms.Scene{Actor: c, Target: to, Text: "{actor} [give] {1} to {target}.", Words: []string{text.Count(coin, "coin")}}.Play()
	return nil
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
		return entity.Refusal("Name a number of coins above 0.")
	case c.Player.Coin() == 0:
		return entity.Refuse("You have no coin on you.%s", c.BankHint())
	case coin > c.Player.Coin():
		return entity.Refuse("You have only %s.%s", text.Count(c.Player.Coin(), "coin"), c.BankHint())
	default:
		return nil
	}
}
