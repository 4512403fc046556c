package combat

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// Stranger reports whether other is a player whose game c must leave alone: one who is outside pvp, and has not chosen c's company.
func Stranger(c, other *entity.Creature) bool {
	return twoPlayers(c, other) && !other.Room.PvP() && !c.World.Hooks.Welcomes(other, c)
}

// MayShut says why c cannot shut the door of an exit: it could be a stranger's way out of a melee.
func MayShut(c *entity.Creature, exit *entity.Exit) error {
	return mayDisturb(c, slices.Concat(exit.From.Creatures, exit.To.Creatures), func(other *entity.Creature) bool { return other.Fight.Close && other.Opponent() != nil })
}

// maySmoke says why c cannot fill a room with smoke: a stranger there needs their eyes.
func maySmoke(c *entity.Creature, room *entity.Room) error {
	return mayDisturb(c, room.Creatures, func(other *entity.Creature) bool { return room.Def.Cling || other.Opponent() != nil })
}

// mayDisturb passes over a stranger who is invisible, since the refusal would give them away.
func mayDisturb(c *entity.Creature, others []*entity.Creature, occupied func(*entity.Creature) bool) error {
	for _, other := range others {
		if Stranger(c, other) && !rooms.Hidden(c, other) && occupied(other) {
			return entity.Refusal("That would spoil another player's fight or climb. Outside a pvp area, you can do it only to your own group.")
		}
	}
	return nil
}

// spares reports whether a monster that has been drawn off its own ground leaves a bystander out of its attacks.
func spares(monster, bystander *entity.Creature) bool {
	hasHurtIt := func(c entity.Credit) bool { return c.Who == bystander.ID }
	return monster.Lured() && monster.Mind.Target != bystander.ID && !slices.ContainsFunc(monster.Credits, hasHurtIt)
}
