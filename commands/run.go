package commands

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/view/minimap"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// longestRun is how far a run in one direction goes, and how far off a trail can be picked up.
const longestRun = 10

func runningVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "run",
		Syntax: []string{"run <direction>", "run 3n2e", "run to <place>"},
		Help:   "Walk in one direction for as long as the way goes straight on, or take several steps. It is no quicker than walking. In a melee, alone, it is `flee`.",
		Pace:   interp.AfterQueue,
		Flags:  interp.Yields,
		Run:    runRun,
	}, {
		Name:   "runto",
		Syntax: []string{"runto <place>", "runto <someone>"},
		Help:   "Walk to anywhere that `where` knows the way to. You stop at a closed door or a climb, and short of a fire or a pvp area; type it again to go on.",
		Pace:   interp.AfterQueue,
		Flags:  interp.Yields,
		Run:    runTo,
	}, {
		Name:   "track",
		Syntax: []string{"track <someone>"},
		Help:   "Say which way leads to the nearest creature of that name, if it is in this area and not far off. In a pvp area, players leave no trail.",
		Flags:  interp.NeedsSight | interp.Yields,
		Run:    runTrack,
	}, {
		Name:   "jump",
		Syntax: []string{"jump", "jump <direction>"},
		Help:   "Jump on the spot. Heights are not jumped here: `climb` them, or `let go` of a face.",
		Pace:   interp.AfterQueue,
		Flags:  interp.Yields,
		Run:    runJump,
	}}
}

func runRun(c *interp.Call) error {
	if len(c.Args) == 0 && c.Me.Opponent() == nil {
		return c.Usage()
	}
	if len(c.Args) == 0 || c.Args[0] == "away" {
		return c.Redirect("flee")
	}
	if steps := interp.Speedwalk(c.Args[0]); steps != nil && len(c.Args) == 1 {
		return c.Walk(steps)
	}
	way, isWay := def.ParseDirection(c.Args[0])
	if !isWay || len(c.Args) > 1 {
		return c.Redirect("runto", c.Args...)
	}
	var route []*entity.Exit
	for exit := c.Me.Room.Exits[way]; exit != nil && !exit.Concealed && len(route) < longestRun; exit = exit.To.Exits[way] {
		route = append(route, exit)
	}
	if len(route) == 0 {
		return c.Redirect(way.String())
	}
	return walkRoute(c, route)
}

func runTo(c *interp.Call) error {
	if err := rooms.CheckSight(c.Me); err != nil {
		return err
	}
	route, err := findTheWay(c, c.SelectorKeepingIt(interp.SkipWord(c.Args, "to")))
	if err != nil {
		return err
	}
	return walkRoute(c, route)
}

// walkRoute takes a route as far as its first obstacle, whose refusal says what to type, or up to its first danger.
func walkRoute(c *interp.Call, route []*entity.Exit) error {
	if i := slices.IndexFunc(route, func(exit *entity.Exit) bool { return exit.IsClimb() || exit.Closed }); i >= 0 {
		route = route[:i+1]
	}
	switch i := slices.IndexFunc(route, func(exit *entity.Exit) bool { return exit.To.Burning() || exit.To.PvP() && !exit.From.PvP() }); {
	case i > 0:
		route = route[:i]
		c.Me.Tell(text.Warning.Paint("You will stop short, since there is danger on the way."))
	case i == 0 && route[0].To.Burning():
		return entity.Refuse("There is a fire in the way. To brave it, go %s.", text.Command.Paint(route[0].Name()))
	case i == 0:
		return entity.Refuse("Players can attack each other from here on. To go in, go %s.", text.Command.Paint(route[0].Name()))
	}
	return c.Walk(lists.Map(route, interp.StepThrough))
}

func runTrack(c *interp.Call) error {
	s := c.Selector(c.Args)
	if len(s.Words) == 0 {
		return c.Usage()
	}
	players, survey := playersNearby(c), minimap.Survey(c.Me)
	for _, room := range survey.Rooms {
		route := survey.Route(room)
		if len(route) > longestRun {
			break
		}
		quarry := s.Creature(lists.Filter(rooms.Visible(c.Me, room), func(other *entity.Creature) bool { return other.NPC != nil || slices.Contains(players, other) }))
		switch {
		case quarry == nil || room.Area != c.Me.Room.Area:
		case len(route) == 0:
			return entity.Refuse("%s is right here.", quarry.The())
		default:
			c.Me.Tellf("The trail of %s leads %s.", quarry.Name, text.Exit.Paint(route[0].Heading()))
			return nil
		}
	}
	return entity.Refuse("You find no trail of %s nearby.", s)
}
