package commands

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func groupVerbs() []verb {
	return []verb{{
		name:   "follow",
		syntax: []string{"follow <player>", "follow me"},
		help:   "Walk after a player for as long as you see them go. You stay behind if you are fighting or resting, and you must climb for yourself. `follow me` or `unfollow` stops.",
		run:    runFollow,
	}, {
		name:   "unfollow",
		syntax: []string{"unfollow", "unfollow <player>"},
		help:   "Stop following, or name a player who follows you to leave them behind.",
		run:    runUnfollow,
	}, {
		name:     "group",
		synonyms: []string{"party"},
		syntax:   []string{"group", "group <player>", "group leave"},
		help: "Show your group, invite a player, or accept an invitation. One who is following you joins at once. " +
			"A group shares `gtell` and `assist`. Loot still goes by damage dealt, and in a pvp area your bombs and fires still hurt your friends.",
		flags:    speech,
		readOnly: func(args []string) bool { return len(args) == 0 || args[0] == "leave" },
		run:      runGroup,
	}, {
		name:   "ungroup",
		syntax: []string{"ungroup", "ungroup <player>"},
		help:   "Leave your group, or as its leader, put someone out of it.",
		run:    runUngroup,
	}, {
		name:     "gtell",
		synonyms: []string{"gsay", "gt"},
		syntax:   []string{"gtell <words>"},
		help:     "Speak to your group, wherever they are.",
		flags:    freeText | speech,
		run:      withWords(func(c *call) error { return social.TellGroup(c.me, c.rest) }),
	}}
}

func runFollow(c *call) error {
	switch leader, err := c.someoneFor(c.args, isPlayer); {
	case err != nil:
		return err
	case leader == c.me:
		return c.stopFollowing()
	case leader.Player == nil:
		return entity.Refusal("You can only follow a player.")
	case leader.ID == c.me.Player.Following:
		return entity.Refuse("You are following %s already.", leader.Name)
	case social.Ignores(leader, c.me):
		return entity.Refuse("%s does not want your company.", leader.Name)
	default:
		c.me.Player.Following = leader.ID
		c.me.Tellf("You now follow %s.", leader.Name)
		if rooms.Sees(leader, c.me) {
			leader.Tellf("%s now follows you.", c.me.Name)
		}
		return nil
	}
}

// runUnfollow parts me from a player, whichever of them is following the other.
func runUnfollow(c *call) error {
	s := c.selectorKeepingIt(c.args)
	if len(c.args) == 0 || s.isMe() {
		return c.stopFollowing()
	}
	var company []*entity.Creature
	for _, other := range c.world.Online {
		if other.ID == c.me.Player.Following || other.Player.Following == c.me.ID && !rooms.Hidden(c.me, other) {
			company = append(company, other)
		}
	}
	if !slices.Equal(c.args, []string{"all"}) {
		named := s.creature(company)
		company = slices.DeleteFunc(company, func(other *entity.Creature) bool { return other != named })
	}
	if len(company) == 0 {
		return entity.Refusal("You are not following anyone of that name, and they are not following you.")
	}
	for _, other := range company {
		if other.Player.Following == c.me.ID && !rooms.Hidden(c.me, other) {
			other.Player.Following = 0
			other.Tellf("%s leaves you behind, and you stop following.", c.me.Name)
			c.me.Tellf("%s no longer follows you.", other.Name)
		}
		if other.ID == c.me.Player.Following {
			_ = c.stopFollowing() // there is a leader
		}
	}
	return nil
}

func (c *call) stopFollowing() error {
	leader := c.world.Creature(c.me.Player.Following)
	if leader == nil {
		return entity.Refusal("You are following nobody.")
	}
	c.me.Player.Following = 0
	c.me.Tellf("You stop following %s.", leader.Name)
	return nil
}

func runGroup(c *call) error {
	args := skip(c.args, "invite", "join", "accept", "with")
	switch {
	case len(c.args) == 0:
		return c.showGroup()
	case c.args[0] == "leave" && len(c.args) == 1:
		return c.leaveGroup()
	case len(args) != 1:
		return c.usage()
	}
	other, err := c.playerNamed(args[0])
	if err != nil {
		return err
	}
	return social.Invite(c.me, other)
}

func (c *call) showGroup() error {
	members := social.Group(c.me)
	if len(members) == 0 {
		return social.ErrNoGroup
	}
	lines := []string{text.Heading.Paint("Your group") + ", leader first:"}
	for _, member := range slices.DeleteFunc(members, c.wizinvis) {
		state := "not to be seen"
		if member == c.me || rooms.Discerns(c.me, member) {
			state = fmt.Sprintf("health %d/%d, sap %d/%d, at %s",
				member.Health, member.Stat(def.Health), member.Sap, member.Stat(def.Sap), member.Room.Def.Name)
		}
		lines = append(lines, "  "+row(18, text.Player.Paint(member.Name)+":", state))
	}
	c.me.Tell(strings.Join(lines, "\n"))
	return nil
}

func (c *call) leaveGroup() error {
	if len(social.Group(c.me)) == 0 {
		return social.ErrNoGroup
	}
	c.me.Tell("You leave the group.")
	social.Leave(c.me)
	return nil
}

func runUngroup(c *call) error {
	members := social.Group(c.me)
	if len(c.args) == 0 || len(members) == 0 {
		return c.leaveGroup()
	}
	s := c.selectorKeepingIt(c.args)
	switch member := s.creature(members); {
	case member == c.me || s.isMe():
		return c.leaveGroup()
	case slices.Index(members, c.me) != 0:
		return entity.Refusal("Only your group's leader can put someone out.")
	case member == nil:
		return entity.Refuse("Your group has no %s. %s", s, text.Try("group"))
	default:
		member.Tell("You are put out of the group.")
		social.Leave(member)
		return nil
	}
}
