package staff

import (
	"time"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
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
	endMuteIfDue(c)
	standing := &c.Player.EditProfile().Standing
	if s == Mute {
		return &standing.Muted, &standing.MuteRank
	}
	return &standing.Frozen, &standing.FreezeRank
}

// Impose puts c under the sanction. An admin can take over a moderator's, so that no moderator can lift it.
// Only a mute can have an end, which whoever could lift it can also move.
func (s Sanction) Impose(c *entity.Creature, by def.Role, until time.Time) error {
	imposed, rank := s.fields(c)
	standing := &c.Player.EditProfile().Standing
	movesEnd := s == Mute && *rank <= by && !until.Equal(standing.MutedUntil)
	if *imposed && max(*rank, def.Moderator) >= by && !movesEnd {
		return entity.Refuse("%s is already %s.", c.Name, s)
	}
	*imposed, *rank = true, by
	if s == Mute {
		standing.MutedUntil = until
	}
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
	if s == Mute {
		c.Player.EditProfile().Standing.MutedUntil = time.Time{}
	}
	return nil
}

// MaySpeak refuses a player who is muted.
func MaySpeak(c *entity.Creature) error {
	if c.Player.Standing().MutedAt(c.World.Wall) {
		return entity.Refusal(mutedNotice(c))
	}
	return nil
}

func mutedNotice(c *entity.Creature) string {
	return "You have been muted by the staff" + record.Terms(c.Player.Standing().MutedUntil, "") + "."
}

// EndMutes tells those in the game whose mutes have run out, if it is time to look. They could speak from the moment itself.
func EndMutes(w *entity.World) {
	if w.Now%(10*def.Second) != 0 {
		return
	}
	for _, c := range w.Online {
		endMuteIfDue(c)
	}
}

func endMuteIfDue(c *entity.Creature) {
	if was := c.Player.Standing(); !was.Muted || was.MutedAt(c.World.Wall) {
		return
	}
	standing := &c.Player.EditProfile().Standing
	standing.Muted, standing.MuteRank, standing.MutedUntil = false, def.Player, time.Time{}
	c.Tell("You are no longer muted.")
}
