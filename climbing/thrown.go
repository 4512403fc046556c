package climbing

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file is what an ability can do on a climb from outside it.

// ThrowDown sends c over the edge of a climb that descends. The fall counts for cause, who may be nil.
func ThrowDown(c, cause *entity.Creature, exit *entity.Exit) {
	planFall(rooms.DropAlong(exit)).apply(c, cause, "{actor} [go] over the edge, and [fall] {1}!")
}

// ShootRope fixes a rope that c carries on the climb that ends in a room in sight. It hangs back toward c, as far as the first footing.
func ShootRope(c *entity.Creature, top *entity.Room) error {
	carried := slices.IndexFunc(c.Pack, isRope)
	if carried < 0 {
		return entity.Refusal("You have no rope to send after it.")
	}
	line, _ := rooms.SightOf(c.Room, top)
	exit := top.Exits[line.Last.Opposite()]
	switch {
	case line.Distance == 0 || exit == nil || !exit.IsClimb():
		return entity.Refusal("No climb ends there, so you keep your rope.")
	case exit.Def.NoAids:
		return entity.Refusal("There is nothing on that climb for it to bite on.")
	case exit.Def.Climb == def.Rope || exit.Rope() != nil:
		return entity.Refusal("That is a rope climb already.")
	}
	rope := c.Pack[carried]
	if err := fix(c, rope); err != nil {
		return err
	}
	rope.MoveTo(entity.FloorOf(top))
	rope.Edit().SetBy, rope.Edit().Way = c.CharacterID(), exit.Way
	for next := exit.To.Exits[exit.Way]; rope.Edit().Further < line.Distance-1 && next != nil && next.IsClimb() && !next.Def.NoAids; next = next.To.Exits[exit.Way] {
		rope.Edit().Further++
	}
	rope.ExpireIn(c.World.Rules.Climbing.AnchorTime)
	c.Tell("It bites, and the rope hangs ready.")
	rooms.Show(top, "An arrow thuds home, and a rope snakes away from it "+exit.Way.Toward()+".")
	return nil
}
