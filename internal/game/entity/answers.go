package entity

import "cragwood/internal/model/def"

// Answer is a character's choice for one of the rules' questions, or its default.
func (c *Creature) Answer(id def.QuestionID) string {
	return c.World.Rules.Answer(c.Player.profile.Answers, id)
}

// Choices lists what a character's answers mean.
func (c *Creature) Choices() []*def.Choice { return c.World.Rules.Chosen(c.Player.profile.Answers) }

// Choose records a new character's answers, and gives them the skills that come with those.
// A default is recorded too, so that they stay what they are if it changes.
func (c *Creature) Choose(given def.Answers) {
	rules := c.World.Rules
	if len(rules.Questions) == 0 {
		return
	}
	answers := def.Answers{}
	for id := range rules.Questions {
		answers[id] = rules.Answer(given, id)
	}
	c.Player.EditProfile().Answers = answers
	for _, choice := range c.Choices() {
		for skill, bonus := range choice.Skills {
			c.SetLevel(skill, max(0, min(c.ExactLevel(skill)+float64(bonus), def.MaxSkill)))
		}
	}
	c.RecalculateStats()
}
