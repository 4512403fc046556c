package skills

import (
	"cmp"
	"fmt"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Teach lets a character learn from having made the check, pass or fail.
// The opponent, if there was one, limits the lesson by being passive.
func (c Check) Teach(pupil *entity.Creature, skill def.Skill, opponent *entity.Creature) {
	c.Train(pupil, skill.ID(), opponent)
}

// Train is Teach for any skill, stock or added.
func (c Check) Train(pupil *entity.Creature, skill def.SkillID, opponent *entity.Creature) {
	if pupil.Player == nil {
		return
	}
	ceiling := float64(def.MaxSkill)
	if opponent != nil && opponent.Is(def.Passive) {
		ceiling = float64(pupil.World.Rules.Creatures.PassiveCap)
	}
	learn(pupil, skill, c.Chance(), ceiling)
}

func learn(pupil *entity.Creature, skill def.SkillID, chance, ceiling float64) {
	rules, before := pupil.World.Rules, pupil.ExactLevel(skill)
	if before >= ceiling || !rules.HasSkill(skill) || pupil.Room != nil && pupil.Room.Charter().Draft() {
		return
	}
	span := min(pupil.StartLesson(skill), rules.Creatures.LessonTime)
	gain := pupil.Rule(&rules.Creatures.Learning, nil).Eval(before, chance, span.Duration().Seconds())
	after := min(before+max(gain, 0), ceiling)
	pupil.SetLevel(skill, after)
	if int(after) > int(before) && rules.SkillName(skill) != "" {
		pupil.Tell(text.Good.Paint(fmt.Sprintf("Your %s skill rises to %d.", rules.SkillName(skill), int(after))))
	}
}

// Try rolls one of c's skills against a difficulty on the same scale, and c learns from it.
func Try(c *entity.Creature, skill def.SkillID, difficulty float64) (pass bool) {
	check := plainCheck(c, c.World.Rules.SkillName(skill), c.Level(skill), difficulty)
	pass = check.Roll(c, nil)
	check.Train(c, skill, nil)
	return pass
}

// TryStat is Try for a stat, which does not grow.
func TryStat(c *entity.Creature, stat def.StatID, difficulty float64) (pass bool) {
	return plainCheck(c, c.World.Rules.StatName(stat), float64(c.StatOf(stat)), difficulty).Roll(c, nil)
}

// plainCheck holds a stat to a skill's range, for which the formula has been proved.
func plainCheck(c *entity.Creature, name string, level, difficulty float64) Check {
	return NewCheck(cmp.Or(name, "check"), c.Rule(&c.World.Rules.Creatures.Check, nil), max(0, min(level, def.MaxSkill)), difficulty)
}

// SpendGP takes guild points from c, if it has that many. Spending them is how the pool grows.
func SpendGP(c *entity.Creature, cost int) bool {
	if c.GP() < cost {
		return false
	}
	c.SetGP(c.GP() - cost)
	if c.Player != nil && cost > 0 {
		const evenChance = 50
		learn(c, def.Points.ID(), evenChance, def.MaxSkill)
	}
	return true
}
