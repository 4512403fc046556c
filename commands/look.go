package commands

import (
	"maps"
	"slices"
	"strings"

	"cragwood/internal/def"
	"cragwood/internal/entity"
	"cragwood/internal/gear"
	"cragwood/internal/social"
	"cragwood/internal/text"
	"cragwood/rooms"
)

func lookVerbs() []verb {
	return []verb{{
		name:     "look",
		synonyms: []string{"glance"},
		syntax:   []string{"look", "look <something>", "look <direction>", "look in <container>"},
		help:     "Look at the room, or at someone or something in it. In a fight it tells who is in front of you and who is behind.",
		run:      runLook,
	}, {
		name:     "examine",
		synonyms: []string{"x"},
		syntax:   []string{"examine <something>"},
		help:     "Look closely. An item shows what it does, its rarity, its serial number and its past owners. It works on a shop's wares too.",
		flags:    needsSight,
		run:      func(c *call) error { return c.examine(c.args) },
	}}
}

func runLook(c *call) error {
	args := skip(c.args, "at", "in", "inside", "around")
	switch way, isWay := direction(args); {
	case len(args) == 0:
		c.me.Tell(rooms.Describe(c.me, false))
		return nil
	case !rooms.Sighted(c.me):
		return entity.Refusal("You can't see a thing.")
	case isWay:
		return c.lookToward(way)
	default:
		return c.examine(args)
	}
}

func (c *call) lookToward(way def.Direction) error {
	exit := c.me.Room.Exits[way]
	view, described := c.detail(parseSelector(way.String()), wholeWords)
	if described {
		c.me.Tell(view)
	}
	switch {
	case described && (exit == nil || exit.Concealed):
		return nil
	case exit == nil || exit.Concealed:
		return entity.Refuse("There is no way %s. %s", way, text.Try("exits"))
	case exit.Closed:
		return entity.Refuse("%s is closed. %s", rooms.DoorName(exit), text.Try("open "+way.String()))
	}
	for _, line := range rooms.Sight(c.me.Room) {
		if line.Way == way && line.Last == way {
			c.me.Tell(c.sightingLine(line))
		}
	}
	return nil
}

func (c *call) examine(args []string) error {
	s := c.selector(args)
	if len(s.words) == 0 {
		return c.usage()
	}
	if s.isMe() {
		c.me.Tell(c.portrait(c.me))
		return nil
	}
	if c.meansBoard(s) {
		return c.readBoard(s)
	}
	// Whole words are tried everywhere before beginnings are, so "oak" finds the tree before the oaken bow.
	for _, least := range []fit{wholeWords, beginnings} {
		if seen, ok := c.sight(s, least); ok {
			c.me.Tell(seen)
			return nil
		}
	}
	return entity.Refuse("You see no %s here. %s", s, text.Try("look"))
}

func (c *call) sight(s selector, least fit) (seen string, ok bool) {
	if who := s.creature(append(rooms.Visible(c.me, c.me.Room), c.me)); who != nil && s.fitCreature(who) >= least {
		return c.portrait(who), true
	}
	items := c.withinReach()
	for _, box := range items {
		if !box.Closed {
			items = append(items, box.Contents...)
		}
	}
	if it := s.item(append(items, c.wares()...)); it != nil && s.fitItem(it) >= least {
		return gear.Examine(it), true
	}
	if seen, ok := c.detail(s, least); ok {
		return seen, true
	}
	for exit := range c.me.Room.Ways() {
		if door := exit.Def.Door; door != nil && !exit.Concealed && s.fit("", door.Name, []string{"door"}) >= least {
			return doorState(exit), true
		}
	}
	if who := s.creature(c.inSight()); who != nil && s.fitCreature(who) >= least {
		return c.portrait(who), true
	}
	return "", false
}

// detail is one of the things that a room's prose mentions.
func (c *call) detail(s selector, least fit) (seen string, ok bool) {
	details := c.me.Room.Def.Details
	for _, words := range slices.Sorted(maps.Keys(details)) {
		if s.fit("", strings.ReplaceAll(words, ",", " "), nil) >= least {
			return text.Backticks(details[words]), true
		}
	}
	return "", false
}

func doorState(exit *entity.Exit) string {
	state := " is open."
	if exit.Closed {
		state = " is closed."
	}
	return text.Capitalise(rooms.DoorName(exit)) + state
}

// portrait is a close look at a creature.
func (c *call) portrait(of *entity.Creature) string {
	name := text.Capitalise(of.Name)
	var lines []string
	if of.NPC != nil {
		lines = append(lines, text.Monster.Paint(name), text.Backticks(of.NPC.Description))
		if of.NPC.Carapace {
			lines = append(lines, "It has a carapace: only piercing arrows go in, and blades do half.")
		}
	} else {
		lines = append(lines, text.Player.Paint(c.titled(of)), c.description(of))
	}
	lines = append(lines, text.Capitalise(of.The())+" is "+of.Condition()+".", equipmentList(of, "Equipped:", ""))
	return joinLines(lines...)
}

// titled is a character's name with their title, or with their class if they have none that me would read.
func (c *call) titled(of *entity.Creature) string {
	switch title := of.Player.Settings.Title; {
	case title == "" || social.Ignores(c.me, of):
		return of.Name + " the " + string(of.Player.ClassID)
	case title[0] == ',':
		return of.Name + title
	default:
		return of.Name + " " + title
	}
}

// description is what a character has written of themselves. It is indented, so that it cannot pass for a line of the game's.
func (c *call) description(of *entity.Creature) string {
	if of.Player.Settings.Description == "" || social.Ignores(c.me, of) {
		return ""
	}
	return "  " + of.Player.Settings.Description
}
