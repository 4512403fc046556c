package entity

import (
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// This file reaches skills, stats and slots by name, so the ones that the rules add as well as the stock ones.

// Level is Skill for any skill. One that the rules have lost is kept, but counts as 0.
func (c *Creature) Level(id def.SkillID) float64 {
	if s, ok := id.Stock(); ok {
		return c.Skill(s)
	}
	if c.World.Rules.Skills[id] == nil {
		return 0
	}
	return float64(int(c.addedSkills[id]))
}

// ExactLevel is ExactSkill for any skill.
func (c *Creature) ExactLevel(id def.SkillID) float64 {
	if s, ok := id.Stock(); ok {
		return c.skills[s]
	}
	return c.addedSkills[id]
}

// SetLevel is SetSkill for any skill.
func (c *Creature) SetLevel(id def.SkillID, level float64) {
	if s, ok := id.Stock(); ok {
		c.SetSkill(s, level)
		return
	}
	newLevel := int(level) != int(c.addedSkills[id])
	c.putLevel(id, level)
	if newLevel {
		c.markRow()
		c.resizePool()
	}
}

// putLevel is SetLevel for a creature that is still being made.
func (c *Creature) putLevel(id def.SkillID, level float64) {
	switch s, stock := id.Stock(); {
	case stock:
		c.skills[s] = level
	case level == 0:
		delete(c.addedSkills, id)
	case c.addedSkills == nil:
		c.addedSkills = map[def.SkillID]float64{id: level}
	default:
		c.addedSkills[id] = level
	}
}

// resizePool lets c's guild points fill, if their pool goes by a skill other than points.
func (c *Creature) resizePool() {
	if c.World.Rules.Creatures.GPPool.UsesSheet() {
		c.JoinHeartbeat()
	}
}

// StartLesson notes that c is learning from a skill now, and returns how long it is since it last did.
func (c *Creature) StartLesson(id def.SkillID) (since def.Ticks) {
	now := c.World.Now
	if s, ok := id.Stock(); ok {
		since, c.LastLearnt[s] = now-c.LastLearnt[s], now
		return since
	}
	if c.LastLearntAdded == nil {
		c.LastLearntAdded = map[def.SkillID]def.Ticks{}
	}
	since, c.LastLearntAdded[id] = now-c.LastLearntAdded[id], now
	return since
}

// skillTotal adds up the skills that players can see.
func (c *Creature) skillTotal() (total int) {
	rules := c.World.Rules
	for _, level := range &c.skills {
		total += int(level)
	}
	for id, rule := range rules.Skills {
		if _, stock := id.Stock(); stock && rule.Hidden {
			total -= int(c.Level(id))
		} else if !stock && !rule.Hidden {
			total += int(c.Level(id))
		}
	}
	return total
}

// StatOf is Stat for any stat. One that the rules have lost is 0.
func (c *Creature) StatOf(id def.StatID) int {
	if s, ok := id.Stock(); ok {
		return c.stats[s]
	}
	return c.addedStats[id]
}

// Rule is a formula of the rules as it applies to c, with the skills and stats that it names filled in. Foe may be nil.
func (c *Creature) Rule(f *formula.Formula, foe *Creature) *formula.Formula {
	if !f.UsesSheet() {
		return f
	}
	return c.fillIn(f, foe)
}

func (c *Creature) fillIn(f *formula.Formula, foe *Creature) *formula.Formula {
	return f.With(func(name string) float64 {
		who := c
		if rest, ok := strings.CutPrefix(name, "foe_"); ok {
			who, name = foe, rest
		}
		if who == nil {
			return 0
		}
		return who.Level(def.SkillID(name)) + float64(who.StatOf(def.StatID(name))) // no name is both
	})
}

// InSlot lists what c wears in a slot, the first to be put on first.
func (c *Creature) InSlot(slot def.Slot) (worn []*Item) {
	for _, it := range c.Worn {
		if it.Traits.Slot == slot {
			worn = append(worn, it)
		}
	}
	return worn
}

// SlotIsFree reports whether c could wear one more piece in a slot. For quivers, it does not ask their belt.
func (c *Creature) SlotIsFree(slot def.Slot) bool {
	count := c.World.Rules.SlotCount(slot)
	return len(c.InSlot(slot)) < count || slot == def.QuiverSlot && count > 0
}

// fitSlots moves to a character's pack what the rules no longer have a slot for, and puts it back on once they do.
func (c *Creature) fitSlots() {
	if c.Player == nil || c.Room == nil {
		return
	}
	for _, it := range slices.Backward(slices.Clone(c.Worn)) {
		slot := it.Traits.Slot
		if count := c.World.Rules.SlotCount(slot); count == 0 || slot != def.QuiverSlot && len(c.InSlot(slot)) > count {
			it.MoveTo(PackOf(c))
			it.state.Shed = true
			c.Tellf("You have nowhere to wear %s any more, so it goes in your pack.", it.The())
		}
	}
	// A quiver came off before its belt, and goes on after it.
	for _, it := range slices.Backward(slices.Clone(c.Pack)) {
		if it.state.Shed && c.SlotIsFree(it.Traits.Slot) && (it.Traits.Slot != def.QuiverSlot || c.beltHasRoom()) {
			it.MoveTo(WornBy(c))
			c.Tellf("You put %s back on.", it.The())
		}
	}
}

func (c *Creature) beltHasRoom() bool {
	belt := c.Wearing(def.QuiverBeltSlot)
	return belt != nil && len(c.Quivers()) < belt.Traits.Quivers
}

// WithoutDeadHints takes out of some text its mentions of the verbs that the rules turn off.
func (c *Creature) WithoutDeadHints(lines string) string {
	if len(c.World.Rules.TurnOff) == 0 || c.Player == nil {
		return lines
	}
	return text.Prune(lines, func(command string) bool { return c.World.Hooks.TurnedOff(c, command) })
}
