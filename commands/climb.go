package commands

import (
	"slices"
	"strings"

	"cragwood/climbing"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

func climbingVerbs() []verb {
	return []verb{{
		name:   "climb",
		syntax: []string{"climb <direction>", "climb <direction> assess"},
		help: "Scale a tree, a cliff or a rope, for guild points (GP). Assess first: it is free, and gives the cost, your chance and the risk of a fall. " +
			"All that you carry makes a climb harder, and so does a weapon in your hand.",
		pace:     recovered,
		readOnly: func(args []string) bool { return slices.Contains(args, "assess") },
		run:      runClimb,
	}, {
		name:   "assess",
		syntax: []string{"assess <direction>"},
		help:   "Size up a climb without trying it: the same as climb <direction> assess.",
		run:    func(c *call) error { return c.instead("climb", append(c.args, "assess")...) },
	}, {
		name:   "let",
		syntax: []string{"let go"},
		help:   "Let go of the face that you are clinging to, and fall to the ground. It hurts, unless you are floating.",
		flags:  wholeWord,
		run:    runLetGo,
	}}
}

func runClimb(c *call) error {
	args := slices.DeleteFunc(slices.Clone(c.args), func(arg string) bool { return arg == "assess" })
	way, err := c.climbWay(args)
	if err != nil {
		return err
	}
	if len(args) == len(c.args) {
		return climbing.Climb(c.me, way)
	}
	assessment, err := climbing.Assess(c.me, way)
	if err == nil {
		c.me.Tell(assessment)
	}
	return err
}

// climbWay is the direction named, or else that of the room's only climb, so that "climb tree" works.
func (c *call) climbWay(args []string) (def.Direction, error) {
	for _, arg := range args {
		if way, ok := def.ParseDirection(arg); ok {
			return way, nil
		}
	}
	var ways []def.Direction
	var forms []string
	for exit := range c.me.Room.Ways() {
		if exit.IsClimb() && !exit.Concealed {
			ways, forms = append(ways, exit.Way), append(forms, text.Command.Paint(exit.Way.String()))
		}
	}
	switch len(ways) {
	case 0:
		return 0, entity.Refuse("There is nothing to climb here. %s", text.Try("exits"))
	case 1:
		if !mentionsClimb(args, c.me.Room.Exits[ways[0]]) {
			return 0, entity.Refuse("You see no %s to climb. %s", c.selectorKeepingIt(args), text.Try("climb "+ways[0].String()))
		}
		return ways[0], nil
	default:
		return 0, entity.Refuse("Which way: %s?", text.List(forms, "or"))
	}
}

// mentionsClimb reports whether args, if there are any, could mean a climb: by its terrain, or by a word from either end of it.
func mentionsClimb(args []string, exit *entity.Exit) bool {
	from, to := exit.From.Def, exit.To.Def
	about := []string{"it", string(exit.Def.Climb), exit.Def.Climb.Skill().String(), from.Name, from.Description, to.Name, to.Description}
	if rope := exit.Rope(); rope != nil {
		about = append(about, "rope", rope.Name())
	}
	known := strings.ToLower(strings.Join(about, " "))
	words := parseSelector(strings.Join(args, " ")).words
	return len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return strings.Contains(known, word) })
}

func runLetGo(c *call) error {
	if !slices.Equal(c.args, []string{"go"}) {
		return c.usage()
	}
	return climbing.LetGo(c.me)
}
