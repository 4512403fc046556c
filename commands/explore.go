package commands

import (
	"fmt"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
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

func runSearch(c *call) error {
	if c.itemFit(c.args, c.containers()) != noFit {
		return c.showItems(c.selector(c.args).items(c.containers()))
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
	near := c.withinReach()
	near = append(near, openContents(near)...)
	written := filter(near, func(it *entity.Item) bool { return it.Def.Text != "" })
	args := c.intact(c.args, written)
	s := c.selector(args)
	found, best := choose(s, written, selector.fitItem)
	_, numbered := positive(strings.Join(skip(args, "notice"), " "))
	switch {
	case len(args) > 0 && args[0] == "mail":
		return c.instead("mail", append([]string{"read"}, args[1:]...)...)
	case numbered && c.me.Room.Def.Board:
		return c.instead("board", skip(args, "notice")...)
	case numbered:
		return c.instead("mail", args...)
	case len(s.words) == 0 && len(found) == 0:
		return c.usage()
	case c.meansBoard(s) && best < asShown:
		return c.readBoard(s)
	case len(found) > 0:
		for _, it := range found {
			c.me.Page(text.Item.Paint(text.Capitalise(it.The())) + " reads:\n" + text.Backticks(it.Def.Text))
		}
		return nil
	}
	if seen, ok := c.detail(s, beginnings); ok {
		c.me.Tell(seen)
		return nil
	}
	if it := s.item(near); it != nil {
		return entity.Refuse("Nothing is written on %s. %s", it.The(), text.Try("examine "+s.lastWord()))
	}
	if seen, ok := c.mention(s); ok {
		c.me.Tell(seen)
		return nil
	}
	return entity.Refuse("You see no %s here to read. %s", s, text.Try("look"))
}
