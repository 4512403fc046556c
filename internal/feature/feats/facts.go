package feats

import (
	"slices"
	"strings"

	"cragwood/ext"
)

const deeds = ext.Saved[map[string]int]("feats.deeds")

// killsIn is kept by area, so that a kill costs the same however many kinds a character has met.
func killsIn(kind ext.NPCID) ext.Saved[map[ext.NPCID]int] {
	area, _, _ := strings.Cut(string(kind), ":")
	return ext.Saved[map[ext.NPCID]int]("feats.kills." + area)
}

func facts() []ext.Fact {
	type bare = struct{}
	return []ext.Fact{
		ext.NewFact("feat", func(p ext.Player, id ID) bool { return slices.Contains(Won.Get(p), id) }),
		ext.NewFact("feats", func(p ext.Player, _ bare) int { return len(Won.Get(p)) }),
		ext.NewFact("deeds", func(p ext.Player, deed string) int { return deeds.Get(p)[deed] }),
		ext.NewFact("killed", func(p ext.Player, kind ext.NPCID) int { return killsIn(kind).Get(p)[kind] }),
		ext.NewFact("kills", func(p ext.Player, _ bare) int { return p.Record().Kills }),
		ext.NewFact("climbed", ext.Player.Climbed),
		ext.NewFact("metres_climbed", func(p ext.Player, _ bare) int { return p.Record().Metres }),
		ext.NewFact("quests_done", func(p ext.Player, _ bare) int { return p.Record().Quests }),
		ext.NewFact("techniques_known", func(p ext.Player, _ bare) int { return p.Record().Techniques }),
		ext.NewFact("prowess", func(p ext.Player, _ bare) int { return p.Prowess() }),
	}
}

func countKill(e ext.Killed) {
	if e.Earned {
		count(killsIn(e.NPC.ID()).Of(e.Player), e.NPC.ID())
		_, kind, _ := strings.Cut(string(e.NPC.ID()), ":")
		recount(e.Player, "kills", kind)
	}
}

func countDeed(e ext.Did) {
	if slices.Contains(rules.Of(e.Player.Game()).Deeds, e.Deed) {
		count(deeds.Of(e.Player), e.Deed)
		recount(e.Player, e.Deed)
	}
}

// recount follows a kill or a deed. Those are frequent, so it tests only the feats whose conditions have one of some words, until one is won.
func recount(me ext.Player, words ...string) {
	won := Won.Get(me)
	for f := range all(me.Game()) {
		mentions := func(word string) bool { return strings.Contains(f.If.String(), word) }
		if slices.ContainsFunc(words, mentions) && f.open(won) && me.Meets(f.If) {
			award(me)
			return
		}
	}
}

func count[K comparable](counts *map[K]int, key K) {
	if *counts == nil {
		*counts = map[K]int{}
	}
	(*counts)[key]++
}
