package commands

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/combat"
	"cragwood/internal/def"
	"cragwood/internal/entity"
	"cragwood/internal/formula"
	"cragwood/internal/text"
	"cragwood/rooms"
)

func exploringVerbs() []verb {
	return []verb{{
		name:   "exits",
		syntax: []string{"exits"},
		help:   "List the ways out, and where each leads. Search finds the hidden ones.",
		flags:  anyWords | needsSight,
		run:    runExits,
	}, {
		name:   "search",
		syntax: []string{"search"},
		help:   "Go over the room for hidden ways out. What you find stays found, for everyone, for ${world.door_reset}. A room's description often hints that it is worth the trouble.",
		pace:   recovered,
		flags:  anyWords | needsSight,
		run:    runSearch,
	}, {
		name:   "read",
		syntax: []string{"read <something>", "read <number>"},
		help:   "Read a sign, a book or a note, in the room or in your pack. A number is a notice at the board, and elsewhere a letter.",
		flags:  needsSight,
		run:    runRead,
	}}
}

func runExits(c *call) error {
	var lines []string
	for exit := range c.me.Room.Ways() {
		if !exit.Concealed {
			lines = append(lines, row(11, text.Exit.Paint(text.Capitalise(exit.Way.String()))+":", beyond(exit)))
		}
	}
	if len(lines) == 0 {
		return entity.Refuse("You see no way out. %s", text.Try("search"))
	}
	c.me.Tell(strings.Join(lines, "\n"))
	return nil
}

// beyond is what can be told of an exit from this side.
func beyond(exit *entity.Exit) string {
	switch {
	case exit.Closed:
		return "a closed " + exit.Def.Door.Name
	case exit.To.Smoky():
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
	if len(notes) == 0 {
		return exit.To.Def.Name
	}
	return exit.To.Def.Name + " (" + strings.Join(notes, ", ") + ")"
}

// wayNamed reads a direction, or the name of a door or of a room in plain view. With no words it is the only way out.
func (c *call) wayNamed(args []string) (def.Direction, error) {
	if way, ok := direction(args); ok {
		return way, nil
	}
	var ways []*entity.Exit
	for exit := range c.me.Room.Ways() {
		if !exit.Concealed && rooms.Sighted(c.me) {
			ways = append(ways, exit)
		}
	}
	s := c.aside(skip(args, "to", "into", "in", "through", "out"))
	if len(s.words) > 0 {
		ways = pick(s, ways, func(exit *entity.Exit) (best fit) {
			if exit.Def.Door != nil {
				best = s.fit("", exit.Def.Door.Name, []string{"door"})
			}
			if !exit.Closed && !exit.To.Smoky() {
				best = max(best, s.fit("", exit.To.Def.Name, nil))
			}
			return best
		})
	}
	if len(ways) != 1 {
		return 0, entity.Refusal(text.Backticks("Which way? Name a direction; `exits` lists them."))
	}
	return ways[0].Way, nil
}

func runSearch(c *call) error {
	if box := c.container(c.args); len(c.args) > 0 && box != nil {
		return c.examine(c.args)
	}
	if len(combat.Assailants(c.me)) > 0 {
		return entity.Refuse("You can't search in the middle of a fight. %s", text.Try("flee"))
	}
	found := false
	for exit := range c.me.Room.Ways() {
		if !exit.Concealed {
			continue
		}
		found = true
		rooms.SetExit(exit, entity.ExitState{Closed: exit.Closed, Locked: exit.Locked})
		what := "way " + exit.Way.String()
		if exit.Def.Door != nil {
			what = exit.Def.Door.Name + " " + exit.Way.Toward()
		}
		rooms.Scene{Actor: c.me, Text: "{actor} [search], and [find] a hidden {1}!", Words: []string{what}, Style: text.Good}.Play()
	}
	if !found {
		rooms.Narrate(c.me, "{actor} [search], and [find] no hidden way.")
	}
	c.me.Recover(def.Second)
	return nil
}

func runRead(c *call) error {
	s, near := c.selector(c.args), c.withinReach()
	written := slices.DeleteFunc(slices.Clone(near), func(it *entity.Item) bool { return it.Def.Text == "" })
	_, numbered := positive(strings.Join(skip(c.args, "notice"), " "))
	switch {
	case len(c.args) > 0 && c.args[0] == "mail":
		return c.instead("mail", append([]string{"read"}, c.args[1:]...)...)
	case numbered && c.me.Room.Def.Board:
		return c.instead("board", skip(c.args, "notice")...)
	case numbered:
		return c.instead("mail", c.args...)
	case len(s.words) == 0:
		return c.usage()
	case c.meansBoard(s):
		return c.readBoard(s)
	case s.item(written) != nil:
		it := s.item(written)
		c.me.Page(text.Item.Paint(text.Capitalise(it.The())) + " reads:\n" + text.Backticks(it.Def.Text))
		return nil
	}
	if seen, ok := c.detail(s, beginnings); ok {
		c.me.Tell(seen)
		return nil
	}
	if it := s.item(near); it != nil {
		return entity.Refuse("Nothing is written on %s. %s", it.The(), text.Try("examine "+s.lastWord()))
	}
	return entity.Refuse("You see no %s here to read. %s", s, text.Try("look"))
}
