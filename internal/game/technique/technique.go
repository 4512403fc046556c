// Package technique is learning techniques from teachers, and readying them. Package combat uses them, as it does any ability.
package technique

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Knows reports whether a character has learnt a technique.
func Knows(c *entity.Creature, id def.TechniqueID) bool {
	return slices.Contains(c.Player.Profile().Techniques, id)
}

// Readied lists what a character has readied, without any that the rules have lost.
func Readied(c *entity.Creature) (ids []def.TechniqueID) {
	for id := range c.Techniques() {
		ids = append(ids, id)
	}
	return ids
}

// Skilled reports whether c has the skill to learn a technique.
func Skilled(c *entity.Creature, t *def.Technique) bool {
	return slices.ContainsFunc(t.Skills, func(skill def.SkillID) bool { return int(c.Level(skill)) >= t.Level })
}

// Skills names a technique's skills: "sword or mace".
func Skills(rules *def.Rules, t *def.Technique) string {
	if melee := lists.Filter(def.WeaponSkills(), def.SkillID.Melee); slices.Equal(t.Skills, melee) {
		return "any melee skill"
	}
	return text.List(lists.Filter(lists.Map(t.Skills, rules.SkillName), func(name string) bool { return name != "" }), "or")
}

// Untried reports whether c has still to finish a lesson's trial.
func Untried(c *entity.Creature, lesson def.Lesson) bool {
	return lesson.Trial != "" && c.Player.Profile().Quests[lesson.Trial].Finished() == 0
}

// Learn takes c as far through a lesson as it can go now. If the trial is still to be taken, setTrial starts it.
func Learn(c, teacher *entity.Creature, lesson def.Lesson, setTrial func(*def.Quest)) error {
	rules, id := c.World.Rules, lesson.Technique
	t := rules.Techniques[id]
	switch task, onTrial := quest.Current(c, lesson.Trial); {
	case Knows(c, id):
		return entity.Refuse("You know %s already.", t.Name)
	case !Skilled(c, t):
		return entity.Refuse("To learn %s you need %d in %s.", t.Name, t.Level, Skills(rules, t))
	case onTrial && Untried(c, lesson):
		return entity.Refuse("%s will teach you when the trial is done: %s", teacher.The(), quest.Goal(c, task))
	case Untried(c, lesson):
		c.Tellf("%s sets you a trial first. Come back when it is done, with %s.", text.Capitalise(teacher.The()), rules.Currency.Sum(lesson.Price))
		setTrial(c.World.Defs.Quests[lesson.Trial])
		return nil
	case c.Player.Coin() < lesson.Price:
		return entity.Refuse("The lesson costs %s, and you have %s on you.", rules.Currency.Sum(lesson.Price), rules.Currency.Sum(c.Player.Coin()))
	}
	if lesson.Price > 0 {
		c.Pay(-lesson.Price, "learnt "+string(id))
		c.Tellf("You pay %s.", rules.Currency.Sum(lesson.Price))
	}
	if lesson.Say != "" {
		c.Tellf("%s says, \"%s\"", text.Capitalise(teacher.The()), lesson.Say)
	}
	rooms.Scene{Actor: teacher, Target: c, Text: "{actor} [take] {target} through {1}, again and again.", Words: []string{t.Name}}.Play()
	grant(c, id)
	return nil
}

// Set has a character know a technique, or not, at a wizard's word.
func Set(c *entity.Creature, id def.TechniqueID, known bool) {
	switch {
	case !known:
		profile := c.Player.EditProfile()
		profile.Techniques = without(profile.Techniques, id)
		setReadied(c, without(Readied(c), id))
	case !Knows(c, id):
		grant(c, id)
	}
}

// grant has a character know a technique. It is readied at once if there is room, wherever they are.
func grant(c *entity.Creature, id def.TechniqueID) {
	profile, t := c.Player.EditProfile(), c.World.Rules.Techniques[id]
	profile.Techniques = append(profile.Techniques, id)
	c.Progress()
	if len(Readied(c)) >= c.World.Rules.World.Readied {
		c.Tell(text.Good.Paint("You have learnt "+t.Name+".") + " To use it, " + text.Command.Paint("ready "+string(id)) + " in place of another.")
		return
	}
	setReadied(c, append(Readied(c), id))
	c.Tell(text.Good.Paint("You have learnt "+t.Name+", and have it readied.") + " " + text.Try("help "+string(id)))
}

// Ready readies a technique that c knows, in place of another if that is not "".
func Ready(c *entity.Creature, id, instead def.TechniqueID) error {
	rules, readied := c.World.Rules, Readied(c)
	switch {
	case !Knows(c, id):
		return entity.Refuse("You have not learnt %s. %s", rules.Techniques[id].Name, text.Try("techniques "+string(id)))
	case slices.Contains(readied, id):
		return entity.Refuse("You have %s readied already.", rules.Techniques[id].Name)
	case instead != "" && !slices.Contains(readied, instead):
		return entity.Refuse("You do not have %s readied.", rules.Techniques[instead].Name)
	case mayChange(c) != nil:
		return mayChange(c)
	case instead == "" && len(readied) >= max(rules.World.Readied, 1):
		return entity.Refuse("You can have only %d readied: %s. %s", rules.World.Readied, text.List(lists.Strings(readied), "and"), text.Try("ready "+string(id)+" for "+string(readied[0])))
	}
	setReadied(c, append(without(readied, instead), id))
	if instead != "" {
		c.Tellf("You set %s aside, and ready %s.", rules.Techniques[instead].Name, rules.Techniques[id].Name)
	} else {
		c.Tellf("You ready %s.", rules.Techniques[id].Name)
	}
	return nil
}

// Unready sets a technique aside.
func Unready(c *entity.Creature, id def.TechniqueID) error {
	name, readied := c.World.Rules.Techniques[id].Name, Readied(c)
	if !slices.Contains(readied, id) {
		return entity.Refuse("You do not have %s readied.", name)
	}
	if err := mayChange(c); err != nil {
		return err
	}
	setReadied(c, without(readied, id))
	c.Tellf("You set %s aside.", name)
	return nil
}

// mayChange follows the rule for equipment.
func mayChange(c *entity.Creature) error {
	if rules := c.World.Rules; !c.Room.Def.Haven && !rules.World.EquipAnywhere {
		return entity.Refuse("Techniques are changed in %s.", rules.Words.Haven.A())
	}
	return nil
}

func setReadied(c *entity.Creature, ids []def.TechniqueID) {
	c.Player.EditProfile().Readied = ids
	c.RecalculateStats()
}

func without(ids []def.TechniqueID, gone def.TechniqueID) []def.TechniqueID {
	return slices.DeleteFunc(ids, func(id def.TechniqueID) bool { return id == gone })
}
