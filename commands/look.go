package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func lookVerbs() []verb {
	return []verb{{
		name:     "look",
		synonyms: []string{"glance"},
		syntax:   []string{"look", "look <something>", "look <direction>", "look in <container>", "look <item> in <container>"},
		help:     "Look at the room, or at someone or something in it, or anything that its description names. In a fight it tells who is in front of you and who is behind.",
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
	args := c.args
	if rest := skip(args, "at", "in", "inside", "around"); len(rest) < len(args) && c.whatAndWhere(args).yieldsTo(c.whatAndWhere(rest).score) {
		args = rest
	}
	inside := len(args) < len(c.args) && (c.args[0] == "in" || c.args[0] == "inside")
	switch way, isWay := direction(args); {
	case len(args) == 0:
		c.me.Tell(rooms.Describe(c.me, false))
		return nil
	case !rooms.Sighted(c.me):
		return entity.Refusal("You can't see a thing.")
	case isWay && len(c.intact(args, c.inView())) == len(args):
		return c.lookToward(way)
	case inside && c.itemFit(args, c.containers()) >= wholeWords:
		return c.showItems(c.selector(args).items(c.containers()))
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

// inView lists the items that me can take a close look at.
func (c *call) inView() []*entity.Item {
	items := c.withinReach()
	items = slices.Concat(items, openContents(items), c.wares())
	if c.me.Room.Def.Bank {
		items = append(items, c.me.Player.Locker...)
	}
	return items
}

func (c *call) showItems(items []*entity.Item) error {
	for _, it := range items {
		c.me.Tell(gear.Examine(it))
	}
	return nil
}

// whatAndWhere reads "gem" and "gem in bag".
func (c *call) whatAndWhere(args []string) reading {
	return divide(args, func(r reading) (fit, fit) {
		if r.divided() {
			return c.fitInside(r)
		}
		return max(c.itemFit(args, c.inView()), c.creatureFit(args, c.inSight())), asShown
	}, "in", "inside", "from")
}

func (c *call) examine(args []string) error {
	if ware := c.listed(args); ware != nil {
		return c.showItems([]*entity.Item{ware})
	}
	r := c.whatAndWhere(args)
	if boxes := c.boxesHolding(r.first, r.second); len(r.first) > 0 && len(boxes) > 0 {
		return c.examineInside(r, boxes)
	}
	s := c.selector(args)
	switch {
	case len(s.words) == 0 && !strings.Contains(s.phrase, " "):
		return c.usage()
	case s.isMe():
		c.me.Tell(c.portrait(c.me))
		return nil
	case c.meansBoard(s) && c.sight(s, asShown) == nil:
		return c.readBoard(s)
	}
	// Each fit is tried everywhere before a worse one is, so "oak" finds the tree before the oaken bow.
	for _, least := range []fit{asShown, wholeWords, beginnings} {
		if seen := c.sight(s, least); seen != nil {
			c.me.Tell(strings.Join(seen, "\n"))
			return nil
		}
	}
	if seen, ok := c.mention(s); ok {
		c.me.Tell(seen)
		return nil
	}
	if ways := c.visibleWays(); bestFit(s, ways, selector.fitWay) >= wholeWords {
		return c.lookToward(pick(s, ways, selector.fitWay)[0].Way)
	}
	return entity.Refuse("You see no %s here. %s", s, text.Try("look"))
}

func (c *call) examineInside(r reading, boxes []*entity.Item) error {
	s := c.selector(r.first)
	if found := s.items(openContents(boxes)); len(found) > 0 {
		return c.showItems(found)
	}
	if err := c.checkOpen(boxes[0], r.second); err != nil {
		return err
	}
	return entity.Refuse("You see no %s in %s. %s", s, boxes[0].The(), text.Try("look in "+boxes[0].The()))
}

// sight is a close look at each thing that s selects, of the first kind that it fits well enough.
func (c *call) sight(s selector, least fit) []string {
	if seen := views(s, least, c.present(), selector.fitCreature, c.portrait); seen != nil {
		return seen
	}
	if seen := views(s, least, c.inView(), selector.fitItem, gear.Examine); seen != nil {
		return seen
	}
	if seen, ok := c.detail(s, least); ok && least < asShown {
		return []string{seen}
	}
	doors := filter(c.visibleWays(), func(exit *entity.Exit) bool { return exit.Def.Door != nil })
	if _, detailed := c.detail(s, wholeWords); detailed && least == asShown {
		return nil // what the builder wrote comes before a door's state, and before what is far off
	}
	if seen := views(s, least, doors, selector.fitDoor, doorState); seen != nil {
		return seen
	}
	return views(s, least, c.inSight(), selector.fitCreature, c.portrait)
}

func views[T any](s selector, least fit, candidates []T, fitOf fitter[T], view func(T) string) (seen []string) {
	if found, best := choose(s, candidates, fitOf); best >= least {
		for _, thing := range found {
			seen = append(seen, view(thing))
		}
	}
	return seen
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
