package combat

import (
	"cmp"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Aim is the line along which c's bow reaches a room.
func Aim(c *entity.Creature, room *entity.Room) (rooms.Sighting, error) {
	line, ok := rooms.SightOf(c.Room, room)
	if !ok {
		return line, entity.Refusal("You have no clear shot.")
	}
	return line, inRange(c, line)
}

func inRange(c *entity.Creature, line rooms.Sighting) error {
	rules := &c.World.Rules.Archery
	reach := rules.Range
	if line.Lower {
		reach += rules.HighGround
	}
	if line.Distance > reach {
		return entity.Refuse("That is out of range: from here your bow reaches %s.", text.Count(reach, "room"))
	}
	return nil
}

// CanShoot says why c cannot loose an arrow of that kind, if there is a reason.
func CanShoot(c *entity.Creature, kind def.ArrowID) error {
	quiver := c.Quiver(kind)
	switch {
	case c.Player != nil && c.World.Rules.Off("shoot"):
		return entity.CannotDo
	case c.Wearing(def.BowSlot) == nil:
		bow := cmp.Or(c.World.Rules.SlotName(def.BowSlot), "bow")
		return entity.Refuse("You have no %s equipped. %s", bow, text.Try("wear "+bow))
	case c.Room.Def.Cling:
		return entity.Refusal("You can't shoot while you are clinging on. Climb to some footing first.")
	case c.Room.Def.Haven:
		return errInHaven(c)
	case kind == def.NormalArrow:
		return nil
	case quiver == nil || c.World.Rules.Arrows[kind] == nil:
		return entity.Refuse("You are not wearing a quiver of %s arrows. %s", kind, text.Try("shoot normal"))
	case quiver.Arrows() == 0:
		return entity.Refuse("Your quiver of %s arrows is empty. Shops refill it; normal arrows never run out.", kind)
	default:
		return nil
	}
}

// Shoot looses an arrow at foe, and keeps shooting until foe is gone or the quiver is empty.
func Shoot(c *entity.Creature, kind def.ArrowID, foe *entity.Creature) error {
	if err := CanShoot(c, kind); err != nil {
		return err
	}
	if err := MayAttack(c, foe); err != nil {
		return err
	}
	line, err := Aim(c, foe.Room)
	if err != nil {
		return err
	}
	if line.Distance == 0 {
		engage(c, foe, entity.Shooting)
	} else {
		c.Fight = entity.Fight{Foe: foe.ID, Stance: entity.Shooting, LastAttacker: c.Fight.LastAttacker}
	}
	releaseArrow(c, kind, line).flyAt(foe)
	return nil
}

// resumeShooting has a player answer the foe whom they lost their shot at, once they have it back.
func resumeShooting(c, attacker *entity.Creature) {
	if c.Player == nil || c.Room == nil || attacker == nil || attacker.Room == nil || c.Fight.LostFoe != attacker.ID || c.Inattentive() {
		return
	}
	if _, err := Aim(c, attacker.Room); err != nil || !CanFight(c, attacker) || CanShoot(c, c.Arrow()) != nil {
		return
	}
	c.Fight = entity.Fight{Foe: attacker.ID, Stance: entity.Shooting, LastAttacker: c.Fight.LastAttacker}
	c.Tellf("You take aim at %s again.", rooms.NameFor(c, attacker))
	c.ScheduleTurn(max(c.ReadyAt, c.World.Now+c.World.Rules.Monsters.Reaction))
}

// ShootToward looses one arrow in a direction. With a distance of 0 it goes to
// the nearest room that way with a monster in it, else to the next room.
func ShootToward(c *entity.Creature, kind def.ArrowID, way def.Direction, distance int) error {
	if err := CanShoot(c, kind); err != nil {
		return err
	}
	rules := &c.World.Rules.Archery
	path := rooms.Straight(c.Room, way, max(distance, rules.Range))
	if len(path) == 0 {
		return entity.Refuse("There is no open way %s to shoot along. %s", way, text.Try("exits"))
	}
	// An arrow that sets fires is meant for the ground, unless the shooter cannot tell.
	atGround := c.World.Rules.Arrows[kind].Ignites > 0 && !c.Has(def.Blind)
	line := path[0]
	if distance > 0 {
		line = path[min(distance, len(path))-1]
	} else if !atGround {
		line = firstWithTarget(c, path)
	}
	if err := inRange(c, line); err != nil {
		return err
	}
	if line.Room.Def.Haven {
		return errInHaven(c)
	}
	Stop(c)
	shot := releaseArrow(c, kind, line)
	rooms.Narrate(c, "{actor} [shoot] {1} {2}.", text.A(shot.name), way.String())
	shot.aimedAtGround = true
	if mark := targetIn(c, line.Room); mark != nil && !atGround {
		shot.flyAt(mark)
	} else {
		shot.land(line.Room, true)
	}
	return nil
}

func firstWithTarget(c *entity.Creature, path []rooms.Sighting) rooms.Sighting {
	for _, line := range path {
		if targetIn(c, line.Room) != nil {
			return line
		}
	}
	return path[0]
}

// targetIn is whom an arrow shot into a room would find: c's foe, else a monster.
func targetIn(c *entity.Creature, room *entity.Room) (mark *entity.Creature) {
	for _, other := range room.Creatures {
		if (other.ID == c.Fight.Foe || mark == nil && other.NPC != nil) && CanFight(c, other) {
			mark = other
		}
	}
	return mark
}

// releaseArrow draws the bow, spends the arrow and starts the recovery.
func releaseArrow(c *entity.Creature, kind def.ArrowID, line rooms.Sighting) arrow {
	reveal(c)
	bow := c.Wearing(def.BowSlot)
	if c.Held() != def.BowSlot {
		c.Hold(def.BowSlot)
		rooms.Narrate(c, c.World.Rules.Lines.ReadiesBow, bow.Name())
	}
	c.SetArrow(kind)
	if kind != def.NormalArrow {
		quiver := c.Quiver(kind)
		quiver.Edit().Arrows--
	} else if c.World.Rules.Arrows[bow.Traits.Imbue] != nil {
		kind = bow.Traits.Imbue
	}
	if line.Distance > 0 && line.Way.Level() {
		c.Facing = line.Way
	}
	c.Recover(attackTime(c))
	c.Did(def.Shoot)
	c.World.Raise(entity.Fought{Who: c, Foe: c.Foe()})
	return arrow{Arrow: c.World.Rules.Arrows[kind], kind: kind, name: arrowName(kind), by: c, line: line}
}
