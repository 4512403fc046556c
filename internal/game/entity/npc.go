package entity

import (
	"cmp"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// NewNPC makes an NPC whose home is room and puts it there, with no narration.
func (w *World) NewNPC(d *def.NPC, room *Room) *Creature {
	id := lastNPC.Of(w)
	*id--
	c := w.addNPC(*id, d, Mind{Home: room.ID, Asleep: d.Asleep})
	c.Restore()
	c.Place(room)
	if def.Awaits(d.Triggers, def.OnSpawn) {
		w.Raise(Spawned{NPC: c})
	}
	return c
}

func (w *World) addNPC(id ID, d *def.NPC, mind Mind) *Creature {
	c := &Creature{World: w, ID: id, Mind: mind, vitals: vitals{arrow: def.NormalArrow}}
	c.Define(d)
	w.creatures[id] = c
	w.population[d.ID]++
	return c
}

// Define gives an NPC the name, skills and kit of d. Its kit is never minted, and goes with it.
func (c *Creature) Define(d *def.NPC) {
	c.NPC = d
	c.SetEpithet(c.Mind.Epithet)
	c.skills, c.addedSkills = [def.SkillCount]float64{}, nil
	for _, levels := range []def.Skills{d.Skills, c.Mind.SkillOverrides} {
		for skill, level := range levels {
			c.putLevel(skill, float64(level))
		}
	}
	c.Worn = nil
	for _, id := range d.Kit {
		kind := c.World.Defs.Items[id]
		if rule := c.World.Rules.Slots[kind.Slot]; rule != nil && rule.Hidden {
			continue
		}
		item := c.World.NewItem(kind)
		item.at = WornBy(c)
		c.Worn = append(c.Worn, item)
		item.noteLight()
		c.arrow = cmp.Or(item.Traits.Arrows, c.arrow)
	}
	if c.InHand() == nil {
		c.held = ""
		if c.Wearing(def.WeaponSlot) != nil {
			c.held = def.WeaponSlot
		}
	}
	c.RecalculateStats()
}

// SetEpithet puts a word in an NPC's name, "a lean wolf", or with "" takes it out.
func (c *Creature) SetEpithet(word string) {
	c.Mind.Epithet, c.Name = word, c.PlainName()
	if word != "" && c.Mind.Called == "" {
		c.Name = text.A(word + " " + text.Bare(c.Name))
	}
}

// PlainName is c's name with no epithet.
func (c *Creature) PlainName() string {
	switch {
	case c.NPC == nil:
		return c.Name
	case c.Mind.Called != "":
		return c.Mind.Called + " " + text.The(c.NPC.Name)
	default:
		return c.NPC.Name
	}
}

// HasCarapace reports whether only piercing arrows harm c, and melee does half.
func (c *Creature) HasCarapace() bool { return c.NPC != nil && (c.NPC.Carapace || c.Mind.Shelled) }

// Remove takes an NPC out of the world for good.
func (c *Creature) Remove() {
	c.Place(nil)
	delete(c.World.creatures, c.ID)
	c.World.population[c.NPC.ID]--
}

// Population counts the living NPCs of one kind.
func (w *World) Population(id def.NPCID) int { return w.population[id] }

// NPCs lists every living NPC, oldest first.
func (w *World) NPCs() []*Creature {
	var npcs []*Creature
	for _, c := range w.creatures {
		if c.NPC != nil {
			npcs = append(npcs, c)
		}
	}
	slices.SortFunc(npcs, func(a, b *Creature) int { return cmp.Compare(b.ID, a.ID) })
	return npcs
}
