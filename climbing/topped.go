package climbing

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Topped reports whether a character's log has an ascent of a route that ends in this room.
func Topped(c *entity.Creature, top def.RoomID) bool {
	for id, log := range c.Player.Profile().Routes {
		if foot := c.World.Defs.Rooms[id]; log.Best > 0 && foot != nil && foot.Route != nil && foot.Route.To == top {
			return true
		}
	}
	return false
}
