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

// ropeEnds is whose rope a character holds, and who holds theirs. A belay stands only while both ends agree.
type ropeEnds struct {
	Climber entity.ID `json:"climber,omitempty"`
	Belayer entity.ID `json:"belayer,omitempty"`
}

const ropeState = entity.SessionState[ropeEnds]("belay")

// Belay has c hold a partner's rope, until c moves.
func Belay(c, partner *entity.Creature) error {
	switch {
	case partner == c:
		return entity.Refuse("It takes two. Alone, a piton does the same: %s.", text.Command.Paint("set piton"))
	case partner.Player == nil:
		return entity.Refuse("%s has no use for a rope.", partner.The())
	case !c.World.Hooks.Welcomes(partner, c):
		return entity.Refuse("%s must be in your group, or following you. %s", partner.Name, text.Try("group "+partner.Keywords()[0]))
	case !CarriesRope(c):
		return entity.Refusal("You need a rope in your pack.")
	case c.Room.Def.Cling && !c.Has(def.SureBelay):
		return entity.Refusal("You need footing to belay from.")
	case occupied(c):
		return entity.Refusal("You can't mind a rope in the middle of a fight.")
	}
	if _, reaches := ropeRun(c.Room, partner.Room); !reaches {
		return entity.Refuse("A rope will not run from here to %s. It reaches over one face, if that takes a rope.", partner.Name)
	}
	if Belayed(c) != nil && Belayed(c) != partner {
		_ = Unbelay(c) // it has a belay to end
	}
	if Belayer(c) == partner {
		ropeState.Of(partner).Climber = 0 // they change ends
	}
	ropeState.Of(c).Climber, ropeState.Of(partner).Belayer = partner.ID, c.ID
	c.Tellf("You brace yourself, and take in %s's rope. It is yours to hold until you move.", partner.Name)
	partner.Tell(text.Good.Paint(c.Name + " has you on belay."))
	return nil
}

// Unbelay ends the belay that c is giving.
func Unbelay(c *entity.Creature) error {
	partner := Belayed(c)
	if partner == nil {
		return entity.Refusal("You are holding nobody's rope.")
	}
	ropeState.Of(c).Climber = 0
	c.Tellf("You let go of %s's rope.", partner.Name)
	partner.Tell(text.Warning.Paint("The rope goes slack: " + c.Name + " is no longer belaying you."))
	return nil
}

// Belayed is whose rope c holds, or nil.
func Belayed(c *entity.Creature) *entity.Creature {
	partner := c.World.Creature(endsOf(c).Climber)
	if endsOf(partner).Belayer != c.ID {
		return nil
	}
	return partner
}

// Belayer is who holds c's rope, or nil.
func Belayer(c *entity.Creature) *entity.Creature {
	partner := c.World.Creature(endsOf(c).Belayer)
	if endsOf(partner).Climber != c.ID {
		return nil
	}
	return partner
}

func endsOf(c *entity.Creature) ropeEnds {
	if c == nil || c.Player == nil || c.Room == nil || ropeState.Peek(c) == nil {
		return ropeEnds{}
	}
	return *ropeState.Of(c)
}

// CarriesRope reports whether c has a rope in its pack.
func CarriesRope(c *entity.Creature) bool { return slices.ContainsFunc(c.Pack, isRope) }

func isRope(it *entity.Item) bool { return it.Def.Anchor == def.RopeAnchor }

func occupied(c *entity.Creature) bool {
	return c.Fight.Stance.Attacks() || len(combat.Assailants(c)) > 0
}

// ropeRun reports whether a rope runs from a belayer's room to a climber's, and whether it runs down to them.
func ropeRun(from, to *entity.Room) (above, reaches bool) {
	for _, line := range linesFrom(from, func(exit *entity.Exit) bool { return !exit.Def.NoAids }) {
		if line[len(line)-1].To == to {
			return line[0].Descends(), true
		}
	}
	return false, from == to
}

// belay is the protection that a partner gives a climber in one room. The zero value is none.
type belay struct {
	by    *entity.Creature
	above bool
}

// bearsWeight reports whether the climber can hang on the rope, to rest or after a fall.
func (b belay) bearsWeight() bool { return b.above || b.by != nil && b.by.Has(def.SureBelay) }

func belayAt(c *entity.Creature, room *entity.Room) belay {
	by := Belayer(c)
	if by == nil || !CarriesRope(by) || occupied(by) {
		return belay{}
	}
	above, reaches := ropeRun(by.Room, room)
	if !reaches {
		return belay{}
	}
	return belay{by: by, above: above}
}

// belay is what protects the climber on this pitch.
func (p pitch) belay() belay {
	if p.exit.Def.NoAids {
		return belay{}
	}
	return belayAt(p.climber, p.exit.From)
}

// check is the belayer's test to hold a fall. A rope from above has no slack in it.
func (b belay) check(f fall) skills.Check {
	metres := f.metres
	if b.above {
		metres = 0
	}
	check := skills.NewCheck("belay", b.by.Rule(&b.by.World.Rules.Climbing.Belay, nil), b.by.Skill(def.RopeClimbing), metres)
	if b.by.Has(def.SureBelay) {
		return check.Plus("technique", 100-check.Chance())
	}
	return check
}

// catches reports whether the belay stops a fall. One who cannot hang on the rope is lowered to the belayer.
func (b belay) catches(c *entity.Creature, f fall) bool {
	if b.by == nil {
		return false
	}
	check := b.check(f)
	held := check.Roll(b.by, c)
	check.Teach(b.by, def.RopeClimbing, nil)
	if !held {
		b.by.Tell(text.Warning.Paint(c.Name + "'s rope tears through your hands!"))
		c.Tell(text.Warning.Paint("The rope runs, and " + b.by.Name + " cannot hold it!"))
		return false
	}
	b.by.Tell(text.Good.Paint("The rope snaps tight, and you hold " + c.Name + "'s fall."))
	rooms.Scene{Actor: c, Text: "{actor} [fall], and the rope snaps tight.", Style: text.Warning}.Play()
	c.Player.Queue = nil
	if b.bearsWeight() || c.Room == b.by.Room || rooms.Barred(c, b.by.Room) != nil {
		return true
	}
	c.Tellf("%s lowers you, turning slowly.", b.by.Name)
	moveAscent(c, b.by.Room)
	rooms.Enter(c, b.by.Room, "{actor} [come] down on the end of a rope, turning slowly.")
	return true
}

// tellBelayer keeps one who holds the rope abreast of a partner who is out of the room.
func tellBelayer(c *entity.Creature, news string) {
	if by := belayAt(c, c.Room).by; by != nil && by.Room != c.Room {
		by.Tell(text.Faint.Paint(c.Name + " " + news + "."))
	}
}
