package combat

import (
	"cragwood/internal/base/dice"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/skills"
)

// outcome is the step at which a blow ended.
type outcome uint8

const (
	missed outcome = iota
	evaded
	parried
	glancing
	good
	critical
)

func (o outcome) landed() bool { return o >= glancing }

// blow is one swing or one arrow on its way through the steps of the rules.
type blow struct {
	by, at *entity.Creature
	// edge is added to the chance to hit, for the reason in edgeName.
	edge              float64
	edgeName          string
	behind, parryable bool
	// wind is taken from the chance to hit.
	wind float64
	// special is nil but for the blow of an ability.
	special *special
}

// special is an ability's stroke, with its power worked out.
type special struct {
	*def.Stroke
	name  string
	power float64
}

// weaponSkill is the skill for what c holds.
func weaponSkill(c *entity.Creature) def.SkillID {
	if held := c.InHand(); held != nil {
		return held.Traits.WeaponSkill()
	}
	return def.Unarmed.ID()
}

// prowess is the best skill that c has the means to fight with, whatever it holds now.
func prowess(c *entity.Creature) float64 {
	best := c.Skill(def.Unarmed)
	for _, slot := range [...]def.Slot{def.WeaponSlot, def.BowSlot} {
		if weapon := c.Wearing(slot); weapon != nil {
			best = max(best, c.Level(weapon.Traits.WeaponSkill()))
		}
	}
	return best
}

func weaponDice(c *entity.Creature) dice.Dice {
	if held := c.InHand(); held != nil {
		return held.Traits.Damage
	}
	if c.NPC != nil && !c.NPC.Damage.IsZero() {
		return c.NPC.Damage
	}
	return c.World.Rules.Melee.Unarmed
}

func evadeBase(c *entity.Creature) float64 {
	if c.NPC != nil {
		return c.World.Rules.Melee.NPCEvade
	}
	return c.Class().Evade
}

// resolve rolls the steps in order, and stops at the first that ends the blow.
func (b blow) resolve() outcome {
	by, at, rules := b.by, b.at, &b.by.World.Rules.Melee
	skill := weaponSkill(by)

	hit := skills.NewCheck("hit", by.Rule(&rules.Hit, at), by.Level(skill), at.Level(weaponSkill(at))).Plus(b.edgeName, b.edge).Plus("wind", -b.wind)
	if b.special != nil {
		hit = hit.Plus(b.special.name, b.special.Edge)
	}
	if by.Has(def.Blind) {
		hit = hit.Plus("blind", -rules.Blind)
	} else if !by.SeesIn(at.Room) {
		hit = hit.Plus("dark", -rules.Blind)
	}
	if !rollAndLearn(hit, by, skill, at) {
		return missed
	}
	if skills.NewCheck("evade", at.Rule(&rules.Evade, by), evadeBase(at), at.Statf(def.Dexterity)).Roll(at, by) {
		return evaded
	}
	if b.parryable && (b.special == nil || !b.special.Sure) {
		parry := skills.NewCheck("parry", at.Rule(&rules.Parry, by), at.Skill(def.Parrying), by.Level(skill))
		if at.Fight.Stance == entity.Guarding {
			parry = parry.Plus("guard", rules.Guard)
		}
		if rollAndLearn(parry, at, def.Parrying.ID(), by) {
			return parried
		}
	}
	if !rollAndLearn(skills.NewCheck("good", by.Rule(&rules.Good, at), by.Skill(def.Tactics), at.Skill(def.Tactics)), by, def.Tactics.ID(), at) {
		return glancing
	}
	if rollAndLearn(skills.NewCheck("critical", by.Rule(&rules.Critical, at), by.Skill(def.Anatomy)), by, def.Anatomy.ID(), at) {
		return critical
	}
	return good
}

// rollAndLearn rolls a check, and lets whoever made it learn from it.
func rollAndLearn(check skills.Check, by *entity.Creature, skill def.SkillID, against *entity.Creature) bool {
	pass := check.Roll(by, against)
	if !by.InBout() {
		check.Train(by, skill, against)
	}
	return pass
}

// damage works out a blow that landed with the given roll, as far as the armour.
func (b blow) damage(o outcome, rolled int) damage {
	rules := &b.by.World.Rules.Melee
	d := newDamage(direct, b.by, b.at, float64(rolled))
	d.means = byWeapon
	switch o {
	case glancing:
		d.scale("glancing hit", rules.GlancingDamage)
	case critical:
		d.scale("critical hit", rules.CriticalDamage)
	default:
		d.scale("good hit", 100)
	}
	if d.aimed = b.special != nil; d.aimed && b.special.power != 100 {
		d.scale(b.special.name, b.special.power)
	}
	d.applyAttack()
	d.applyArmour()
	return d
}
