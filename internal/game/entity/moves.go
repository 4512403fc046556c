package entity

import (
	"iter"

	"cragwood/internal/model/def"
)

// Techniques yields those that c has readied or, for an NPC, that it uses.
func (c *Creature) Techniques() iter.Seq2[def.TechniqueID, *def.Technique] {
	return func(yield func(def.TechniqueID, *def.Technique) bool) {
		var ids []def.TechniqueID
		if c.NPC != nil {
			ids = c.NPC.Techniques
		} else {
			ids = c.Player.profile.Readied
		}
		for _, id := range ids {
			if t := c.World.Rules.Techniques[id]; t != nil && !yield(id, t) {
				return
			}
		}
	}
}

// Moves yields each ability that c can use, with the word for it: those of its class or kind, those that it has gained, and its techniques.
func (c *Creature) Moves() iter.Seq2[string, *def.Ability] {
	return func(yield func(string, *def.Ability) bool) {
		if !c.yieldAbilities(yield) {
			return
		}
		for id, t := range c.Techniques() {
			if !t.Passive() && !yield(string(id), &t.Ability) {
				return
			}
		}
	}
}

func (c *Creature) yieldAbilities(yield func(string, *def.Ability) bool) bool {
	if c.NPC != nil {
		for i := range c.NPC.Abilities {
			if a := &c.NPC.Abilities[i]; !yield(a.Name, a) {
				return false
			}
		}
		return true
	}
	class, all := c.Class(), c.World.Rules.Abilities
	for _, id := range class.Abilities {
		if !yield(string(id), all[id]) {
			return false
		}
	}
	for _, gain := range class.Gains {
		if c.WeaponLevel() >= gain.Level && !yield(string(gain.Ability), all[gain.Ability]) {
			return false
		}
	}
	return true
}

// WeaponLevel is the best of c's stock weapon skills, in whole points.
func (c *Creature) WeaponLevel() (best int) {
	for _, skill := range def.WeaponSkills() {
		best = max(best, int(c.Level(skill)))
	}
	return best
}
