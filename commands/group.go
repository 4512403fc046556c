package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func groupVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "follow",
		Syntax: []string{"follow <player>", "follow me"},
		Help:   "Walk after a player for as long as you see them go. You stay behind if you are fighting or resting, and you must climb for yourself. `follow me` or `unfollow` stops.",
		Run:    runFollow,
	}, {
		Name:   "unfollow",
		Syntax: []string{"unfollow", "unfollow <player>"},
		Help:   "Stop following, or name a player who follows you to leave them behind.",
		Run:    runUnfollow,
	}, {
		Name:   "pets",
		Syntax: []string{"pets", "pets release <npc>"},
		Help:   "List your pets, or part with one for good. A pet goes where you go, joins your fights, and is with you when you log in again. If it dies, it is gone.",
		Flags:  interp.NoAbbreviation,
		Run:    runPets,
	}, {
		Name:     "group",
		Synonyms: []string{"party"},
		Syntax:   []string{"group", "group <player>", "group leave"},
		Help: "Show your group, invite a player, or accept an invitation. One who is following you joins at once. " +
			"A group shares `gtell` and `assist`. Loot still goes by damage dealt, and in a pvp area your bombs and fires still hurt your friends.",
		Flags:    interp.Speech,
		ReadOnly: func(args []string) bool { return len(args) == 0 || args[0] == "leave" },
		Run:      runGroup,
	}, {
		Name:   "ungroup",
		Syntax: []string{"ungroup", "ungroup <player>"},
		Help:   "Leave your group, or as its leader, put someone out of it.",
		Run:    runUngroup,
	}, {
		Name:     "gtell",
		Synonyms: []string{"gsay", "gt"},
		Syntax:   []string{"gtell <words>"},
		Help:     "Speak to your group, wherever they are.",
		Flags:    interp.FreeText | interp.Speech,
		Run:      withWords(func(c *interp.Call) error { return social.TellGroup(c.Me, c.Rest) }),
	}}
}

func runFollow(c *interp.Call) error {
	leader, err := c.SomeoneFor(c.Args, interp.IsPlayer)
	if err != nil {
		return err
	}
	return social.Follow(c.Me, leader)
}

// runUnfollow parts me from a player, whichever of them is following the other.
func runUnfollow(c *interp.Call) error {
	s := c.SelectorKeepingIt(c.Args)
	if len(c.Args) == 0 || s.IsMe() {
		return social.StopFollowing(c.Me)
	}
	company := social.Companions(c.Me)
	if !slices.Equal(c.Args, []string{"all"}) {
		named := s.Creature(company)
		company = slices.DeleteFunc(company, func(other *entity.Creature) bool { return other != named })
	}
	if len(company) == 0 {
		return entity.Refusal("You are not following anyone of that name, and they are not following you.")
	}
	for _, other := range company {
		social.Part(c.Me, other)
	}
	return nil
}

func runGroup(c *interp.Call) error {
	args := interp.SkipWord(c.Args, "invite", "join", "accept", "with")
	switch {
	case len(c.Args) == 0:
		return showGroup(c)
	case c.Args[0] == "leave" && len(c.Args) == 1:
		return social.Leave(c.Me)
	case len(args) != 1:
		return c.Usage()
	}
	other, err := c.PlayerNamed(args[0])
	if err != nil {
		return err
	}
	return social.Invite(c.Me, other)
}

func showGroup(c *interp.Call) error {
	members := social.Group(c.Me)
	if len(members) == 0 {
		return social.ErrNoGroup
	}
	lines := []string{text.Heading.Paint("Your group") + ", leader first:"}
	for _, member := range slices.DeleteFunc(members, c.Wizinvis) {
		state := "not to be seen"
		if member == c.Me || rooms.Discerns(c.Me, member) {
			state = fmt.Sprintf("%s %d/%d, %s %d/%d, %s",
				c.World.Rules.Words.Health, member.Health(), member.Stat(def.Health), c.World.Rules.Words.Sap, member.Sap(), member.Stat(def.Sap), placeOf(c, member.Room))
		}
		lines = append(lines, "  "+text.Labelled(18, text.Player.Paint(member.Name)+":", state))
	}
	c.Me.Tell(strings.Join(lines, "\n"))
	return nil
}

func runUngroup(c *interp.Call) error {
	members := social.Group(c.Me)
	if len(c.Args) == 0 || len(members) == 0 {
		return social.Leave(c.Me)
	}
	s := c.SelectorKeepingIt(c.Args)
	switch member := s.Creature(members); {
	case member == c.Me || s.IsMe():
		return social.Leave(c.Me)
	case member == nil:
		return cmp.Or(social.MayDismiss(c.Me), entity.Refuse("Your group has no %s. %s", s, text.Try("group")))
	default:
		return social.Dismiss(c.Me, member)
	}
}

func placeOf(c *interp.Call, room *entity.Room) string {
	if !c.Me.SeesIn(room) {
		return "in the dark"
	}
	return "at " + room.Def.Name
}
