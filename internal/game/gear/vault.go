package gear

import (
	"cmp"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// MayStore says why c cannot put an item in an extension's vault, if there is a reason.
func MayStore(c *entity.Creature, it *entity.Item) error {
	state, triggers := it.State(), it.Def.Triggers
	switch {
	case it.Holder() != c:
		return entity.Refuse("You don't have %s.", it.The())
	case it.Def.Quest, state.TestArea != "", def.Awaits(triggers, def.OnGive), def.Awaits(triggers, def.OnDrop):
		return entity.Refuse("%s is not something that you can leave with others.", it.The())
	case state.LastsUntil != 0:
		return entity.Refuse("%s will not keep.", it.The())
	case len(it.Contents) > 0:
		return entity.Refuse("Empty %s first.", it.The())
	default:
		return mayDealAfar(c)
	}
}

// MaySend says why c cannot send coin to a vault or to someone's account, if there is a reason.
func MaySend(c *entity.Creature, coin int) error {
	if coin < 1 {
		return entity.Refuse("Name a number of %s above 0.", c.World.Rules.Currency.Many)
	}
	return cmp.Or(mayDealAfar(c), canSpare(c, coin))
}

// mayDealAfar keeps takings from leaving by any way but on foot.
func mayDealAfar(c *entity.Creature) error {
	switch {
	case c.LastRoom().CarriesOut():
		return entity.Refusal("Nothing leaves this place but on foot.")
	case c.BarredFromHavens():
		return entity.Refusal("You can't do that so soon after a fight with a player.")
	default:
		return nil
	}
}
