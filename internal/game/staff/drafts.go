package staff

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// PutOutOfDraft carries a character to the haven if they stand in a draft that is not theirs.
func PutOutOfDraft(c *entity.Creature) {
	if c.Room != nil && c.ShutOutOf(c.Room) {
		c.Tell(text.Warning.Paint("This place is closed for building, and you are carried to safety."))
		EndFights(c)
		rooms.TeleportUnchecked(c, c.World.Haven())
	}
}

// LeaveBehind takes from a character, who has just left an area, what cannot leave it: props, and the boons of a draft.
func LeaveBehind(c *entity.Creature, from *entity.Room) {
	DestroyTestItems(c)
	if from == nil || !from.Charter().Draft() {
		return
	}
	for _, effect := range slices.Clone(c.Effects()) {
		if !c.World.Rules.Effects[effect.ID].Harmful {
			combat.Cure(c, effect.ID)
		}
	}
}
