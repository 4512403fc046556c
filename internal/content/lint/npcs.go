package lint

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// npcs warns of a word in hurt_by that nothing answers to, and of a patrol that is kept out of one of its stops.
func (c *checker) npcs() {
	known := append(lists.Strings(c.world.Rules.AllSkills()), def.HurtByAbilities, def.HurtByHazards)
	for _, id := range lists.SortedKeys(c.world.Rules.Arrows) {
		known = append(known, string(id))
	}
	for _, item := range sorted(c.world.Items) {
		known = append(known, item.Tags...)
	}
	for _, npc := range sorted(c.world.NPCs) {
		for _, word := range npc.HurtBy {
			if !slices.Contains(known, word) {
				c.problems.Warnf(c.places.OfKey(npc, "hurt_by"), "no item has the tag %q, and it is no skill or kind of arrow%s", word, text.DidYouMean(word, known))
			}
		}
		for _, stop := range npc.Patrol {
			room := c.world.Rooms[stop]
			if room.NoNPCs && !slices.ContainsFunc(room.NPCs, func(s def.NPCSpawn) bool { return s.NPC == npc.ID }) {
				c.problems.Warnf(c.places.OfKey(npc, "patrol"), "%s cannot patrol to %s, which has no_npcs", npc.ID, stop)
			}
		}
	}
}
