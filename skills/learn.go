package skills

import (
	"fmt"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Teach lets a character learn from having made the check, pass or fail.
// The opponent, if there was one, limits the lesson by being passive.
func (c Check) Teach(pupil *entity.Creature, skill def.Skill, opponent *entity.Creature) {
	if pupil.Player == nil {
		return
	}
	ceiling := float64(def.MaxSkill)
	if opponent != nil && opponent.Is(def.Passive) {
		ceiling = float64(pupil.World.Rules.Creatures.PassiveCap)
	}
	learn(pupil, skill, c.Chance(), ceiling)
}

func learn(pupil *entity.Creature, skill def.Skill, chance, ceiling float64) {
	before := pupil.ExactSkill(skill)
	if before >= ceiling || pupil.Room != nil && pupil.Room.Charter().Draft() {
		return
	}
	w, rules := pupil.World, &pupil.World.Rules.Creatures
	span := min(w.Now-pupil.LastLearnt[skill], rules.LessonTime)
	pupil.LastLearnt[skill] = w.Now
	gain := rules.Learning.Eval(before, chance, span.Duration().Seconds())
	pupil.SetSkill(skill, min(before+max(gain, 0), ceiling))
	if level := int(pupil.Skill(skill)); level > int(before) {
		pupil.Tell(text.Good.Paint(fmt.Sprintf("Your %s skill rises to %d.", skill, level)))
	}
}

// SpendGP takes guild points from c, if it has that many. Spending them is how the pool grows.
func SpendGP(c *entity.Creature, cost int) bool {
	if c.GP() < cost {
		return false
	}
	c.SetGP(c.GP() - cost)
	if c.Player != nil && cost > 0 {
		const evenChance = 50
		learn(c, def.Points, evenChance, def.MaxSkill)
	}
	return true
}
