package commands

import (
	"slices"
	"strings"

	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func climbingVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "climb",
		Syntax: []string{"climb <direction>", "climb <direction> assess"},
		Help: "Scale a tree, a cliff or a rope, for ${words.guild_points} (${words.gp}). Assess first: it is free, and gives the cost, your chance and the risk of a fall. " +
			"All that you carry makes a climb harder, and so does a weapon in your hand. " +
			"Where someone has hung a rope, you take it only if it betters your chance; `climb rock up` or `climb rope up` chooses.",
		Pace:     interp.AfterRecovery,
		ReadOnly: func(args []string) bool { return slices.Contains(args, "assess") },
		Run:      runClimb,
	}, {
		Name:   "assess",
		Syntax: []string{"assess <direction>", "assess route", "assess route down"},
		Help: "Size up a climb without trying it: the same as climb <direction> assess. " +
			"`assess route` compares every line from here, one footing to the next: what it costs, and how often you would get through on the ${words.gp} that you have, or fall.",
		Run: func(c *interp.Call) error { return c.Redirect("climb", append(c.Args, "assess")...) },
	}, {
		Name:   "let",
		Syntax: []string{"let go"},
		Help:   "Let go of the face that you are clinging to, and fall to the ground. It hurts, unless you are floating.",
		Flags:  interp.NoAbbreviation,
		Run:    runLetGo,
	}}
}

// surveyRoute is "assess route", and what assess alone means at a fork.
func surveyRoute(c *interp.Call, args []string) error {
	if err := rooms.CheckSight(c.Me); err != nil {
		return err
	}
	survey, err := climbing.Survey(c.Me, slices.Contains(args, "down") || slices.Contains(args, "d"))
	if err == nil {
		c.Me.Page(survey)
	}
	return err
}

func runClimb(c *interp.Call) error {
	args := slices.DeleteFunc(slices.Clone(c.Args), func(arg string) bool { return arg == "assess" })
	if way, ok := parseExit(c, args); ok && way >= def.Directions && len(args) == len(c.Args) {
		return combat.Walk(c.Me, way) // "climb ladder"
	}
	way, err := climbWay(c, args)
	if len(args) < len(c.Args) && (slices.Contains(args, "route") || len(args) == 0 && err != nil && rooms.Sighted(c.Me)) {
		return surveyRoute(c, args)
	}
	if err != nil {
		return err
	}
	route := climbing.Route{Way: way}
	if i := slices.IndexFunc(args, func(arg string) bool { return slices.Contains(route.On.Choices(), arg) }); i >= 0 {
		route.On = def.Terrain(args[i])
	}
	if len(args) == len(c.Args) {
		return route.Climb(c.Me)
	}
	assessment, err := route.Assess(c.Me)
	if err == nil {
		c.Me.Tell(assessment)
	}
	return err
}

// climbWay is the direction named, or else that of the room's only climb, so that "climb tree" works.
func climbWay(c *interp.Call, args []string) (def.Direction, error) {
	for _, arg := range args {
		if way, ok := def.ParseDirection(arg); ok {
			return way, nil
		}
	}
	if !c.Me.SeesIn(c.Me.Room) {
		return 0, entity.Refuse("%s Name a direction: %s.", rooms.ErrTooDark, text.Command.Paint("climb up"))
	}
	var ways []def.Direction
	var forms []string
	for exit := range c.Me.Room.Ways() {
		if exit.IsClimb() && !exit.Concealed {
			ways, forms = append(ways, exit.Way), append(forms, text.Command.Paint(exit.Way.String()))
		}
	}
	switch len(ways) {
	case 0:
		return 0, entity.Refuse("There is nothing to climb here. %s", text.Try("exits"))
	case 1:
		if !mentionsClimb(c.Me, args, c.Me.Room.Exits[ways[0]]) {
			return 0, entity.Refuse("You see no %s to climb. %s", c.SelectorKeepingIt(args), text.Try("climb "+ways[0].String()))
		}
		return ways[0], nil
	default:
		return 0, entity.Refuse("Which way: %s?", text.List(forms, "or"))
	}
}

// mentionsClimb reports whether args, if there are any, could mean a climb: by its terrain, or by a word from either end of it.
func mentionsClimb(me *entity.Creature, args []string, exit *entity.Exit) bool {
	from, to := exit.From.Def, exit.To.Def
	about := []string{"it", string(exit.Def.Climb), exit.Def.Climb.Skill().String(), from.Name, me.Prose(from.Description, entity.Owner{}), to.Name, to.Description}
	if rope := exit.Rope(); rope != nil {
		about = append(about, "rope", rope.Name())
	}
	known := strings.ToLower(strings.Join(about, " "))
	words := interp.ParseSelector(strings.Join(args, " ")).Words
	return len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return strings.Contains(known, word) })
}

func runLetGo(c *interp.Call) error {
	if !slices.Equal(c.Args, []string{"go"}) {
		return c.Usage()
	}
	return climbing.LetGo(c.Me)
}
