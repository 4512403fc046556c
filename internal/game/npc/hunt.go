package npc

import (
	"cragwood/combat"
	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// targetOf is whom c hunts, or nil if they have left the world.
func targetOf(c *entity.Creature) *entity.Creature {
	if target := c.World.Creature(c.Mind.Target); target != nil && target.Room != nil {
		return target
	}
	return nil
}

func setTarget(c, target *entity.Creature) {
	c.Mind.Target, c.Mind.LastSeen = target.ID, target.Room.ID
	c.Mind.GrudgeEnds = c.World.Now + c.World.Rules.Monsters.Grudge
	tellApart(c)
}

// hunt is c's turn while it has a target. It reports false once it has none.
func hunt(c *entity.Creature) bool {
	target := targetOf(c)
	seen := target != nil && perceives(c, target)
	switch {
	case seen && target.Room == c.Room:
		setTarget(c, target)
		c.Mind.Startled = false
		fightInRoom(c, target)
	case target == nil || c.Mind.GrudgeEnds <= c.World.Now:
		c.Mind.Target, c.Fight = 0, entity.Fight{}
		return false
	case seen:
		c.Mind.LastSeen, c.Mind.Startled = target.Room.ID, false
		fightAtRange(c, target)
	default:
		c.Fight.Stance, c.Fight.Close = entity.Idle, false
		if !lookForPrey(c) && (afraid(c) || !approach(c, c.World.Room(c.Mind.LastSeen))) {
			runIfStartled(c)
		}
	}
	return true
}

func afraid(c *entity.Creature) bool { return 100*c.Health() <= c.NPC.FleeAt*c.Stat(def.Health) }

// fightInRoom is one move against a foe in the same room.
func fightInRoom(c, foe *entity.Creature) {
	if afraid(c) {
		if way, err := combat.Escape(c); err == nil && combat.Flee(c, way) == nil {
			return
		}
	}
	if useAbility(c, foe) || flank(c, foe) {
		return
	}
	armed := c.Wearing(def.WeaponSlot) != nil || !c.NPC.Damage.IsZero()
	if armed || !shoot(c, foe) {
		_ = combat.Attack(c, foe) // perceives has shown that it may
	}
}

// flank takes one of a pack behind its foe, unless the foe is on guard and so gives ground.
// It then rests from that, or a foe who kept dropping their guard would have the pack circle for ever.
func flank(c, foe *entity.Creature) bool {
	w := c.World
	if !c.NPC.Pack || foe.Fight.Stance == entity.Guarding || c.Mind.FlanksAt > w.Now || combat.Flank(c, foe) != nil {
		return false
	}
	c.Mind.FlanksAt = w.Now + w.Rules.Monsters.FlankRest
	return true
}

// fightAtRange is one move against a foe in another room: shoot back, close in, or take cover.
func fightAtRange(c, foe *entity.Creature) {
	underFire := c.Mind.UnderFire
	c.Mind.UnderFire = false
	if !afraid(c) && (useAbility(c, foe) || shoot(c, foe) || approach(c, foe.Room)) {
		if c.Room != nil && foe.Room != nil { // the move may have killed either
			setTarget(c, foe)
		}
		return
	}
	switch {
	case !underFire && !afraid(c), stepOutOfSight(c, foe):
	case underFire && !c.Has(def.Rooted):
		takeCover(c, foe)
	}
}

func shoot(c, foe *entity.Creature) bool {
	return !c.Has(def.Blind) && (combat.Shoot(c, c.Arrow(), foe) == nil || combat.Shoot(c, def.NormalArrow, foe) == nil)
}

// useAbility leaves a ready ability unused half the time, so that a fight has no fixed rhythm.
func useAbility(c, foe *entity.Creature) bool {
	const eagerness = 50
	for _, ability := range combat.Abilities(c) {
		target, useful := foe, ability.Aim != def.AtRoom && ability.Aim != def.AtFront || foe.Room == c.Room
		if !ability.Aim.Hostile() {
			target, useful = c, c.Health() < c.Stat(def.Health)/2 || ability.Heal.IsZero()
		}
		if useful && c.World.Dice.Chance(eagerness) && combat.Invoke(c, ability, target) == nil {
			return true
		}
	}
	return false
}

// lookForPrey has an aggressive NPC pick a character that it can see and reach.
func lookForPrey(c *entity.Creature) bool {
	if !c.Is(def.Aggressive) || afraid(c) || c.Lured() {
		return false
	}
	prey := preyIn(c, c.Room)
	if len(prey) == 0 && isSentry(c) {
		for _, line := range rooms.Sight(c.Room) {
			if found := preyIn(c, line.Room); len(found) > 0 && canReach(c, line) {
				prey = found
				break
			}
		}
	}
	if len(prey) == 0 {
		return false
	}
	target := dice.Pick(c.World.Dice, prey)
	setTarget(c, target)
	rooms.Scene{Actor: c, Target: target, Text: "{actor} [turn] on {target}!", Style: text.Warning}.Play()
	return true
}

func preyIn(c *entity.Creature, room *entity.Room) (prey []*entity.Creature) {
	for _, other := range room.Creatures {
		if other.Player != nil && rooms.Discerns(c, other) && combat.MayAttack(c, other) == nil {
			prey = append(prey, other)
		}
	}
	return prey
}
