package climbing

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/rooms"
)

// This file is guild points as a budget between rests, and the way back for one who runs out.

// outing is a character's time on a face since they last had footing.
type outing struct {
	// Footing is where they set off from.
	Footing def.RoomID `json:"footing,omitempty"`
	// Regained is the guild points that a rest stance has given them since.
	Regained int `json:"regained,omitempty"`
}

const outingState = entity.SessionState[outing]("outing")

// Beat gives c back a heartbeat's guild points.
func Beat(c *entity.Creature) {
	if c.Room == nil || c.GP() >= c.MaxGP() {
		return
	}
	rules := c.World.Rules
	gain := rules.Climbing.ClingRegen
	switch {
	case c.Resting:
		gain = rules.Creatures.GPRegen + rules.Climbing.RestRegen
	case restsAt(c, c.Room):
		gain = rules.Creatures.GPRegen
	case stanceLeft(c) > 0 && c.World.Now%rules.Climbing.StanceTime < def.Heartbeat:
		gain++
		outingState.Of(c).Regained++
		if stanceLeft(c) == 0 {
			c.Tell(text.Faint.Paint("Your arms have had all the rest that they will get on this face."))
		}
	}
	c.SetGP(min(c.GP()+gain, c.MaxGP()))
}

// Rests reports whether c's guild points come back in full where it is.
func Rests(c *entity.Creature) bool {
	return restsAt(c, c.Room) || c.World.Rules.Climbing.ClingRegen > 0
}

// restsAt reports whether c could take its weight off its arms in a room. A monster that lives on a face always can.
func restsAt(c *entity.Creature, room *entity.Room) bool {
	return !room.Def.Cling || c.Player == nil || room.Piton() != nil || belayAt(c, room).bearsWeight()
}

// stanceLeft is the guild points that a rest stance can still give c before its next footing.
func stanceLeft(c *entity.Creature) int {
	if c.Player == nil || !c.Has(def.RestStance) {
		return 0
	}
	return max(0, c.World.Rules.Climbing.StanceGP-outingState.Of(c).Regained)
}

// setOff notes the footing that c is leaving, if it is leaving any.
func setOff(c *entity.Creature) {
	if c.Player != nil && !c.Room.Def.Cling {
		*outingState.Of(c) = outing{Footing: c.Room.ID}
	}
}

// warnIfSpent stops a character who cannot pay for any pitch that leads on, before what they have typed ahead makes them fall.
func warnIfSpent(c *entity.Creature) {
	if c.Player == nil || c.Room == nil || Rests(c) {
		return
	}
	back := wayBack(c)
	var costs []int
	for exit := range climbsFrom(c.Room) {
		if exit != back {
			costs = append(costs, newPitch(c, exit).cost())
		}
	}
	if len(costs) == 0 || c.GP() >= slices.Min(costs) {
		return
	}
	c.Player.Queue = slices.DeleteFunc(c.Player.Queue, func(next link.Command) bool { return next.Verb != "retreat" })
	advice := "None will come back while you cling: `retreat` takes you back safely."
	if c.GP()+stanceLeft(c) >= slices.Min(costs) {
		advice = "Hang on, and your stance will bring back enough."
	}
	gp := c.World.Rules.Words.GP
	c.Tell(text.Warning.Paint(fmt.Sprintf("You have %d %s left, and going on takes %d.", c.GP(), gp, slices.Min(costs))) + " " + c.WithoutDeadHints(text.Backticks(advice)))
}

// Retreat takes a character one pitch back toward the footing that they set off from, and queues the next. It cannot fail, and gains no ground.
func Retreat(c *entity.Creature) error {
	if !c.Room.Def.Cling {
		return entity.Refuse("You are on firm footing, with no climb to back off. %s", text.Try("flee"))
	}
	exit := wayBack(c)
	if exit == nil {
		return entity.Refuse("No climb leads from here to any footing. %s", text.Try("let go"))
	}
	if _, err := rooms.Passage(c, exit.Way); err != nil {
		return err
	}
	if c.Has(def.Rooted) {
		return c.World.HeldFast()
	}
	if !c.RunLeaveTriggers(exit) || !combat.Withdraw(c) {
		return nil
	}
	c.Recover(c.World.Rules.Climbing.Retreat)
	rooms.Narrate(c, "{actor} [back] off {1}, by inches, one known hold at a time.", exit.Way.String())
	moveAscent(c, exit.To)
	rooms.Cross(c, exit, "{actor} [inch] in from {1}.")
	if exit.To.Def.Cling {
		c.Player.Queue = slices.Insert(c.Player.Queue, 0, link.Command{Verb: "retreat"})
	}
	return nil
}

// wayBack is the first pitch toward the footing that c set off from. If that is not known, it is toward the nearest, and a lower one first.
func wayBack(c *entity.Creature) *entity.Exit {
	var known, lower, nearest *entity.Exit
	for _, line := range linesFrom(c.Room, nil) {
		end := line[len(line)-1].To
		if end.Def.Cling {
			continue
		}
		if end.ID == outingState.Of(c).Footing {
			known = line[0]
		}
		if line[0].Descends() {
			lower = cmp.Or(lower, line[0])
		}
		nearest = cmp.Or(nearest, line[0])
	}
	return cmp.Or(known, lower, nearest)
}
