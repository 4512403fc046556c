package combat

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Consume uses up an item whose definition has a use, unless a trigger refuses.
func Consume(c *entity.Creature, item *entity.Item) {
	then, allowed := c.AskToHandle(def.OnUse, item, nil)
	if !allowed {
		return
	}
	w, use := c.World, item.Def.Use
	// Vanishing is a way out of a melee, and has the price of walking out.
	vanishes := slices.ContainsFunc(use.Effects, func(id def.EffectID) bool { return w.Rules.Effects[id].Makes(def.Invisible) })
	if vanishes && !Withdraw(c) {
		return
	}
	rooms.Narrate(c, cmp.Or(use.Message, "{actor} [use] {1}."), item.Name())
	item.Destroy("used by " + c.Name)
	if !use.Health.IsZero() {
		Heal(c, w.Dice.Roll(use.Health))
	}
	if !use.Sap.IsZero() {
		c.Tell(text.Magic.Paint(fmt.Sprintf("You regain %d %s.", c.GainSap(w.Dice.Roll(use.Sap)), w.Rules.Words.Sap)))
	}
	for _, id := range use.Cures {
		endEffect(c, id)
	}
	for _, id := range use.Effects {
		Afflict(c, c, id)
	}
	raiseActions(item.Def.ID, use.Do, nil, c.Room, c)
	then.Run()
}
