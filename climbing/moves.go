package climbing

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
	"cragwood/skills"
)

// This file is the ways over a face that an ability can give. For each, a way that is no direction means the only one that there is.

// Leap takes two pitches with one test, at the cost and the chance of the harder, plus an edge. To fail is to fall from between them.
func Leap(c *entity.Creature, way def.Way, edge float64) error {
	first, err := chooseClimb(c.Room, way, false)
	if err != nil {
		return err
	}
	second := first.To.Exits[first.Way]
	if second == nil || !second.IsClimb() || !second.Open() || second.Descends() {
		second, _ = chooseClimb(first.To, "", false) // nil is refused below
	}
	if second == nil || !first.To.Def.Cling || second.Guarded() || rooms.Barred(c, second.To) != nil {
		return entity.Refuse("There is no second pitch to leap for. %s", text.Try("climb "+first.Name()))
	}
	if _, err := rooms.Passage(c, first.Way); err != nil {
		return err
	}
	from, harder := newPitch(c, first), newPitch(c, second)
	if from.chance() < harder.chance() {
		harder = from
	}
	switch {
	case c.Has(def.Rooted):
		return c.World.HeldFast()
	case c.GP() < harder.cost():
		return entity.Refuse("You are too tired: it takes %d %s, and you have %d.", harder.cost(), c.World.Rules.Words.GP, c.GP())
	}
	departure, allowed := c.AskToLeave(first)
	if !allowed || !combat.Withdraw(c) {
		return nil
	}
	skills.SpendGP(c, harder.cost())
	c.Recover(c.World.Rules.Climbing.Recovery)
	check := harder.check("climb", harder.difficulty).Plus("leap", edge)
	pass := check.Roll(c, nil)
	harder.teach(check)
	switch {
	case !pass:
		from.fallShort()
	case departure.Run():
		from.succeed()
		if c.Room == second.From {
			newPitch(c, second).succeed()
		}
	}
	warnIfSpent(c)
	return nil
}

// fallShort is a fall from the far end of the pitch, for a climber who never got a hold there.
func (p pitch) fallShort() {
	c := p.climber
	first, falls := rooms.DropFrom(p.exit.To)
	if !falls {
		return
	}
	moveAscent(c, c.Room)
	if f := planFall(first); !p.belay().catches(c, f) {
		f.apply(c, nil, "{actor} [close] {actor.their} hands on air, and [fall] {1}.")
	}
}

// Abseil slides c down to the next footing, with no test and no cost. Each pitch must have a rope, or take the one that c carries.
func Abseil(c *entity.Creature, way def.Way) error {
	first, err := chooseClimb(c.Room, way, true)
	if err != nil {
		return err
	}
	takesRope := func(exit *entity.Exit) bool {
		return exit.Descends() && (exit.Def.Climb == def.Rope || exit.Rope() != nil || CarriesRope(c) && !exit.Def.NoAids)
	}
	lines := linesFrom(c.Room, takesRope)
	i := slices.IndexFunc(lines, func(l line) bool { return l[0] == first && !l[len(l)-1].To.Def.Cling })
	switch {
	case i < 0 && CarriesRope(c):
		return entity.Refusal("There is nothing on that climb to hang a rope from.")
	case i < 0:
		return entity.Refusal("You need a rope: in your pack, or hanging all the way down.")
	case c.Has(def.Rooted):
		return c.World.HeldFast()
	}
	for _, exit := range lines[i] {
		if _, err := rooms.Passage(c, exit.Way); err != nil {
			return err
		}
		if !c.RunLeaveTriggers(exit) || !combat.Withdraw(c) {
			return nil
		}
		c.Recover(c.World.Rules.Climbing.Recovery)
		setOff(c)
		moveAscent(c, exit.To)
		rooms.Narrate(c, "{actor} [bound] {1}, with the rope hissing.", exit.Way.String())
		rooms.Cross(c, exit, "{actor} [bound] in from {1}, on a rope.")
	}
	return nil
}

// chooseClimb finds a climb that descends, or one that does not.
func chooseClimb(room *entity.Room, way def.Way, down bool) (*entity.Exit, error) {
	_, named := def.ParseDirection(string(way))
	var found []*entity.Exit
	var names []string
	for exit := range climbsFrom(room) {
		if exit.Descends() == down && (!named || exit.Fits(way)) {
			found, names = append(found, exit), append(names, text.Command.Paint(exit.Name()))
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return nil, entity.Refuse("Which way: %s?", text.List(names, "or"))
	case down:
		return nil, entity.Refusal("No climb leads down that way.")
	default:
		return nil, entity.Refusal("No climb leads up that way.")
	}
}
