package npc

import (
	"cragwood/internal/game/entity"
)

// March is Send for good: the room becomes c's home, so c stays there when the players have gone.
func March(c *entity.Creature, to *entity.Room) {
	c.Mind.Home, c.Mind.Strayed = to.ID, false
	if c.Mind.Post != to.ID && c.Room != to {
		Send(c, to)
	}
}
