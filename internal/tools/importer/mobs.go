package importer

import (
	"cmp"
	"maps"
	"slices"

	"cragwood/internal/base/dice"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

func (c *converter) convertMobs() {
	c.kinds.npcs = map[def.NPCID]*def.NPC{}
	respawns := map[*diku.Mob]def.Ticks{}
	for _, r := range c.Rooms.All {
		for _, spawned := range c.creatures[r] {
			respawns[spawned.Mob] = cmp.Or(respawns[spawned.Mob], respawn(spawned.zone))
		}
	}
	for _, m := range c.Mobs.All {
		a, npc := c.home(m.Header), c.npc(m)
		npc.Respawn, c.kinds.npcs[npc.ID] = respawns[m], npc
		define(&a.npcs, npc.ID, npc).remarks = c.remarksOn(m.Header)

		own, others := c.npcs.split(m)
		c.equip(npc, slices.Concat(own, c.loaded[m]))
		for _, things := range others {
			variant := &def.NPC{ID: c.npcs.id(m, things), Extends: npc.ID, Skills: maps.Clone(npc.Skills)}
			c.equip(variant, slices.Concat(things, c.loaded[m]))
			if maps.Equal(variant.Skills, npc.Skills) {
				variant.Skills = nil
			}
			c.kinds.npcs[variant.ID] = variant
			define(&a.npcs, variant.ID, variant)
		}
	}
}

func (c *converter) npc(m *diku.Mob) *def.NPC {
	npc := &def.NPC{
		ID: c.npcs.id(m, nil), Number: c.number(m.Header, m.Name), Name: diku.NounPhrase(m.Name, "a creature"), Keywords: diku.Keywords(m.Keywords),
		Description: diku.Prose(m.Description), Presence: diku.Sentence(m.Presence), Pronoun: m.Pronoun, Skills: def.Skills{},
	}
	c.attach(m.Header, &npc.Triggers)
	if s := c.shopOf[m]; s != nil {
		npc.Behaviour, npc.Shop = def.Peaceful, c.shop(m)
		c.addProcedures(m, npc)
		return npc
	}

	switch {
	case m.Unkillable:
		npc.Behaviour = def.Peaceful
	case m.Wimpy: // even an aggressive one attacks only sleepers
		npc.FleeAt = 20
	case m.Aggressive:
		npc.Behaviour = def.Aggressive
	}
	if !m.Sentinel && m.Posture == diku.Standing {
		npc.Wander = 3
	}
	if m.Attack != "" {
		npc.Attacks = []string{m.Attack}
	}
	npc.Pack, npc.Asleep = m.Helper, m.Posture == diku.Asleep
	npc.Damage, npc.Coin, npc.Stats = match.Damage(m.Damage), dice.Dice{Bonus: match.Coin(m.Gold)}, stats(m)
	npc.Skills = def.Skills{
		def.Unarmed.ID(): match.Clamp(match.Skill(m.Level)+match.Clamp(m.Hitroll, 0, 20)/2, 0, def.MaxSkill),
		def.Tactics.ID(): match.Skill(m.Level),
	}
	c.addProcedures(m, npc)
	return npc
}

func stats(m *diku.Mob) def.Stats {
	stats := def.Stats{
		def.Health.ID():  match.Health(m.HitPoints),
		def.Attack.ID():  match.Attack(m.Level, m.Damage.Bonus),
		def.Defense.ID(): match.Defense(m.ArmourClass),
	}
	if m.Sanctuary {
		stats[def.Defense.ID()] += 20
	}
	if m.Strength > 0 {
		stats[def.Strength.ID()] = match.Attribute(m.Strength)
	}
	if m.Dexterity > 0 {
		stats[def.Dexterity.ID()] = match.Attribute(m.Dexterity)
	}
	return withoutZeros(stats)
}

// equip makes loot of all that a mob carries, and kit of the first thing that it wears in each slot.
func (c *converter) equip(npc *def.NPC, things []*thing) {
	filled := map[def.Slot]bool{"": true}
	for _, t := range things {
		id := c.items.id(t.Object, t.contents)
		npc.Loot = append(npc.Loot, def.Loot{Item: id, Chance: t.dropChance()})
		if slot := match.Slot(t.Object); t.worn && !filled[slot] {
			filled[slot] = true
			npc.Kit = append(npc.Kit, id)
			if slot == def.WeaponSlot {
				npc.Skills[weaponSkill(t.Object)] = npc.Skills[def.Unarmed.ID()]
				npc.Skills[def.Parrying.ID()] = npc.Skills[def.Tactics.ID()] / 2
			}
		}
	}
}

// dropChance keeps equipment scarce where the zone allowed only a few copies.
func (t *thing) dropChance() float64 {
	if match.Slot(t.Object) != "" && t.limit < 10 && t.Kind != diku.Key {
		return 25
	}
	return 100
}

func withoutZeros(stats def.Stats) def.Stats {
	maps.DeleteFunc(stats, func(_ def.StatID, n int) bool { return n == 0 })
	return stats
}
