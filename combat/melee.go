package combat

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Attack draws c's melee weapon and starts swinging at a foe in the same room.
func Attack(c, foe *entity.Creature) error {
	if err := mayMelee(c, foe); err != nil {
		return err
	}
	drawWeapon(c)
	engage(c, foe, entity.Swinging)
	swing(c, foe)
	return nil
}

// mayMelee is MayAttack for what needs the foe within reach.
func mayMelee(c, foe *entity.Creature) error {
	if foe.Room != c.Room {
		return entity.Refuse("%s is not here.", rooms.NameFor(c, foe))
	}
	return MayAttack(c, foe)
}

// Assist attacks whoever a friend is fighting: with a blade if the foe is here, and otherwise with a bow.
func Assist(c, friend *entity.Creature) error {
	switch foe := friend.Opponent(); {
	case friend == c:
		return entity.Refusal("You are doing all that you can for yourself.")
	case foe == nil || !rooms.Sees(c, foe):
		return entity.Refuse("%s is not fighting anyone whom you can see.", friend.The())
	case foe.Room == c.Room:
		return Attack(c, foe)
	default:
		return Shoot(c, def.NormalArrow, foe)
	}
}

// Guard stops c's swings and keeps foe in front. With no foe, it waits for the first attacker.
func Guard(c, foe *entity.Creature) error {
	if foe == nil {
		takeGuard(c)
		c.Fight = entity.Fight{Stance: entity.Guarding}
		rooms.Narrate(c, "{actor} [go] on guard, ready to parry.")
		return nil
	}
	if err := mayMelee(c, foe); err != nil {
		return err
	}
	takeGuard(c)
	guardAgainst(c, foe)
	rooms.Scene{Actor: c, Target: foe, Text: "{actor} [go] on guard against {target}, ready to parry.", Silent: true}.Play()
	return nil
}

// takeGuard costs the time of a swing. If it were free, c could be on guard for each of the foe's blows and lose none of its own.
func takeGuard(c *entity.Creature) {
	drawWeapon(c)
	if c.Fight.Stance != entity.Guarding {
		c.Recover(attackTime(c))
	}
}

// lowerGuard ends c's guard, for an attack that leaves the stance to what happens next.
func lowerGuard(c *entity.Creature) {
	if c.Fight.Stance == entity.Guarding {
		c.Fight.Stance = entity.Idle
		c.Tell("You lower your guard.")
	}
}

// Stop ends c's repeated attacks and its guard. It reports whether there was anything to end.
func Stop(c *entity.Creature) bool {
	was, waiting := c.Fight.Stance, c.Fight.LostFoe != 0
	c.Fight.LostFoe = 0
	if was != entity.Idle {
		c.Fight.Stance = entity.Holding
	}
	return waiting || was != entity.Idle && was != entity.Holding
}

// Continue makes c's next repeated attack, if it has one and still can.
func Continue(c *entity.Creature) {
	foe := c.Foe()
	switch stance := c.Fight.Stance; {
	case !stance.Attacks():
	case !CanFight(c, foe):
		if foe != nil && MayAttack(c, foe) == nil {
			c.Tell("You have lost sight of your foe.")
		}
		c.Fight = entity.Fight{}
		if foe != nil && stance == entity.Shooting {
			c.Fight.LostFoe = foe.ID
		}
	case stance == entity.Shooting:
		if err := Shoot(c, c.Arrow(), foe); err != nil {
			c.Tell(err.Error())
			c.Fight.Stance, c.Fight.LostFoe = entity.Idle, foe.ID
		}
	case foe.Room != c.Room:
		disengage(c)
	default:
		if c.Held() == def.BowSlot || c.Fight.MustDraw {
			c.Fight.MustDraw = false
			drawWeapon(c)
		}
		swing(c, foe)
	}
}

// drawWeapon takes c's melee weapon in hand, or empties its hands if it has none.
func drawWeapon(c *entity.Creature) {
	weapon := c.Wearing(def.WeaponSlot)
	switch {
	case weapon == nil && c.Held() != "":
		c.Hold("")
	case weapon != nil && c.Held() != def.WeaponSlot:
		c.Hold(def.WeaponSlot)
		rooms.Narrate(c, "{actor} [draw] {1}.", weapon.Name())
	}
}

func swing(c, foe *entity.Creature) {
	c.Facing = c.Fight.Side.Opposite()
	c.Recover(attackTime(c))
	c.Did(def.Strike)
	c.World.Raise(entity.Fought{Who: c, Foe: foe})
	if strike(c, foe, plainBlow, nil) == parried && foe.Fight.Stance == entity.Guarding {
		riposte(foe, c)
	}
}

// riposte is a free blow that leaves the guard up. It cannot earn another in return.
func riposte(c, foe *entity.Creature) {
	if c.Held() != def.BowSlot && MayAttack(c, foe) == nil {
		rooms.Scene{Actor: c, Target: foe, Text: "{actor} [riposte]!", Noise: rooms.OthersBusiness}.Play()
		strike(c, foe, answeringBlow, nil)
	}
}

// opening is how a melee blow comes to be struck. Only a plain one can be parried.
type opening uint8

const (
	plainBlow     opening = iota
	answeringBlow         // a riposte
	partingBlow           // at the back of one who is leaving
)

// strike is one melee blow. The stroke is nil for a plain one.
func strike(by, at *entity.Creature, how opening, stroke *special) outcome {
	rules := &by.World.Rules.Melee
	reveal(by)
	side, _ := rooms.SideOf(by, at)
	if how != partingBlow {
		turnToAttacker(at, by, side)
	}
	at.Fight.LastAttacker = by.ID
	behind := how == partingBlow || !rooms.InFront(at, side)
	b := blow{by: by, at: at, behind: behind, parryable: how == plainBlow && !behind, special: stroke}
	if how == answeringBlow {
		b.edge, b.edgeName = rules.Riposte, "riposte"
	}
	result := b.resolve()
	if result == parried && at.Fight.Stance == entity.Guarding {
		at.Did(def.Parry)
	}
	switch {
	case !result.landed():
		recordAttack(by, at)
		meleeScene(b, result).Play()
	case at.Has(def.Shielded):
		recordAttack(by, at)
		deflected(by, at, by.World.Rules.Lines.ShieldStopsBlow)
	default:
		d := b.damage(result, by.World.Dice.Roll(weaponDice(by)))
		if by.Player != nil && by.Fight.Flanking && by.Fight.Foe == at.ID && behind {
			d.scale("flanking", rules.FlankDamage)
		}
		d.applyCarapace()
		d.deal(meleeScene(b, result))
	}
	return result
}

func deflected(by, at *entity.Creature, template text.Template, words ...string) {
	rooms.Scene{Actor: by, Target: at, Text: template, Words: words, Style: text.Magic, Noise: rooms.OthersBusiness}.Play()
}
