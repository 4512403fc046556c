package skills

import (
	"cmp"
	"fmt"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Teach lets a character learn from having made the check, pass or fail.
// An opponent who is no danger limits the lesson.
func (c Check) Teach(pupil *entity.Creature, skill def.Skill, opponent *entity.Creature) {
	c.Train(pupil, skill.ID(), opponent)
}

// Train is Teach for any skill, stock or added.
func (c Check) Train(pupil *entity.Creature, skill def.SkillID, opponent *entity.Creature) {
	if pupil.Player == nil {
		return
	}
	rules := &pupil.World.Rules.Creatures
	l := lesson{skill: skill, odds: c.sum, ceiling: def.MaxSkill, percent: 100}
	switch {
	case opponent == nil:
	case opponent.Is(def.Passive):
		l.ceiling = float64(rules.PassiveCap)
	case pupil.Inattentive():
		return
	case opponent.Player != nil || opponent.IsPet():
		l.percent = rules.SafeLearning
		explain(pupil, "You learn little by fighting players or their pets.")
	case opponent.Helpless():
		l.percent = rules.SafeLearning
		explain(pupil, "Your foe cannot get at you, so you learn little, and it will heal as soon as you let up.")
	}
	l.teach(pupil)
}

// Drill is Teach for a check on which nothing hung. It teaches as far as a passive target does.
func (c Check) Drill(pupil *entity.Creature, skill def.Skill) {
	if pupil.Player == nil {
		return
	}
	ceiling := float64(pupil.World.Rules.Creatures.PassiveCap)
	if pupil.Skill(skill) >= ceiling {
		explain(pupil, "With so little hope, and nothing to fear, you learn nothing here.")
	}
	lesson{skill: skill.ID(), odds: c.sum, ceiling: ceiling, percent: 100}.teach(pupil)
}

// explainedState is when a player may again be told each reason.
const explainedState = entity.SessionState[map[string]def.Ticks]("lessons explained")

// explain says why a lesson was short, but not at every blow.
func explain(pupil *entity.Creature, why string) {
	const quiet = 10 * def.Minute
	again := explainedState.Of(pupil)
	if *again == nil {
		*again = map[string]def.Ticks{}
	}
	if now := pupil.World.Now; (*again)[why] <= now {
		(*again)[why] = now + quiet
		pupil.Tell(text.Faint.Paint(why))
	}
}

// evenChance is the check that teaches most.
const evenChance = 50

// Coach raises a character's skill as much as a span of the best practice would.
func Coach(pupil *entity.Creature, skill def.SkillID, span def.Ticks) {
	if !canLearn(pupil, skill, def.MaxSkill) {
		return
	}
	// Learning slows as the skill rises, so a long span is taken a minute at a time.
	const minute = 60 * def.Second
	level := pupil.ExactLevel(skill)
	for ; span > 0; span -= minute {
		level = min(level+gain(pupil, level, evenChance, min(span, minute)), def.MaxSkill)
	}
	raise(pupil, skill, level)
}

// lesson is one check's worth of learning, of which some percent counts, as far as a ceiling.
type lesson struct {
	skill                  def.SkillID
	odds, ceiling, percent float64
}

func (l lesson) teach(pupil *entity.Creature) {
	if !canLearn(pupil, l.skill, l.ceiling) {
		return
	}
	level, span := pupil.ExactLevel(l.skill), min(pupil.StartLesson(l.skill), pupil.World.Rules.Creatures.LessonTime)
	raise(pupil, l.skill, min(level+gain(pupil, level, l.odds, span)*(l.percent/100), l.ceiling))
}

func canLearn(pupil *entity.Creature, skill def.SkillID, ceiling float64) bool {
	return pupil.ExactLevel(skill) < ceiling && pupil.World.Rules.HasSkill(skill) && (pupil.Room == nil || !pupil.Room.Charter().Draft())
}

func gain(pupil *entity.Creature, level, odds float64, span def.Ticks) float64 {
	return max(0, pupil.Rule(&pupil.World.Rules.Creatures.Learning, nil).Eval(level, max(0, min(odds, 100)), span.Duration().Seconds(), odds))
}

func raise(pupil *entity.Creature, skill def.SkillID, level float64) {
	before, name := pupil.ExactLevel(skill), pupil.World.Rules.SkillName(skill)
	pupil.SetLevel(skill, level)
	if int(level) > int(before) && name != "" {
		pupil.Tell(text.Good.Paint(fmt.Sprintf("Your %s skill rises to %d.", name, int(level))))
		tellUnlocked(pupil, skill, int(before), int(level))
		pupil.Progress()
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
		lesson{skill: def.Points.ID(), odds: evenChance, ceiling: def.MaxSkill, percent: 100}.teach(c)
	}
	return true
}
