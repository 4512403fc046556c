package entity

import (
	"slices"

	"cragwood/internal/model/def"
)

// Stat is c's value of a stat, with equipment, effects and limits applied.
func (c *Creature) Stat(s def.Stat) int { return c.stats[s] }

// Statf is Stat for formulas.
func (c *Creature) Statf(s def.Stat) float64 { return float64(c.stats[s]) }

// Has reports whether an effect gives c the quality.
func (c *Creature) Has(q def.Quality) bool { return slices.Contains(c.qualities, q) }

// MaxGP is the size of c's pool of guild points.
func (c *Creature) MaxGP() int {
	return max(0, int(c.Rule(&c.World.Rules.Creatures.GPPool, nil).Eval(c.Skill(def.Points))))
}

// Capacity is the kg that c can carry.
func (c *Creature) Capacity() float64 {
	return c.Rule(&c.World.Rules.Creatures.Carry, nil).Eval(c.Statf(def.Strength))
}

// RecalculateStats works c's stats out again. Call it after any change to what they come from.
func (c *Creature) RecalculateStats() {
	c.innateStats()
	for _, item := range c.Worn {
		for stat, bonus := range item.Traits.Stats {
			if c.benefits(item, stat) {
				c.addStat(stat, bonus)
			}
		}
	}
	c.qualities = c.qualities[:0]
	if c.NPC != nil {
		c.qualities = append(c.qualities, c.NPC.Grants...)
	}
	for _, technique := range c.Techniques() {
		c.qualities = append(c.qualities, technique.Grants...)
	}
	for _, effect := range c.effects {
		d := c.World.Rules.Effects[effect.ID]
		c.qualities = append(c.qualities, d.Grants...)
		c.addStats(d.Stats)
	}
	c.limitStats()
	c.health = min(c.health, c.stats[def.Health])
	c.sap = min(c.sap, c.stats[def.Sap])
	if c.Room != nil {
		c.JoinHeartbeat()
	}
}

// innateStats sets c's stats to what they are with no equipment or effects.
func (c *Creature) innateStats() {
	c.stats, c.addedStats = [def.StatCount]int{}, nil
	lay := func(values def.Stats) {
		for stat, value := range values {
			c.addStat(stat, value-c.StatOf(stat))
		}
	}
	c.addStats(c.World.Rules.Creatures.Base)
	if c.NPC != nil {
		lay(c.NPC.Stats)
		lay(c.Mind.StatOverrides)
		return
	}
	class := c.Class()
	c.stats[def.Strength], c.stats[def.Dexterity] = class.Strength, class.Dexterity
	c.addStats(class.Stats)
	for _, choice := range c.Choices() {
		c.addStats(choice.Stats)
	}
	lay(c.Player.profile.StatOverrides)
}

func (c *Creature) addStats(bonuses def.Stats) {
	for stat, bonus := range bonuses {
		c.addStat(stat, bonus)
	}
}

// addStat passes over a stat that the rules have lost, which an item or a character can still name.
func (c *Creature) addStat(id def.StatID, bonus int) {
	switch s, stock := id.Stock(); {
	case stock:
		c.stats[s] += bonus
	case c.World.Rules.Stats[id] == nil:
	case c.addedStats == nil:
		c.addedStats = def.Stats{id: bonus}
	default:
		c.addedStats[id] += bonus
	}
}

// benefits reports whether a worn item adds to a stat. A weapon or bow that is not in hand adds nothing to attacks.
func (c *Creature) benefits(item *Item, stat def.StatID) bool {
	slot := item.Traits.Slot
	stowed := (slot == def.WeaponSlot || slot == def.BowSlot) && slot != c.held
	return !stowed || stat != "attack" && stat != "attack_speed" && stat != "accuracy"
}

func (c *Creature) limitStats() {
	rules := &c.World.Rules.Creatures
	maxProtection := 100
	if c.Player != nil {
		maxProtection = rules.MostProtect
	}
	for stat := range def.StatCount {
		value := &c.stats[stat]
		switch stat {
		case def.Health:
			*value = max(*value, 1)
		case def.Sap, def.SapRegen:
			*value = max(*value, 0)
		case def.Defense, def.Blunt, def.PoisonResist, def.FireResist:
			*value = min(*value, maxProtection)
		case def.MoveSpeed, def.AttackSpeed:
			*value = max(*value, rules.LeastSpeed)
		case def.Strength, def.Dexterity:
			*value = max(10, min(*value, 100))
		}
	}
	for id, rule := range c.World.Rules.Stats {
		if value := c.addedStats[id]; rule.Min != nil && value < *rule.Min {
			c.addStat(id, *rule.Min-value)
		} else if rule.Max != nil && value > *rule.Max {
			c.addStat(id, *rule.Max-value)
		}
	}
}

// Restore fills c's health, sap and guild points.
func (c *Creature) Restore() {
	c.health, c.sap, c.gp = c.Stat(def.Health), c.Stat(def.Sap), c.MaxGP()
	c.Touch()
}

// Heal adds health up to c's most, and returns how much that was.
func (c *Creature) Heal(amount int) int {
	amount = min(amount, c.Stat(def.Health)-c.health)
	c.SetHealth(c.health + amount)
	return amount
}

// GainSap adds sap up to c's most, and returns how much that was.
func (c *Creature) GainSap(amount int) int {
	amount = min(amount, c.Stat(def.Sap)-c.sap)
	c.SetSap(c.sap + amount)
	return amount
}

// RoughHealth is Condition as a percentage: the middle of its band, which tells no more than the words do.
func (c *Creature) RoughHealth() int {
	const band = 25
	return min(100*c.health/c.Stat(def.Health)/band*band+band/2, 100)
}

// Condition is c's health in a word or two.
func (c *Creature) Condition() string {
	switch percent := 100 * c.health / c.Stat(def.Health); {
	case percent >= 100:
		return "unhurt"
	case percent >= 75:
		return "scratched"
	case percent >= 50:
		return "wounded"
	case percent >= 25:
		return "badly wounded"
	default:
		return "near death"
	}
}
