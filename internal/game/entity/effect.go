package entity

import (
	"slices"

	"cragwood/internal/model/def"
)

// Effect is a timed effect on a creature. By is who caused it.
type Effect struct {
	ID    def.EffectID `json:"id"`
	Until def.Ticks    `json:"until"`
	By    ID           `json:"by,omitempty"`
}

// Under reports whether the effect is on c.
func (c *Creature) Under(id def.EffectID) bool { return c.effectIndex(id) >= 0 }

func (c *Creature) effectIndex(id def.EffectID) int {
	return slices.IndexFunc(c.effects, func(e Effect) bool { return e.ID == id })
}

// AddEffect starts an effect, or renews it if it is running.
func (c *Creature) AddEffect(id def.EffectID, by ID) {
	d := c.World.Rules.Effects[id]
	effect := Effect{ID: id, Until: c.World.Now + d.Duration, By: by}
	c.World.creatures[by].KeepUntil(effect.Until)
	c.World.Schedule(effect.Until, Timer{Kind: EffectTimer, Creature: c.ID})
	c.Touch()
	if i := c.effectIndex(id); i >= 0 {
		c.effects[i] = effect
		return
	}
	c.effects = append(c.effects, effect)
	c.RecalculateStats()
	// A larger pool comes full, or it would do nothing until it had filled.
	c.Heal(max(0, d.Stats[def.Health.ID()]))
	c.GainSap(max(0, d.Stats[def.Sap.ID()]))
}

// RemoveEffect ends an effect, if it is running.
func (c *Creature) RemoveEffect(id def.EffectID) {
	if i := c.effectIndex(id); i >= 0 {
		c.effects = slices.Delete(c.effects, i, i+1)
		c.RecalculateStats()
		c.Touch()
	}
}

// ClearEffects ends every effect.
func (c *Creature) ClearEffects() {
	c.effects = nil
	c.RecalculateStats()
	c.Touch()
}

// Afflicted reports whether a harmful effect is on c.
func (c *Creature) Afflicted() bool {
	return slices.ContainsFunc(c.effects, func(e Effect) bool { return c.World.Rules.Effects[e.ID].Harmful })
}

// dropUndefinedEffects forgets the effects that the rules no longer have.
func (c *Creature) dropUndefinedEffects() {
	c.effects = slices.DeleteFunc(c.effects, func(e Effect) bool { return c.World.Rules.Effects[e.ID] == nil })
}
