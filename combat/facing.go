package combat

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// engage gives c a place beside foe, and turns it that way.
func engage(c, foe *entity.Creature, stance entity.Stance) {
	side, placed := rooms.SideOf(c, foe)
	if !placed {
		side = freeSide(foe, c, c.CameFrom)
	}
	flanking := c.Fight.Flanking && c.Fight.Close && c.Fight.Foe == foe.ID
	c.Fight = entity.Fight{Foe: foe.ID, Stance: stance, Close: true, Side: side, Flanking: flanking, LastAttacker: c.Fight.LastAttacker}
	c.Facing, c.Resting = side.Opposite(), false
}

// guardAgainst is engage for one on guard, who gives ground so that a pack is in front, as far as there is room.
func guardAgainst(c, foe *entity.Creature) {
	engage(c, foe, entity.Guarding)
	for _, other := range c.Room.NPCs {
		if fight := &other.Fight; other.NPC.Pack && fight.Foe == c.ID && fight.Close && !rooms.InFront(c, fight.Side) {
			fight.Side = freeSide(c, other, c.Facing)
			other.Facing = fight.Side.Opposite()
		}
	}
}

// forgetFoe ends c's fight with one who is gone. A guard stays up while there are others to meet.
func forgetFoe(c, gone *entity.Creature) {
	if c.Fight.Foe != gone.ID {
		return
	}
	guarding := c.Fight.Stance == entity.Guarding
	c.Fight = entity.Fight{}
	if guarding && slices.ContainsFunc(Assailants(c), func(other *entity.Creature) bool { return other != gone }) {
		c.Fight.Stance = entity.Guarding
	}
}

// disengage takes c out of its melee. It remembers its foe, to shoot at.
func disengage(c *entity.Creature) {
	c.Fight.Stance, c.Fight.Close, c.Fight.LostFoe = entity.Idle, false, 0
}

// freeSide is the side of target nearest to wish on which nobody but c stands. If all are taken, they share.
func freeSide(target, c *entity.Creature, wish def.Direction) def.Direction {
	var taken [def.Compass]bool
	for _, other := range target.Room.Creatures {
		if side, placed := rooms.SideOf(other, target); placed && other != c {
			taken[side] = true
		}
	}
	for _, turn := range [...]int{0, 1, -1, 2, -2, 3, -3, 4} {
		if side := wish.Turn(turn); !taken[side] {
			return side
		}
	}
	return wish
}

// busy reports whether c is already fighting, and so does not turn by itself.
func busy(c *entity.Creature) bool {
	foe := c.Foe()
	switch {
	case foe == nil || c.Fight.Stance == entity.Idle:
		return false
	case c.Fight.Stance == entity.Holding:
		return foe.Room == c.Room && foe.Fight.Foe == c.ID
	default:
		return true
	}
}

// turnToAttacker turns c to an attacker on one side and engages them, unless c is busy with another foe.
func turnToAttacker(c, attacker *entity.Creature, side def.Direction) {
	guarding := c.Fight.Stance == entity.Guarding
	switch {
	case busy(c):
		if guarding && c.Fight.Foe == attacker.ID && !rooms.Groping(c) {
			c.Facing = side
		}
	case guarding:
		guardAgainst(c, attacker)
	case c.NPC != nil || c.Room.Def.Cling:
		// What an NPC does next is for its mind to say, and a climber's hands are full.
		engage(c, attacker, entity.Holding)
	case c.Inattentive():
		engage(c, attacker, entity.Holding)
		c.Tell(text.Warning.Paint("You have been idle too long to fight back by yourself.") + " " + text.Try("kill"))
	default:
		// The blow meets what c holds now. It draws only when it strikes back.
		engage(c, attacker, entity.Swinging)
		c.Fight.MustDraw = true
		c.ScheduleTurn(max(c.ReadyAt, c.World.Now+c.World.Rules.Monsters.Reaction))
	}
}

// Face turns c to foe, who becomes the one that it swings at or guards against.
func Face(c, foe *entity.Creature) error {
	if c == foe {
		return entity.Refusal("You can't face yourself.")
	}
	side, placed := rooms.SideOf(foe, c)
	switch stance := c.Fight.Stance; {
	case !placed:
		if err := MayAttack(c, foe); err == nil && !busy(c) {
			engage(c, foe, entity.Idle)
		} else {
			c.Facing = freeSide(c, foe, c.CameFrom.Opposite())
		}
	case stance == entity.Shooting:
		c.Facing = side
	default:
		roused := c.Fight.MustDraw
		engage(c, foe, stance)
		c.Fight.MustDraw = roused
	}
	rooms.Scene{Actor: c, Target: foe, Text: "{actor} [turn] to face {target}.", Silent: true}.Play()
	return nil
}

// FaceToward turns c to a point of the compass.
func FaceToward(c *entity.Creature, way def.Direction) error {
	if !way.Level() {
		return entity.Refuse("You can only face a point of the compass. %s", text.Try("face north"))
	}
	c.Facing = way
	rooms.Narrate(c, "{actor} [turn] to face {1}.", way.String())
	return nil
}

// FaceAway turns c's back on its foe, and ends the attacks that would turn it round again.
func FaceAway(c *entity.Creature) error {
	foe := c.Foe()
	if threats := Threats(c); len(threats) > 0 && threats[0].By.Room == c.Room {
		foe = threats[0].By
	}
	if foe == nil || foe.Room != c.Room {
		return entity.Refuse("You have no foe here to turn your back on. %s", text.Try("face north"))
	}
	Stop(c)
	if side, placed := rooms.SideOf(foe, c); placed {
		c.Facing = side.Opposite()
	}
	rooms.Scene{Actor: c, Target: foe, Text: "{actor} [turn] {actor.their} back on {target}.", Silent: true}.Play()
	return nil
}

// Flank takes a recovery to move behind a foe who is busy with someone else, or blind.
func Flank(c, foe *entity.Creature) error {
	if err := mayMelee(c, foe); err != nil {
		return err
	}
	side := freeSide(foe, c, foe.Facing.Opposite())
	now, placed := rooms.SideOf(c, foe)
	wouldTurn := !rooms.Groping(foe) && (!busy(foe) || foe.Fight.Foe == c.ID)
	switch {
	case placed && !rooms.InFront(foe, now) && (c.NPC != nil || c.Fight.Flanking || wouldTurn):
		return entity.Refuse("You are already behind %s.", rooms.NameFor(c, foe))
	case wouldTurn:
		return entity.Refuse("%s would turn with you. You can only flank a foe who is busy with someone else, or blind.", rooms.NameFor(c, foe))
	case c.Has(def.Rooted):
		return c.World.HeldFast()
	case rooms.InFront(foe, side):
		return entity.Refuse("There is no room behind %s.", rooms.NameFor(c, foe))
	}
	if foe.Fight.Foe == c.ID {
		foe.Fight.Side = side.Opposite()
	}
	drawWeapon(c)
	c.Fight.Foe, c.Fight.Close, c.Fight.Side, c.Fight.Flanking = foe.ID, true, side, true
	engage(c, foe, entity.Swinging)
	c.Recover(attackTime(c))
	rooms.Scene{Actor: c, Target: foe, Text: "{actor} [circle] round behind {target}.", Silent: true}.Play()
	return nil
}
