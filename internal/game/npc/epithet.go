package npc

import (
	"slices"
	"strings"

	"cragwood/internal/game/entity"
)

// tellApart gives c an epithet of its own if a namesake is fighting in its room, and gives that one an epithet too.
func tellApart(c *entity.Creature) {
	if name := c.PlainName(); !strings.HasPrefix(name, "a ") && !strings.HasPrefix(name, "an ") {
		return
	}
	for _, other := range c.Room.NPCs {
		if other == c || other.Mind.Target == 0 || other.PlainName() != c.PlainName() {
			continue
		}
		if other.Mind.Epithet == "" {
			other.SetEpithet(freeEpithet(other))
		}
		if c.Mind.Epithet == "" || c.Mind.Epithet == other.Mind.Epithet {
			c.SetEpithet(freeEpithet(c))
		}
		if c.Mind.Epithet == "" {
			return // they have run out
		}
	}
}

// freeEpithet is one that picks out nobody in c's room yet, or "".
func freeEpithet(c *entity.Creature) string {
	words := c.NPC.Epithets
	if len(words) == 0 {
		words = c.World.Rules.Monsters.Epithets
	}
	for _, word := range words {
		answers := func(other *entity.Creature) bool {
			return other.Mind.Epithet == word || slices.Contains(other.NPC.Keywords, word)
		}
		if !slices.ContainsFunc(c.Room.NPCs, answers) {
			return word
		}
	}
	return ""
}
