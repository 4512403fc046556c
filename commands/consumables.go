package commands

import (
	"slices"
	"strconv"

	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func consumableVerbs() []verb {
	return []verb{{
		name:     "use",
		synonyms: []string{"eat", "drink", "quaff", "apply"},
		syntax:   []string{"use <item>", "use <quickslot number>"},
		help:     "Use a consumable, at any moment of a fight. Using a bomb throws it, and using a trap, a rope or a piton sets it.",
		run:      runUse,
	}, {
		name:   "throw",
		syntax: []string{"throw <bomb> [at <foe>]", "throw <bomb> <direction> [distance]"},
		help:   "Throw a bomb or a smoke bomb up to ${hazards.throw_range room}. With no aim it lands by your foe, or at your feet. A blast hurts everyone in its room, and does ${hazards.blast}% of that one exit away: you too, unless your shield is up.",
		pace:   recovered,
		run:    runThrow,
	}, {
		name:     "set",
		synonyms: []string{"fix", "tie"},
		syntax:   []string{"set trap", "set rope [direction]", "set piton"},
		help: "Set a trap for whoever steps in next, hang a rope and grapple on a climb to make it easier for everyone, or drive a piton in where you cling to end any fall there. " +
			"Get takes each back up.",
		pace: recovered,
		run:  runSet,
	}}
}

// usable finds the carried item that args begin with, and returns the rest of
// them. Of several that fit, it prefers one that suits.
func (c *call) usable(args []string, suits func(*def.Item) bool) (*entity.Item, []string, error) {
	if len(args) == 0 {
		return nil, nil, c.usage()
	}
	// The item's name may run straight into its target's: "throw bomb wolf".
	r := divide(args, func(r reading) (fit, fit) { return c.itemFit(r.first, c.me.Pack), c.aimFit(r.second) }, "at", "on", "to", gap)
	if slot, ok := positive(args[0]); ok && len(c.intact(r.first, c.me.Pack)) == len(r.first) {
		if it := c.me.InQuickslot(slot); it != nil {
			return it, args[1:], nil
		}
		return nil, nil, entity.Refuse("Quickslot %d is empty. %s", slot, text.Try("inventory"))
	}
	found, err := c.inPackFor(r.first, func(it *entity.Item) bool { return suits(it.Def) })
	if err != nil {
		return nil, nil, err
	}
	it, err := only(c.selectorKeepingIt(r.first), found)
	return it, r.second, err
}

// aimFit is how well args name somewhere to aim. No aim at all will do.
func (c *call) aimFit(args []string) fit {
	if _, _, ok := bearing(args); ok || len(args) == 0 || slices.Equal(args, []string{"here"}) {
		return asShown
	}
	return c.creatureFit(args, c.inSight())
}

func isUsable(d *def.Item) bool {
	return d.Use != nil || d.Bomb != nil || d.Trap != nil || d.Anchor != ""
}

func runUse(c *call) error {
	if c.useByTrigger() {
		return nil
	}
	it, rest, err := c.usable(c.args, isUsable)
	if err != nil {
		return err
	}
	handOn := append([]string{"#" + strconv.FormatInt(int64(it.Serial), 10)}, rest...)
	switch d := it.Def; {
	case d.Bomb != nil:
		return c.instead("throw", handOn...)
	case d.Trap != nil || d.Anchor != "":
		return c.instead("set", handOn...)
	case d.Use != nil && len(rest) > 0:
		return entity.Refuse("You can only use %s on yourself. %s", it.The(), c.usage())
	case d.Use != nil:
		c.consume(it)
		return nil
	case it.Traits.Slot != "":
		return c.instead("wear", handOn[0])
	default:
		return entity.Refuse("You can't think of a way to use %s. %s", it.The(), text.Try("help use"))
	}
}

func runThrow(c *call) error {
	bomb, rest, err := c.usable(c.args, func(d *def.Item) bool { return d.Bomb != nil || d.Anchor == def.RopeAnchor })
	if err != nil {
		return err
	}
	if bomb.Def.Anchor == def.RopeAnchor {
		return c.hangRope(bomb, rest)
	}
	if bomb.Def.Bomb == nil {
		return entity.Refuse("Throwing %s would do nothing.", bomb.The())
	}
	line, err := c.landing(bomb, c.dropFiller(rest, nil, "at", "to", "on"))
	if err != nil {
		return err
	}
	return combat.Throw(c.me, bomb, line)
}

// landing is where a throw is aimed.
func (c *call) landing(bomb *entity.Item, args []string) (rooms.Sighting, error) {
	here := rooms.Sighting{Room: c.me.Room}
	if way, distance, ok := bearing(args); ok {
		path := rooms.Straight(c.me.Room, way, max(distance, 1))
		if len(path) == 0 {
			return here, entity.Refuse("There is no open way %s to throw along. %s", way, text.Try("exits"))
		}
		return path[len(path)-1], nil
	}
	// Smoke with no aim is for hiding in.
	if slices.Equal(args, []string{"here"}) || len(args) == 0 && (c.currentFoe() == nil || bomb.Def.Bomb.Damage.IsZero()) {
		return here, nil
	}
	foe, err := c.foeInSight(args)
	if err != nil {
		return here, err
	}
	line, _ := rooms.SightOf(c.me.Room, foe.Room)
	return line, nil
}

func runSet(c *call) error {
	it, rest, err := c.usable(c.args, func(d *def.Item) bool { return d.Trap != nil || d.Anchor != "" })
	switch {
	case err != nil:
		return err
	case it.Def.Anchor != def.RopeAnchor && slices.ContainsFunc(rest, isDirection):
		return entity.Refuse("You can only set %s where you are.", it.Name())
	case it.Def.Trap != nil:
		return combat.SetTrap(c.me, it)
	case it.Def.Anchor == def.PitonAnchor:
		return climbing.SetPiton(c.me, it)
	case it.Def.Anchor != def.RopeAnchor:
		return entity.Refuse("%s is not a trap, a rope or a piton.", it.The())
	}
	return c.hangRope(it, rest)
}

func (c *call) hangRope(rope *entity.Item, args []string) error {
	way, err := c.climbWay(args)
	if err != nil {
		return err
	}
	return climbing.FixRope(c.me, rope, way)
}

func isDirection(word string) bool {
	_, ok := def.ParseDirection(word)
	return ok
}
