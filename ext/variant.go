package ext

import (
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/model/def"
)

// Stats are amounts by stat, as the area files write them: {defense: 10}.
type Stats = def.Stats

// Variant is how one NPC differs from its kind. The zero value changes nothing.
type Variant struct {
	// Name goes before its kind's: "Old Scrag the feral hog".
	Name string
	// Skill raises its skills, all by the same amount, until the best of those that fight is at least this.
	Skill int
	// Shift is then added to each of its skills, and may be negative.
	Shift int
	// Health is the percentage that is added to its health, after Stats have been.
	Health   int
	Stats    Stats
	Carapace bool
}

// SpawnVariant is [Room.Spawn] for an NPC that differs from its kind. It stays so through a reload and a copyover.
func (r Room) SpawnVariant(id NPCID, stays time.Duration, variant Variant) (spawned NPC, ok bool) {
	d := r.r.World.Defs.NPCs[id]
	if d == nil {
		return NPC{}, false
	}
	c := r.r.World.NewNPC(d, r.r)
	variant.apply(c)
	npc.Present(c, def.TicksOf(stays))
	return NPC{c}, true
}

func (v Variant) apply(c *entity.Creature) {
	best := 0
	c.Mind.Called, c.Mind.Shelled, c.Mind.StatOverrides, c.Mind.SkillOverrides = v.Name, v.Carapace, nil, def.Skills{}
	for id, level := range c.NPC.Skills {
		if skill, stock := id.Stock(); stock && skill < def.TreeClimbing {
			best = max(best, level)
		}
	}
	for id, level := range c.NPC.Skills {
		c.Mind.SkillOverrides[id] = max(min(level, 1), min(def.MaxSkill, level+max(0, v.Skill-best)+v.Shift))
	}
	c.Define(c.NPC)
	innate := func(stat def.StatID) int {
		if value, given := c.NPC.Stats[stat]; given {
			return value
		}
		return c.World.Rules.Creatures.Base[stat]
	}
	stats := def.Stats{def.Health.ID(): innate(def.Health.ID())}
	for stat, added := range v.Stats {
		stats[stat] = innate(stat) + added
	}
	stats[def.Health.ID()] = max(1, stats[def.Health.ID()]*(100+v.Health)/100)
	c.Mind.StatOverrides = stats
	c.RecalculateStats()
	c.Restore()
}

// NPCName is what a kind of NPC is called in a sentence, or "" if no area defines it.
func (g Game) NPCName(id NPCID) string {
	if d := g.w.Defs.NPCs[id]; d != nil {
		return d.Name
	}
	return ""
}

// The makes a name definite: "a grey wolf" gives "the grey wolf". A proper name stays as it is.
func The(name string) string { return text.The(name) }
