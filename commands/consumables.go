package commands

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func consumableVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "use",
		Synonyms: []string{"eat", "drink", "quaff", "apply"},
		Syntax:   []string{"use <item>", "use <quickslot number>"},
		Help:     "Use a consumable, at any moment of a fight. ${on.throw Using a bomb throws it${on.set , and using a trap, a rope or a piton sets it|}.|}",
		Run:      runUse,
	}, {
		Name:   "throw",
		Syntax: []string{"throw <bomb> [at <foe>]", "throw <bomb> <direction> [distance]"},
		Help:   "Throw a bomb or a smoke bomb up to ${hazards.throw_range room}. With no aim it lands by your foe, or at your feet. A blast hurts everyone in its room, and does ${hazards.blast}% of that one exit away: you too${on.shield , unless your shield is up|}.",
		Pace:   interp.AfterRecovery,
		Run:    runThrow,
	}, {
		Name:     "set",
		Synonyms: []string{"fix", "tie"},
		Syntax:   []string{"set trap", "set rope [direction]", "set piton"},
		Help: "Set a trap for whoever steps in next, hang a rope and grapple on a climb for anyone who wants it, or drive a piton in where you cling to end any fall there. " +
			"Get takes each back up.",
		Pace: interp.AfterRecovery,
		Run:  runSet,
	}}
}

// findCarried finds the carried item that args begin with, and returns the rest of
// them. Of several that fit, it prefers one that suits.
func findCarried(c *interp.Call, args []string, suits func(*def.Item) bool) (*entity.Item, []string, error) {
	if len(args) == 0 {
		return nil, nil, c.Usage()
	}
	// The item's name may run straight into its target's: "throw bomb wolf".
	r := interp.BestSplit(args, func(r interp.Split) (interp.Fit, interp.Fit) {
		return c.ItemFit(r.First, c.Me.Pack), aimFit(c, r.Second)
	}, "at", "on", "to", interp.NoSeparator)
	slot, numbered := interp.ParsePositive(args[0])
	// A name that starts with a number may hold one of the words that split: "2 to 1 odds".
	const longestName = 16
	for n := len(r.First) + 1; numbered && n <= min(len(args), longestName); n++ {
		if interp.BestFit(interp.Literal(strings.Join(args[:n], " ")), c.Me.Pack, interp.Selector.FitItem) == interp.ExactFit {
			r.First, r.Second = args[:n], args[n:]
		}
	}
	if numbered && len(c.JoinIfName(r.First, c.Me.Pack)) == len(r.First) {
		if it := c.Me.InQuickslot(slot); it != nil {
			return it, args[1:], nil
		}
		return nil, nil, entity.Refuse("Quickslot %d is empty. %s", slot, text.Try("inventory"))
	}
	found, err := c.InPackFor(r.First, func(it *entity.Item) bool { return suits(it.Def) })
	if err != nil {
		return nil, nil, err
	}
	it, err := interp.AtMostOne(c.SelectorKeepingIt(r.First), found)
	return it, r.Second, err
}

// aimFit is how well args name somewhere to aim. No aim at all will do.
func aimFit(c *interp.Call, args []string) interp.Fit {
	if _, _, ok := interp.ParseAim(args); ok || len(args) == 0 || slices.Equal(args, []string{"here"}) {
		return interp.ExactFit
	}
	return c.CreatureFit(args, c.InSight())
}

func isUsable(d *def.Item) bool {
	return d.Use != nil || d.Bomb != nil || d.Trap != nil || d.Anchor != ""
}

func runUse(c *interp.Call) error {
	if useByTrigger(c) {
		return nil
	}
	it, rest, err := findCarried(c, c.Args, isUsable)
	if err != nil {
		return err
	}
	handOn := append([]string{"#" + strconv.FormatInt(int64(it.Serial), 10)}, rest...)
	switch d := it.Def; {
	case d.Bomb != nil:
		return c.Redirect("throw", handOn...)
	case d.Trap != nil || d.Anchor != "":
		return c.Redirect("set", handOn...)
	case d.Use != nil && len(rest) > 0:
		return entity.Refuse("You can only use %s on yourself. %s", it.The(), c.Usage())
	case d.Use != nil:
		combat.Consume(c.Me, it)
		return nil
	case it.Traits.Slot != "":
		return c.Redirect("wear", handOn[0])
	default:
		return entity.Refuse("You can't think of a way to use %s. %s", it.The(), text.Try("help use"))
	}
}

func runThrow(c *interp.Call) error {
	bomb, rest, err := findCarried(c, c.Args, func(d *def.Item) bool { return d.Bomb != nil || d.Anchor == def.RopeAnchor })
	if err != nil {
		return err
	}
	if bomb.Def.Anchor == def.RopeAnchor {
		return hangRope(c, bomb, rest)
	}
	if bomb.Def.Bomb == nil {
		return entity.Refuse("Throwing %s would do nothing.", bomb.The())
	}
	line, err := throwTarget(c, bomb, c.DropFiller(rest, nil, "at", "to", "on"))
	if err != nil {
		return err
	}
	return combat.Throw(c.Me, bomb, line)
}

// throwTarget is where a throw is aimed.
func throwTarget(c *interp.Call, bomb *entity.Item, args []string) (rooms.Sighting, error) {
	here := rooms.Sighting{Room: c.Me.Room}
	if way, distance, ok := interp.ParseAim(args); ok {
		path := rooms.Straight(c.Me.Room, way, max(distance, 1))
		if len(path) == 0 {
			return here, entity.Refuse("There is no open way %s to throw along. %s", way, text.Try("exits"))
		}
		return path[len(path)-1], nil
	}
	// Smoke with no aim is for hiding in.
	if slices.Equal(args, []string{"here"}) || len(args) == 0 && (c.CurrentFoe() == nil || bomb.Def.Bomb.Damage.IsZero()) {
		return here, nil
	}
	foe, err := c.FoeInSight(args)
	if err != nil {
		return here, err
	}
	line, _ := rooms.SightOf(c.Me.Room, foe.Room)
	return line, nil
}

func runSet(c *interp.Call) error {
	it, rest, err := findCarried(c, c.Args, func(d *def.Item) bool { return d.Trap != nil || d.Anchor != "" })
	switch {
	case err != nil:
		return err
	case it.Def.Anchor != def.RopeAnchor && slices.ContainsFunc(rest, isDirection):
		return entity.Refuse("You can only set %s where you are.", it.Name())
	case it.Def.Trap != nil:
		return combat.SetTrap(c.Me, it)
	case it.Def.Anchor == def.PitonAnchor:
		return climbing.SetPiton(c.Me, it)
	case it.Def.Anchor != def.RopeAnchor:
		return entity.Refuse("%s is not a trap, a rope or a piton.", it.The())
	}
	return hangRope(c, it, rest)
}

func hangRope(c *interp.Call, rope *entity.Item, args []string) error {
	way, err := climbWay(c, args)
	if err != nil {
		return err
	}
	return climbing.FixRope(c.Me, rope, way)
}

func isDirection(word string) bool {
	_, ok := def.ParseDirection(word)
	return ok
}
