package circle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// Mob flags.
const (
	specialMob     flags = 1 << 0
	sentinel       flags = 1 << 1
	aggressive     flags = 1 << 5
	wimpy          flags = 1 << 7
	hatesGoodOrBad flags = 1<<8 | 1<<9
	hatesNeutral   flags = 1 << 10
	helper         flags = 1 << 12
	unkillable     flags = 1 << 18
)

// sanctuary is the affect that halves damage.
const sanctuary flags = 1 << 7

// attackVerb names a kind of blow, for mobs and weapons alike. The plain "hit" has no name.
func attackVerb(kind int) string {
	verbs := [...]string{
		1: "sting", "whip", "slash", "bite", "bludgeon", "crush", "pound",
		"claw", "maul", "thrash", "pierce", "blast", "punch", "stab", "impale",
	}
	if kind < 0 || kind >= len(verbs) {
		return ""
	}
	return verbs[kind]
}

// openShops gives each shop to its keeper, whose wares include what it is handed at a reset.
func (c *converter) openShops() {
	c.shopOf = map[*mob]*shop{}
	for _, s := range c.shops {
		keeper := c.mobs.byVnum[s.keeper]
		if keeper == nil {
			c.Report.note(badShop, s.at, "keeper #%d", s.keeper)
			continue
		}
		if s.restricted {
			c.Report.note(shopRules, s.at, "shop #%d", s.vnum)
		}
		wares := s.wares
		if c.shopOf[keeper] == nil {
			c.shopOf[keeper], s.wares = s, nil
		}
		for _, ware := range wares {
			if c.objects.byVnum[ware] == nil {
				c.Report.note(badShop, s.at, "ware #%d", ware)
			} else {
				c.shopOf[keeper].stock(ware)
			}
		}
	}
	for _, r := range c.rooms.all {
		for _, spawned := range c.creatures[r] {
			if s := c.shopOf[spawned.mob]; s != nil {
				for _, t := range spawned.carried {
					if !t.worn {
						s.stock(t.vnum)
					}
				}
				spawned.carried = nil // nobody can fight a shopkeeper
			}
		}
	}
}

func (s *shop) stock(ware vnum) {
	if !slices.Contains(s.wares, ware) {
		s.wares = append(s.wares, ware)
	}
}

func (c *converter) convertMobs() {
	respawn := map[*mob]def.Ticks{}
	for _, r := range c.rooms.all {
		for _, spawned := range c.creatures[r] {
			respawn[spawned.mob] = cmp.Or(respawn[spawned.mob], spawned.zone.respawn())
		}
	}
	for _, m := range c.mobs.all {
		a := c.home(m.header)
		c.npcs.name(m, a, a.npcIDs, a.npcIDs.id(m.name, fmt.Sprint("mob-", m.vnum)))
		npc := c.npc(m)
		npc.Respawn = respawn[m]
		define(&a.npcs, npc.ID, m.header, npc)

		own, others := c.npcs.split(m)
		c.equip(npc, own)
		for _, things := range others {
			variant := &def.NPC{Extends: npc.ID, Skills: maps.Clone(npc.Skills)}
			c.equip(variant, things)
			if maps.Equal(variant.Skills, npc.Skills) {
				variant.Skills = nil
			}
			define(&a.npcs, c.npcs.id(m, things), m.header, variant)
		}
	}
}

