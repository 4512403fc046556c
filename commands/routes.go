package commands

import (
	"slices"
	"strings"

	"cragwood/climbing"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
)

func routeVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "retreat",
		Syntax: []string{"retreat"},
		Help: "Back off a face, to the footing that you set off from. It takes ${climbing.retreat} a pitch and no ${words.gp}, and cannot fail, " +
			"though a hit can still knock you off.",
		Pace:  interp.AfterRecovery,
		Flags: interp.IgnoresArgs | interp.Yields,
		Run:   byMe(climbing.Retreat),
	}, {
		Name:   "belay",
		Syntax: []string{"belay <player>", "belay off"},
		Help: "Hold the rope of someone in your group. You need footing and a rope in your pack, and it lasts until you move. It reaches over one face, and does nothing while you fight. " +
			"If they slip and fall, your ${skill.rope} skill may hold them, and they are lowered to you. " +
			"From above it is better: they stay where they are, gain ${climbing.tight_rope} on their tests, and get their ${words.gp} back as they hang.",
		Pace:  interp.AfterQueue,
		Flags: interp.Yields,
		Run:   runBelay,
	}, {
		Name:     "book",
		Synonyms: []string{"routes"},
		Syntax:   []string{"book", "book <route>", "book all"},
		Help: "Read the summit book of a route in this area: its first ascent, and the fastest and latest, each with its style. Away from a route, it lists them. " +
			"You are written in when you climb one from foot to top. The purest style is alone (with no belay), without aids (no fixed rope or piton) and at the first try.",
		Flags: interp.Yields,
		Run:   runBook,
	}}
}

func runBelay(c *interp.Call) error {
	switch {
	case len(c.Args) == 0:
		return c.Usage()
	case slices.Equal(c.Args, []string{"off"}):
		return climbing.Unbelay(c.Me)
	}
	partner, err := c.SomeoneInSight(c.Args, interp.IsPlayer)
	if err != nil {
		// A partner is known by the rope, even round a corner.
		partner = c.Selector(c.Args).Creature(social.Group(c.Me))
	}
	if partner == nil {
		return err
	}
	return climbing.Belay(c.Me, partner)
}

func runBook(c *interp.Call) error {
	feet := climbing.Feet(c.Me)
	if len(feet) == 0 {
		return entity.Refusal("No route in this area keeps a summit book.")
	}
	meant := routesHere(c.Me)
	switch {
	case slices.Equal(c.Args, []string{"all"}):
		meant = nil
	case len(c.Args) > 0:
		s := c.SelectorKeepingIt(c.Args)
		meant, _ = interp.PickWithFit(s, feet, func(s interp.Selector, foot *entity.Room) interp.Fit { return s.Fit("", climbing.RouteName(foot), nil) })
		if len(meant) == 0 {
			return entity.Refuse("No route in this area is called %s. %s", s, text.Try("book all"))
		}
	}
	if len(meant) > 0 {
		c.Me.Page(climbing.Book(c.Me, meant[0]))
		return nil
	}
	lines := lists.Map(feet, func(foot *entity.Room) string { return climbing.Summary(c.Me, foot) })
	c.Me.Page(strings.Join(append(lines, text.Try("book <route>")), "\n"))
	return nil
}

// routesHere lists the feet of the routes that me is on, or at either end of.
func routesHere(me *entity.Creature) []*entity.Room {
	return lists.Filter(climbing.Feet(me), func(foot *entity.Room) bool {
		return foot == me.Room || foot.Def.Route.To == me.Room.ID || foot == climbing.Underway(me)
	})
}
