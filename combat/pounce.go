package combat

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// pounceFall is the part of its height that a drop counts for, since the foe breaks the rest.
const pounceFall = 0.25

// checkPounce says why c cannot drop on a foe.
func checkPounce(c, foe *entity.Creature) error {
	switch {
	case rooms.Above(c.Room, foe.Room) == 0 || !rooms.Sees(c, foe):
		return entity.Refuse("You must be straight above %s.", rooms.NameFor(c, foe))
	case c.Has(def.Rooted):
		return c.World.HeldFast()
	default:
		return rooms.Barred(c, foe.Room)
	}
}

// pounce drops c on a foe below, and lets the ability off there. A stroke's power is settled before the drop, so that it can go by the height.
func pounce(c *entity.Creature, ability *def.Ability, at Mark) {
	foe, landed := at.Who, *ability
	metres := rooms.Above(c.Room, foe.Room)
	if ability.Strike != nil {
		stroke := *ability.Strike
		stroke.Power = formula.Constant(stroke.Power.Value(c.World.Hooks.Facts(foe, entity.Owner{NPC: c})).Int())
		landed.Strike = &stroke
	}
	rooms.Narrate(c, "{actor} [step] off into the air.")
	rooms.Enter(c, foe.Room, "{actor} [drop] from above.")
	c.World.RunEvents() // arriving ends an attack, and may spring a trap
	if c.Room == nil || c.Room != foe.Room {
		return
	}
	room := c.Room
	engage(c, foe, entity.Swinging)
	applyAbility(c, &landed, at, true)
	if c.Room == room && !c.Has(def.Floating) {
		Impact(c, nil, metres*pounceFall)
	}
}
