package social

import (
	"cmp"

	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// Follows reports whether c is a player who follows leader.
func Follows(c, leader *entity.Creature) bool {
	if c.Player == nil {
		return false
	}
	own := companyState.Peek(c)
	return own != nil && own.Following == leader.ID
}

// Leader is whom a player or an NPC follows, or nil.
func Leader(c *entity.Creature) *entity.Creature {
	if c.Player == nil {
		return c.World.Creature(cmp.Or(c.Mind.Master, c.Mind.Leader))
	}
	if own := companyState.Peek(c); own != nil {
		return c.World.Creature(own.Following)
	}
	return nil
}

// Follow has c walk after another player, in place of any other. Package auto takes the steps.
func Follow(c, leader *entity.Creature) error {
	switch {
	case leader == c:
		return StopFollowing(c)
	case leader.Player == nil:
		return entity.Refusal("You can only follow a player.")
	case Follows(c, leader):
		return entity.Refuse("You are following %s already.", leader.Name)
	case leader.Ignores(c):
		return entity.Refuse("%s does not want your company.", leader.Name)
	}
	own := companyState.Of(c)
	own.Following, own.LeaderName = leader.ID, leader.Name
	c.Tellf("You now follow %s.", leader.Name)
	if rooms.Sees(leader, c) {
		leader.Tellf("%s now follows you.", c.Name)
	}
	return nil
}

// StopFollowing parts c from their leader, who may have left the game.
func StopFollowing(c *entity.Creature) error {
	own := companyState.Of(c)
	if own.Following == 0 {
		return entity.Refusal("You are following nobody.")
	}
	name := cmp.Or(own.LeaderName, "your leader")
	if leader := c.World.Creature(own.Following); leader != nil {
		name = leader.Name
	}
	LoseLeader(c)
	c.Tellf("You stop following %s.", name)
	return nil
}

// LoseLeader stops c following anyone, and tells nobody.
func LoseLeader(c *entity.Creature) {
	if own := companyState.Peek(c); own != nil {
		own.Following, own.LeaderName = 0, ""
	}
}

// Companions lists c's leader and the followers that c knows of, if they are in the game.
func Companions(c *entity.Creature) (found []*entity.Creature) {
	for _, other := range c.World.Online {
		if Follows(c, other) || followsOpenly(other, c) {
			found = append(found, other)
		}
	}
	return found
}

func followsOpenly(c, leader *entity.Creature) bool {
	return Follows(c, leader) && !rooms.Hidden(leader, c)
}

// Part ends following between c and one of their Companions, whichever follows the other.
func Part(c, other *entity.Creature) {
	if followsOpenly(other, c) {
		LoseLeader(other)
		other.Tellf("%s leaves you behind, and you stop following.", c.Name)
		c.Tellf("%s no longer follows you.", other.Name)
	}
	if Follows(c, other) {
		_ = StopFollowing(c) // there is a leader
	}
}

// SetLedBy notes who began the move that c is about to follow.
func SetLedBy(c *entity.Creature, first entity.ID) { companyState.Of(c).LedBy = first }

// TakeLedBy returns what SetLedBy noted, or 0, and clears it.
func TakeLedBy(c *entity.Creature) (first entity.ID) {
	if own := companyState.Peek(c); own != nil {
		first, own.LedBy = own.LedBy, 0
	}
	return first
}
