package combat

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/skills"
)

// Forecast is the damage a second that by can expect to deal at, face to face
// and with melee weapons drawn. It rolls nothing and changes nothing.
func Forecast(by, at *entity.Creature) float64 {
	by, at = withWeaponDrawn(by), withWeaponDrawn(at)
	rules, skill := &by.World.Rules.Melee, by.Level(weaponSkill(by))
	odds := func(check skills.Check) float64 { return check.Chance() / 100 }
	lands := odds(skills.NewCheck("hit", by.Rule(&rules.Hit, at), skill, at.Level(weaponSkill(at)))) *
		(1 - odds(skills.NewCheck("evade", at.Rule(&rules.Evade, by), evadeBase(at), at.Statf(def.Dexterity)))) *
		(1 - odds(skills.NewCheck("parry", at.Rule(&rules.Parry, by), at.Skill(def.Parrying), skill)))
	isGood := odds(skills.NewCheck("good", by.Rule(&rules.Good, at), by.Skill(def.Tactics), at.Skill(def.Tactics)))
	isCritical := odds(skills.NewCheck("critical", by.Rule(&rules.Critical, at), by.Skill(def.Anatomy)))
	percent := (1-isGood)*rules.GlancingDamage + isGood*((1-isCritical)*100+isCritical*rules.CriticalDamage)

	d := damage{by: by, to: at, amount: weaponDice(by).Mean(), means: byWeapon}
	if d.harmless() {
		return 0
	}
	d.scale("", percent)
	d.applyAttack()
	d.applyArmour()
	d.applyCarapace()
	return lands * max(0, d.amount) / attackTime(by).Duration().Seconds()
}

func withWeaponDrawn(c *entity.Creature) *entity.Creature {
	if c.Wearing(def.WeaponSlot) == nil {
		return c.AsIfHolding("")
	}
	return c.AsIfHolding(def.WeaponSlot)
}
