package combat

import (
	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// vary picks one of several wordings.
func vary[T ~string](w *entity.World, choices ...T) T { return dice.Pick(w.Flavour, choices) }

// attackVerb is what c's blow does, as it follows "you".
func attackVerb(c *entity.Creature) string {
	w := c.World
	if c.NPC != nil && len(c.NPC.Attacks) > 0 {
		return vary(w, c.NPC.Attacks...)
	}
	skill := weaponSkill(c)
	if rule := w.Rules.Skills[skill]; rule != nil && len(rule.Attacks) > 0 {
		return vary(w, rule.Attacks...)
	}
	switch skill {
	case def.Sword.ID():
		return vary(w, "slash", "cut", "slice")
	case def.Mace.ID():
		return vary(w, "smash", "club", "batter")
	case def.Dagger.ID():
		return vary(w, "stab", "jab", "pierce")
	default:
		return vary(w, "hit", "strike", "pummel")
	}
}

// hasReaders reports whether anyone would read about a blow. Most of a
// simulation's blows, and some of a game's, need no words at all.
func (b blow) hasReaders() bool {
	for _, room := range [...]*entity.Room{b.by.Room, b.at.Room} {
		for _, c := range room.Creatures {
			if c.Connected() {
				return true
			}
		}
	}
	return false
}

func (b blow) scene(o outcome, template text.Template, words ...string) rooms.Scene {
	scene := rooms.Scene{Actor: b.by, Target: b.at, Text: template, Words: words, Blow: o.landed(), Noise: rooms.OthersBusiness}
	if !o.landed() {
		scene.Noise = rooms.NoConsequence
	}
	return scene
}

func meleeScene(b blow, o outcome) rooms.Scene {
	if !b.hasReaders() {
		return b.scene(o, "")
	}
	w := b.by.World
	verb := text.Template("[" + attackVerb(b.by) + "]")
	behind := text.Template("")
	if b.behind {
		behind = " from behind"
	}
	switch o {
	case missed:
		return b.scene(o, vary[text.Template](w,
			"{actor} [miss] {target}.",
			"{actor} [lunge] at {target} and [miss].",
			"{actor} [go] for {target}, and [miss] by a hair."))
	case evaded:
		return b.scene(o, vary[text.Template](w,
			"{target} <dodge> {actor's} attack.",
			"{target} <duck> under {actor's} attack.",
			"{target} <twist> out of {actor's} reach."))
	case parried:
		return b.scene(o, vary[text.Template](w,
			"{target} <parry> {actor's} attack.",
			"{target} <parry>, and {actor's} attack goes wide."))
	case glancing:
		return b.scene(o, vary(w,
			"{actor} [graze] {target}"+behind+".",
			"{actor} barely "+verb+" {target}"+behind+".",
			"{actor} [catch] {target} with a glancing blow"+behind+"."))
	case good:
		return b.scene(o, "{actor} "+verb+" {target}"+vary[text.Template](w, "", " hard", " squarely")+behind+".")
	default:
		return b.scene(o, "{actor} "+verb+" {target}"+behind+vary[text.Template](w, " with terrible force!", " just where it hurts most!"))
	}
}

// arrowScene names the arrow in {1}: "fire arrow".
func arrowScene(b blow, o outcome, arrow string) rooms.Scene {
	if !b.hasReaders() {
		return b.scene(o, "")
	}
	w := b.by.World
	var template text.Template
	switch o {
	case missed:
		template = vary[text.Template](w, "{actor's} {1} misses {target}.", "{actor's} {1} hisses past {target}.")
	case evaded:
		template = vary[text.Template](w, "{target} <dodge> {actor's} {1}.", "{target} <duck> under {actor's} {1}.")
	case glancing:
		template = vary[text.Template](w, "{actor's} {1} grazes {target}.", "{actor's} {1} nicks {target}.")
	case good:
		template = vary[text.Template](w, "{actor's} {1} hits {target}.", "{actor's} {1} thuds into {target}.")
	default:
		template = w.Rules.Lines.CriticalArrow
	}
	return b.scene(o, template, arrow)
}

func arrowName(kind def.ArrowID) string {
	if kind == def.NormalArrow {
		return "arrow"
	}
	return string(kind) + " arrow"
}
