package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func lookVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "look",
		Synonyms: []string{"glance"},
		Syntax:   []string{"look", "look <something>", "look <direction>", "look in <container>", "look <item> in <container>"},
		Help:     "Look at the room, or at someone or something in it, or anything that its description names. In a fight it tells who is in front of you and who is behind.",
		Run:      runLook,
	}, {
		Name:     "examine",
		Synonyms: []string{"x"},
		Syntax:   []string{"examine <something>"},
		Help:     "Look closely. An item shows what it does, its rarity, its serial number and its past owners. It works on a shop's wares too.",
		Flags:    interp.NeedsSight,
		Run:      func(c *interp.Call) error { return examine(c, c.Args) },
	}}
}

func runLook(c *interp.Call) error {
	args := c.Args
	if rest := interp.SkipWord(args, "at", "in", "inside", "around"); len(rest) < len(args) && splitLook(c, args).LosesTo(splitLook(c, rest).Score) {
		args = rest
	}
	inside := len(args) < len(c.Args) && (c.Args[0] == "in" || c.Args[0] == "inside")
	switch way, isWay := interp.ParseWay(args); {
	case len(args) == 0:
		c.Me.Tell(rooms.Describe(c.Me, false))
		return nil
	case !rooms.Sighted(c.Me):
		if isWay && showSightings(c, way) {
			return nil
		}
		return rooms.CheckSight(c.Me)
	case isWay && len(c.JoinIfName(args, inView(c))) == len(args):
		return lookToward(c, way)
	case inside && c.ItemFit(args, containers(c)) >= interp.KeywordFit:
		return showItems(c, c.Selector(args).Items(containers(c)))
	default:
		return examine(c, args)
	}
}

func lookToward(c *interp.Call, way def.Direction) error {
	exit := c.Me.Room.Exit(way)
	if exit != nil && exit.Named() {
		c.Me.Tell(exitLine(c, exit))
		return nil
	}
	view, described := detail(c, interp.ParseSelector(way.String()), interp.KeywordFit)
	if described {
		c.Me.Tell(view)
	}
	switch {
	case described && (exit == nil || exit.Concealed):
		return nil
	case exit == nil || exit.Concealed:
		return entity.Refuse("There is no way %s. %s", way, text.Try("exits"))
	case exit.Closed:
		return entity.Refuse("%s is closed. %s", rooms.DoorName(exit), text.Try("open "+way.String()))
	}
	showSightings(c, way)
	return nil
}

// showSightings tells what lies straight along one way, and reports whether anything does.
func showSightings(c *interp.Call, way def.Direction) (shown bool) {
	for _, line := range sightings(c) {
		if line.Way == way && line.Last == way {
			c.Me.Tell(sightingLine(c, line))
			shown = true
		}
	}
	return shown
}

// inView lists the items that me can take a close look at.
func inView(c *interp.Call) []*entity.Item {
	items := c.WithinReach()
	items = slices.Concat(items, interp.OpenContents(items), wares(c))
	if c.Me.Room.Def.Bank {
		items = append(items, c.Me.Player.Locker...)
	}
	return items
}

func showItems(c *interp.Call, items []*entity.Item) error {
	for _, it := range items {
		c.Me.Tell(gear.Examine(c.Me, it))
	}
	return nil
}

// splitLook reads "gem" and "gem in bag".
func splitLook(c *interp.Call, args []string) interp.Split {
	return interp.BestSplit(args, func(r interp.Split) (interp.Fit, interp.Fit) {
		if r.HasTwoParts() {
			return fitInside(c, r)
		}
		return max(c.ItemFit(args, inView(c)), c.CreatureFit(args, c.InSight())), interp.ExactFit
	}, "in", "inside", "from")
}

