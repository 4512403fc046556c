package combat

import (
	"fmt"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file is what builders' actions can do to a body.

// Hurt deals terrain damage that no armour lessens, unless victim is safe from by, who may be nil.
func Hurt(by, victim *entity.Creature, amount int) {
	if amount <= 0 || mayHarm(by, victim) != nil {
		return
	}
	d := newDamage(terrain, by, victim, float64(amount))
	d.means = byTrigger
	scene := harmScene(victim, "{target} <are> hurt.")
	if by != nil && by.Player != nil && by.Room == victim.Room {
		scene.Actor = by // so that they read the number, as for a blow
	}
	d.deal(scene)
}

// Heal restores health, and says how much.
func Heal(c *entity.Creature, amount int) {
	c.Tell(text.Good.Paint(fmt.Sprintf("You regain %d %s.", c.Heal(amount), c.World.Rules.Words.Health)))
}

// Cure ends an effect, if c is under it.
func Cure(c *entity.Creature, id def.EffectID) { endEffect(c, id) }

// MayHinder reports whether by, who may be nil, can do victim any harm short of damage.
func MayHinder(by, victim *entity.Creature) bool {
	return !twoPlayers(by, victim) || mayHarm(by, victim) == nil
}

// MayPush reports whether by, who may be nil, can move victim against its will.
func MayPush(by, victim *entity.Creature) bool {
	return mayHarm(by, victim) == nil && !Rivals(by, victim)
}

// Dismiss takes an NPC out of the world with no death and no loot. Its spawn comes back in the usual time.
func Dismiss(npc *entity.Creature) {
	for _, c := range npc.Room.Creatures {
		forgetFoe(c, npc)
	}
	if spawn := npc.Spawn(); spawn != nil {
		spawn.Take()
	}
	npc.Remove()
}

// Turn turns c toward another creature in its melee, or away. It faces its foe again when it next attacks.
func Turn(c, other *entity.Creature, bearing def.Bearing) {
	side, placed := rooms.SideOf(other, c)
	switch {
	case !placed, c.Has(def.Steady):
	case bearing == def.Away:
		c.Facing = side.Opposite()
	default:
		c.Facing = side
	}
}

// Ignite sets the ground of a room alight for its maker, if it will burn.
func Ignite(maker *entity.Creature, room *entity.Room) {
	if !maker.Room.Def.Haven && maker.Reaches(room) && startFire(room, maker) {
		maker.Did(def.Ignite)
	}
}

// raiseActions has the actions of a consumable run, if it has any.
func raiseActions[ID ~string](owner ID, actions []def.Action, by *entity.Creature, room *entity.Room, on ...*entity.Creature) {
	if len(actions) > 0 {
		room.World.Raise(entity.Invoked{Owner: string(owner), Actions: actions, By: by, Room: room, On: on})
	}
}