func (c *converter) npc(m *mob) *def.NPC {
	npc := &def.NPC{
		ID:          c.npcs.id(m, nil),
		Name:        nounPhrase(m.name, "a creature"),
		Keywords:    keywords(m.keywords),
		Description: prose(m.description),
		Presence:    oneLine(m.presence),
		Pronoun:     map[int]text.Pronoun{1: text.He, 2: text.She}[m.sex],
	}
	if m.flags.has(specialMob) && c.shopOf[m] == nil {
		c.Report.note(procedure, m.at, "%s", npc.ID)
	}
	if s := c.shopOf[m]; s != nil {
		npc.Behaviour, npc.Shop = def.Peaceful, c.shop(s)
		return npc
	}
	if m.affects.has(^sanctuary) {
		c.Report.note(mobAffects, m.at, "%s", npc.ID)
	}

	switch {
	case m.flags.has(unkillable):
		npc.Behaviour = def.Peaceful
	case m.flags.has(wimpy): // even an aggressive one attacks only sleepers
		npc.FleeAt = 20
	case m.flags.has(aggressive | hatesNeutral):
		npc.Behaviour = def.Aggressive
	case m.flags.has(hatesGoodOrBad):
		c.Report.note(alignment, m.at, "%s", npc.ID)
	}
	if !m.flags.has(sentinel) {
		npc.Wander = 3
	}
	if verb := attackVerb(m.attack); verb != "" {
		npc.Attacks = []string{verb}
	}
	npc.Pack = m.flags.has(helper)
	npc.Damage = scaleDamage(m.damage.Count, m.damage.Sides)
	npc.Coin = dice.Dice{Bonus: scaleCoin(m.gold)}
	npc.Stats = m.stats()
	npc.Skills = def.Skills{
		def.Unarmed.ID(): clamp(scaleLevel(m.level)+(20-clamp(m.thac0, 0, 20))/2, 0, def.MaxSkill),
		def.Tactics.ID(): scaleLevel(m.level),
	}
	return npc
}

func (m *mob) stats() def.Stats {
	stats := def.Stats{
		def.Health.ID():  scaleHealth(m.hitPoints),
		def.Attack.ID():  scaleAttack(m.level, m.damage.Bonus),
		def.Defense.ID(): scaleArmourClass(m.armourClass),
	}
	if m.affects.has(sanctuary) {
		stats[def.Defense.ID()] += 20
	}
	if m.strength > 0 {
		stats[def.Strength.ID()] = scaleAttribute(m.strength)
	}
	if m.dexterity > 0 {
		stats[def.Dexterity.ID()] = scaleAttribute(m.dexterity)
	}
	return withoutZeros(stats)
}

// equip makes loot of all that a mob carries, and kit of the first thing that it wears in each slot.
func (c *converter) equip(npc *def.NPC, things []*thing) {
	filled := map[def.Slot]bool{"": true}
	for _, t := range things {
		id := c.items.id(t.object, t.contents)
		npc.Loot = append(npc.Loot, def.Loot{Item: id, Chance: t.dropChance()})
		if slot := t.slot(); t.worn && !filled[slot] {
			filled[slot] = true
			npc.Kit = append(npc.Kit, id)
			if slot == def.WeaponSlot {
				npc.Skills[t.weaponSkill()] = npc.Skills[def.Unarmed.ID()]
				npc.Skills[def.Parrying.ID()] = npc.Skills[def.Tactics.ID()] / 2
			}
		}
	}
}

// dropChance keeps equipment scarce where the zone allowed only a few copies.
func (t *thing) dropChance() float64 {
	if t.slot() != "" && t.limit < 10 {
		return 25
	}
	return 100
}

// shop keeps every price above every offer, since all shops here buy all things.
func (c *converter) shop(s *shop) *def.Shop {
	trade := &def.Shop{Markup: float64(round(100 * clamp(s.markup, 1, 100)))}
	if s.buys {
		trade.Pays = float64(round(100 * clamp(s.pays, 0, 0.5)))
	}
	for _, ware := range s.wares {
		switch o := c.objects.byVnum[ware]; {
		case !o.wear.has(takeable):
			c.Report.note(badShop, s.at, "ware #%d cannot be picked up", ware)
		case o.isInert():
			c.Report.note(inertWare, s.at, "%s", c.items.id(o, nil))
		default:
			trade.Sells = append(trade.Sells, c.items.id(o, nil))
		}
	}
	return trade
}

func withoutZeros(stats def.Stats) def.Stats {
	maps.DeleteFunc(stats, func(_ def.StatID, n int) bool { return n == 0 })
	return stats
}
