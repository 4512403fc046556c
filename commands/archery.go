package commands

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

func archeryVerbs() []verb {
	return []verb{{
		name:     "shoot",
		synonyms: []string{"fire"},
		syntax:   []string{"shoot [kind] [arrow] [at] [foe]", "shoot [kind] <direction> [distance]"},
		help: "Draw your bow and shoot until your foe is gone or the quiver is empty: shoot wolf, shoot fire arrow, shoot poison at 2.wolf. " +
			"With no foe named, it is your current one or the nearest monster in sight. A shot at a direction is one arrow: shoot fire n 2 sets that ground alight. " +
			"Distance spoils your aim, and so does someone swinging at you.",
		pace: recovered,
		run:  runShoot,
	}, {
		name:     "quiver",
		synonyms: []string{"quivers"},
		syntax:   []string{"quiver", "quiver <kind>"},
		help:     "List your quivers, or choose the one that you shoot from, even in mid-fight. Normal arrows need no quiver and never run out.",
		run:      runQuiver,
	}}
}

// arrowKind takes a kind of arrow from the front of args. An abbreviation counts only
// before the word "arrow", because it could as well begin a monster's name.
func (c *call) arrowKind(args []string) (kind def.ArrowID, rest []string) {
	arrows := c.world.Rules.Arrows
	for words := min(2, len(args)); words > 0; words-- {
		if kind = def.ArrowID(strings.Join(args[:words], "-")); arrows[kind] != nil {
			return kind, skip(args[words:], "arrow", "arrows")
		}
	}
	if len(args) > 1 && isWord(args[1], "arrow") {
		for _, kind := range slices.Sorted(maps.Keys(arrows)) {
			if strings.HasPrefix(string(kind), args[0]) {
				return kind, args[2:]
			}
		}
	}
	return "", skip(args, "arrow", "arrows")
}

func runShoot(c *call) error {
	kind, args := c.arrowKind(c.dropFiller(c.args, nil, "a", "an"))
	args = c.intact(args, nil)
	if len(args) > 1 && args[0] != "at" && isWord(args[1], "arrow") {
		return c.unknownArrow(args[0])
	}
	if kind == "" {
		if kind = c.me.Arrow; c.me.Quiver(kind) == nil || c.me.Quiver(kind).Arrows == 0 {
			kind = def.NormalArrow
		}
	}
	if err := combat.CanShoot(c.me, kind); err != nil {
		return err
	}
	args = c.dropFiller(args, nil, "at", "to")
	if way, distance, ok := bearing(args); ok {
		return combat.ShootToward(c.me, kind, way, distance)
	}
	foe, err := c.foeInSight(args)
	if err != nil {
		return err
	}
	return combat.Shoot(c.me, kind, foe)
}

func (c *call) unknownArrow(word string) error {
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(c.world.Rules.Arrows)) {
		kinds = append(kinds, string(kind))
	}
	return entity.Refuse("There is no %q arrow. The kinds are %s.", text.Shorten(word, 30), text.List(kinds, "and"))
}

func runQuiver(c *call) error {
	if len(c.args) == 0 {
		c.listQuivers()
		return nil
	}
	kind, rest := c.arrowKind(append(c.args, "arrow"))
	another, _ := c.arrowKind(rest)
	switch quiver := c.me.Quiver(kind); {
	case kind == "":
		return c.unknownArrow(c.args[0])
	case another != "":
		return entity.Refusal("You shoot from one quiver at a time. Name one kind.")
	case kind == def.NormalArrow:
		c.me.Tell("You switch to normal arrows.")
	case quiver == nil:
		return entity.Refuse("You are not wearing a quiver of %s arrows. %s", kind, text.Try("quiver"))
	case quiver.Arrows == 0:
		return entity.Refuse("Your quiver of %s arrows is empty. Shops refill it.", kind)
	default:
		c.me.Tellf("You switch to %s arrows. You have %d.", kind, quiver.Arrows)
	}
	c.me.Arrow = kind
	return nil
}

func (c *call) listQuivers() {
	show := func(kind def.ArrowID, stock string) {
		line := "  " + string(kind) + ": " + stock
		if kind == c.me.Arrow {
			line += ", chosen"
		}
		if arrow := c.world.Rules.Arrows[kind]; arrow != nil {
			line += ". " + text.Faint.Paint(arrow.About)
		}
		c.me.Tell(line)
	}
	c.me.Tell("Your arrows:")
	show(def.NormalArrow, "plenty")
	for _, quiver := range c.me.Quivers() {
		if kind := quiver.Traits.Arrows; kind != def.NormalArrow {
			show(kind, strconv.Itoa(quiver.Arrows)+"/"+strconv.Itoa(quiver.Traits.Capacity))
		}
	}
}
