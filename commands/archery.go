package commands

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

func archeryVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "shoot",
		Synonyms: []string{"fire"},
		Syntax:   []string{"shoot [kind] [arrow] [at] [foe]", "shoot [kind] <direction> [distance]"},
		Help: "Draw your bow and shoot until your foe is gone or the quiver is empty: shoot ${words.foe}, shoot fire arrow, shoot poison at 2.${words.foe}. " +
			"With no foe named, it is your current one or the nearest monster in sight. A shot at a direction is one arrow: shoot fire n 2 sets that ground alight. " +
			"Distance spoils your aim, and so does someone swinging at you.",
		Pace: interp.AfterRecovery,
		Run:  runShoot,
	}, {
		Name:     "quiver",
		Synonyms: []string{"quivers"},
		Syntax:   []string{"quiver", "quiver <kind>"},
		Help:     "List your quivers, or choose the one that you shoot from, even in mid-fight. Normal arrows need no quiver and never run out.",
		Run:      runQuiver,
	}}
}

// arrowKind takes a kind of arrow from the front of args. An abbreviation counts only
// before the word "arrow", because it could as well begin a monster's name.
func arrowKind(c *interp.Call, args []string) (kind def.ArrowID, rest []string) {
	arrows := c.World.Rules.Arrows
	for words := min(2, len(args)); words > 0; words-- {
		kind = def.ArrowID(strings.Join(args[:words], "-"))
		if arrows[kind] != nil {
			return kind, interp.SkipWord(args[words:], "arrow", "arrows")
		}
	}
	if len(args) > 1 && interp.IsWord(args[1], "arrow") {
		for _, kind := range slices.Sorted(maps.Keys(arrows)) {
			if strings.HasPrefix(string(kind), args[0]) {
				return kind, args[2:]
			}
		}
	}
	return "", interp.SkipWord(args, "arrow", "arrows")
}

func runShoot(c *interp.Call) error {
	kind, args := arrowKind(c, c.DropFiller(c.Args, nil, "a", "an"))
	args = c.JoinIfName(args, nil)
	if len(args) > 1 && args[0] != "at" && interp.IsWord(args[1], "arrow") {
		return unknownArrow(c, args[0])
	}
	if kind == "" {
		kind = c.Me.Arrow()
		if c.Me.Quiver(kind) == nil || c.Me.Quiver(kind).Arrows() == 0 {
			kind = def.NormalArrow
		}
	}
	if err := combat.CanShoot(c.Me, kind); err != nil {
		return err
	}
	args = c.DropFiller(args, nil, "at", "to")
	if way, distance, ok := interp.ParseAim(args); ok {
		return combat.ShootToward(c.Me, kind, way, distance)
	}
	foe, err := c.FoeInSight(args)
	if err != nil {
		return err
	}
	return combat.Shoot(c.Me, kind, foe)
}

func unknownArrow(c *interp.Call, word string) error {
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(c.World.Rules.Arrows)) {
		kinds = append(kinds, string(kind))
	}
	return entity.Refuse("There is no %q arrow. The kinds are %s.", text.Shorten(word, 30), text.List(kinds, "and"))
}

func runQuiver(c *interp.Call) error {
	if len(c.Args) == 0 {
		listQuivers(c)
		return nil
	}
	kind, rest := arrowKind(c, append(c.Args, "arrow"))
	another, _ := arrowKind(c, rest)
	switch {
	case kind == "":
		return unknownArrow(c, c.Args[0])
	case another != "":
		return entity.Refusal("You shoot from one quiver at a time. Name one kind.")
	}
	return gear.ChooseArrows(c.Me, kind)
}

func listQuivers(c *interp.Call) {
	show := func(kind def.ArrowID, stock string) {
		line := "  " + string(kind) + ": " + stock
		if kind == c.Me.Arrow() {
			line += ", chosen"
		}
		if arrow := c.World.Rules.Arrows[kind]; arrow != nil {
			line += ". " + text.Faint.Paint(arrow.About)
		}
		c.Me.Tell(line)
	}
	c.Me.Tell("Your arrows:")
	show(def.NormalArrow, "plenty")
	for _, quiver := range c.Me.Quivers() {
		if kind := quiver.Traits.Arrows; kind != def.NormalArrow {
			show(kind, strconv.Itoa(quiver.Arrows())+"/"+strconv.Itoa(quiver.Traits.Capacity))
		}
	}
}
