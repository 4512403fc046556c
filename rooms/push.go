package rooms

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// PushedThrough is the exit that way, if c could be driven through it: along a path, or over the edge of a climb that descends.
func PushedThrough(c *entity.Creature, way def.Way) (*entity.Exit, error) {
	exit := c.Room.Find(way)
	if exit == nil || exit.Named() || exit.Concealed {
		return nil, entity.Refuse("There is no way %s to drive anyone through.", way)
	}
	if _, err := Passage(c, exit.Way); err != nil || exit.Guarded() || exit.To.Def.Haven || exit.IsClimb() && !exit.Descends() {
		return nil, entity.Refuse("Nobody can be driven %s from here.", way)
	}
	return exit, nil
}

// PushedToward is the exit nearest to a point of the compass that c could be driven through, or else one that leads down. It is nil if there is none.
func PushedToward(c *entity.Creature, way def.Direction) *entity.Exit {
	for _, tried := range [...]def.Direction{way, way.Turn(1), way.Turn(-1), way.Turn(2), way.Turn(-2), def.Down} {
		if exit, err := PushedThrough(c, def.WayOf(tried.String())); err == nil {
			return exit
		}
	}
	return nil
}
