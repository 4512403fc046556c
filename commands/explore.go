package commands

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/game/door"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
)

func exploringVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "exits",
		Syntax: []string{"exits"},
		Help:   "List the ways out, and where each leads. Search finds the hidden ones.",
		Flags:  interp.IgnoresArgs | interp.NeedsSight,
		Run:    runExits,
	}, {
		Name:   "search",
		Syntax: []string{"search"},
		Help:   "Go over the room for hidden ways out. What you find stays found, for everyone, for ${world.door_reset}. A room's description often hints that it is worth the trouble.",
		Pace:   interp.AfterRecovery,
		Flags:  interp.IgnoresArgs | interp.NeedsSight,
		Run:    runSearch,
	}, {
		Name:   "read",
		Syntax: []string{"read <something>", "read <number>"},
		Help:   "Read a sign, a book or a note, in the room or in your pack. A number is a notice at the board, and elsewhere a letter.",
		Flags:  interp.NeedsSight,
		Run:    runRead,
	}}
}

func runExits(c *interp.Call) error {
	var lines []string
	for exit := range c.Me.Room.Ways() {
		if !exit.Concealed {
			lines = append(lines, exitLine(c, exit))
		}
	}
	if len(lines) == 0 {
		return entity.Refuse("You see no way out. %s", text.Try("search"))
	}
	c.Me.Tell(strings.Join(lines, "\n"))
	return nil
}

func exitLine(c *interp.Call, exit *entity.Exit) string {
	return text.Labelled(11, text.Exit.Paint(text.Capitalise(exit.Name()))+":", describeExit(c, exit))
}

// describeExit is what can be told of an exit from this side.
func describeExit(c *interp.Call, exit *entity.Exit) string {
	switch {
	case exit.Closed:
		return "a closed " + exit.Def.Door.Name
	case exit.To.Smoky() && c.Me.SeesIn(exit.To):
		return text.Warning.Paint("smoke")
	}
	var notes []string
	if exit.IsClimb() {
		notes = append(notes, fmt.Sprintf("a %s climb of %s m", exit.Def.Climb, formula.Number(exit.Def.Height)))
	}
	if exit.Def.Door != nil {
		notes = append(notes, "an open "+exit.Def.Door.Name)
	}
	if exit.To.Burning() {
		notes = append(notes, text.Fire.Paint("on fire"))
	}
	if exit.To.PvP() && !exit.To.Def.Haven && (!exit.From.PvP() || exit.From.Def.Haven) {
		notes = append(notes, text.Warning.Paint("pvp"))
	}
	beyond := exit.To.Def.Name
	if !c.Me.SeesIn(exit.To) {
		beyond = text.Faint.Paint("darkness")
	}
	if len(notes) == 0 {
		return beyond
	}
	return beyond + " (" + strings.Join(notes, ", ") + ")"
}

func runSearch(c *interp.Call) error {
	if c.ItemFit(c.Args, containers(c)) != interp.NoFit {
		return showItems(c, c.Selector(c.Args).Items(containers(c)))
	}
	return door.Search(c.Me)
}

func runRead(c *interp.Call) error {
	near := c.WithinReach()
	near = append(near, interp.OpenContents(near)...)
	written := lists.Filter(near, func(it *entity.Item) bool { return c.Me.Prose(it.Def.Text, entity.Owner{Item: it}) != "" })
	args := c.JoinIfName(c.Args, written)
	s := c.Selector(args)
	found, best := interp.PickWithFit(s, written, interp.Selector.FitItem)
	_, numbered := interp.ParsePositive(strings.Join(interp.SkipWord(args, "notice"), " "))
	switch {
	case len(args) > 0 && args[0] == "mail":
		return c.Redirect("mail", append([]string{"read"}, args[1:]...)...)
	case numbered && c.Me.Room.Def.Board:
		return c.Redirect("board", interp.SkipWord(args, "notice")...)
	case numbered:
		return c.Redirect("mail", args...)
	case len(s.Words) == 0 && len(found) == 0:
		return c.Usage()
	case len(found) == 0 && s.LastWord() == "book" && slices.ContainsFunc(routesHere(c.Me), func(foot *entity.Room) bool { return foot.Def.Route.To == c.Me.Room.ID }):
		return c.Redirect("book")
	case meansBoard(c, s) && best < interp.ExactFit:
		return readBoard(c, s)
	case len(found) > 0:
		for _, it := range found {
			c.Me.Page(text.Item.Paint(text.Capitalise(it.The())) + " reads:\n" + c.Me.Prose(it.Def.Text, entity.Owner{Item: it}))
		}
		return nil
	}
	if seen, ok := detail(c, s, interp.PrefixFit); ok {
		c.Me.Tell(seen)
		return nil
	}
	if it := s.Item(near); it != nil {
		return entity.Refuse("Nothing is written on %s. %s", it.The(), text.Try("examine "+s.LastWord()))
	}
	if seen, ok := sentenceAbout(c, s); ok {
		c.Me.Tell(seen)
		return nil
	}
	return entity.Refuse("You see no %s here to read. %s", s, text.Try("look"))
}

func meansBoard(c *interp.Call, s interp.Selector) bool {
	return c.Me.Room.Def.Board && s.Fit("", "notice board", nil) >= interp.KeywordFit
}

// readBoard shows what the room's builder wrote on it, and then the players' notices.
func readBoard(c *interp.Call, s interp.Selector) error {
	if painted, _ := detail(c, s, interp.KeywordFit); painted != "" {
		c.Me.Page(painted)
	}
	return c.Redirect("board")
}
