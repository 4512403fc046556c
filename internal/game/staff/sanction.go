package staff

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
)

// Sanction is a restriction that the staff put on a player, named as in "Bob is muted".
type Sanction string

// The sanctions.
const (
	Mute   Sanction = "muted"
	Freeze Sanction = "frozen"
)

// fields points to whether c is under the sanction, and to the role that imposed it.
func (s Sanction) fields(c *entity.Creature) (imposed *bool, rank *def.Role) {
	standing := &c.Player.EditProfile().Standing
	if s == Mute {
		return &standing.Muted, &standing.MuteRank
	}
	return &standing.Frozen, &standing.FreezeRank
}

// Impose puts c under the sanction. An admin can take over a moderator's, so that no moderator can lift it.
func (s Sanction) Impose(c *entity.Creature, by def.Role) error {
	imposed, rank := s.fields(c)
	if *imposed && max(*rank, def.Moderator) >= by {
		return entity.Refuse("%s is already %s.", c.Name, s)
	}
	*imposed, *rank = true, by
	if c.Player.Standing().Frozen && c.Room != nil {
		EndFights(c)
		StopSnooping(c)
		social.LoseLeader(c)
	}
	return nil
}

// Lift ends the sanction, unless a higher role imposed it.
func (s Sanction) Lift(c *entity.Creature, by def.Role) error {
	imposed, rank := s.fields(c)
	switch {
	case !*imposed:
		return entity.Refuse("%s is not %s.", c.Name, s)
	case *rank > by:
		return entity.Refuse("%s was %s by someone who outranks you.", c.Name, s)
	}
	*imposed, *rank = false, def.Player
	return nil
}