func examine(c *interp.Call, args []string) error {
	if ware := wareByNumber(c, args); ware != nil {
		return showItems(c, []*entity.Item{ware})
	}
	r := splitLook(c, args)
	if boxes := boxesHolding(c, r.First, r.Second); len(r.First) > 0 && len(boxes) > 0 {
		return examineInside(c, r, boxes)
	}
	s := c.Selector(args)
	switch {
	case len(s.Words) == 0 && !strings.Contains(s.Phrase, " "):
		return c.Usage()
	case s.IsMe():
		c.Me.Tell(describeCreature(c, c.Me))
		return nil
	case meansBoard(c, s) && closeLook(c, s, interp.ExactFit) == nil:
		return readBoard(c, s)
	}
	// Each fit is tried everywhere before a worse one is, so "oak" finds the tree before the oaken bow.
	for _, least := range []interp.Fit{interp.ExactFit, interp.KeywordFit, interp.PrefixFit} {
		if seen := closeLook(c, s, least); seen != nil {
			c.Me.Tell(strings.Join(seen, "\n"))
			return nil
		}
	}
	if seen, ok := sentenceAbout(c, s); ok {
		c.Me.Tell(seen)
		return nil
	}
	if ways := visibleWays(c); interp.BestFit(s, ways, fitWay(c)) >= interp.KeywordFit {
		return lookToward(c, interp.Pick(s, ways, fitWay(c))[0].Way)
	}
	return entity.Refuse("You see no %s here. %s", s, text.Try("look"))
}

func examineInside(c *interp.Call, r interp.Split, boxes []*entity.Item) error {
	s := c.Selector(r.First)
	if found := s.Items(interp.OpenContents(boxes)); len(found) > 0 {
		return showItems(c, found)
	}
	if err := checkOpen(c, boxes[0], r.Second); err != nil {
		return err
	}
	return entity.Refuse("You see no %s in %s. %s", s, boxes[0].The(), text.Try("look in "+boxes[0].The()))
}

// closeLook is a close look at each thing that s selects, of the first kind that it fits well enough.
func closeLook(c *interp.Call, s interp.Selector, least interp.Fit) []string {
	if seen := views(s, least, c.CreaturesHere(), interp.Selector.FitCreature, func(of *entity.Creature) string { return describeCreature(c, of) }); seen != nil {
		return seen
	}
	if seen := views(s, least, inView(c), interp.Selector.FitItem, func(it *entity.Item) string { return gear.Examine(c.Me, it) }); seen != nil {
		return seen
	}
	if seen, ok := detail(c, s, least); ok && least < interp.ExactFit {
		return []string{seen}
	}
	doors := lists.Filter(visibleWays(c), func(exit *entity.Exit) bool { return exit.Def.Door != nil })
	if _, detailed := detail(c, s, interp.KeywordFit); detailed && least == interp.ExactFit {
		return nil // what the builder wrote comes before a door's state, and before what is far off
	}
	if seen := views(s, least, doors, interp.Selector.FitDoor, doorState); seen != nil {
		return seen
	}
	return views(s, least, c.InSight(), interp.Selector.FitCreature, func(of *entity.Creature) string { return describeCreature(c, of) })
}

func views[T any](s interp.Selector, least interp.Fit, candidates []T, fitOf interp.FitFunc[T], view func(T) string) (seen []string) {
	if found, best := interp.PickWithFit(s, candidates, fitOf); best >= least {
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

// describeCreature is a close look at a creature.
func describeCreature(c *interp.Call, of *entity.Creature) string {
	name := text.Capitalise(of.Name)
	var lines []string
	if of.NPC != nil {
		lines = append(lines, text.Monster.Paint(name), c.Me.Prose(of.NPC.Description, entity.Owner{NPC: of}))
		if of.HasCarapace() {
			lines = append(lines, of.World.Rules.Lines.Carapace)
		}
	} else {
		lines = append(lines, heading(c, of, text.Player), description(c, of))
	}
	lines = append(lines, text.Capitalise(of.The())+" is "+of.Condition()+".", equipmentList(of, "Equipped:", ""))
	return text.JoinLines(lines...)
}

// description is what a character has written of themselves. It is indented, so that it cannot pass for a line of the game's.
func description(c *interp.Call, of *entity.Creature) string {
	if of.Player.Settings().Description == "" || c.Me.Ignores(of) {
		return ""
	}
	return "  " + of.Player.Settings().Description
}
