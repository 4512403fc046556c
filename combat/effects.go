package combat

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
	"cragwood/skills"
)

// Afflict puts an effect on c, or renews it, unless something stops it. By may be nil.
func Afflict(by, c *entity.Creature, id def.EffectID) {
	effect := c.World.Rules.Effects[id]
	if prevented(c, id) || effect.Harmful && !takesHold(by, c, effect) {
		return
	}
	// The message comes first, so that onlookers see someone turn invisible.
	if !c.Under(id) {
		announce(c, effect, effect.Start, "You are now "+effect.Adjective()+".")
	}
	var source entity.ID
	if by != nil {
		source = by.ID
	}
	c.AddEffect(id, source)
	if effect.Makes(def.Blind) {
		interrupt(c)
	}
	// The next repeated attack would waste it.
	if effect.Makes(def.Invisible) && Stop(c) {
		c.Tell("You hold your attacks, so as to stay unseen.")
	}
}

func prevented(c *entity.Creature, id def.EffectID) bool {
	effects := c.World.Rules.Effects
	if effects[id].Doused && c.Room.Def.Ground == def.Water {
		return true
	}
	return slices.ContainsFunc(c.Effects(), func(e entity.Effect) bool { return slices.Contains(effects[e.ID].Prevents, id) })
}

func takesHold(by, c *entity.Creature, effect *def.Effect) bool {
	if mayHarm(by, c) != nil || c.Has(def.Shielded) {
		return false
	}
	recordAttack(by, c)
	if effect.Resist == "" {
		return true
	}
	if skills.NewCheck("resist", c.Rule(&c.World.Rules.Creatures.Resist, nil), float64(c.StatOf(effect.Resist))).Roll(c, ifWitness(by, c)) {
		rooms.Scene{Actor: c, Text: "{actor} [shrug] it off.", Noise: rooms.NoConsequence}.Play()
		return false
	}
	return true
}

func endEffect(c *entity.Creature, id def.EffectID) {
	if !c.Under(id) {
		return
	}
	effect := c.World.Rules.Effects[id]
	c.RemoveEffect(id)
	announce(c, effect, effect.End, "You are no longer "+effect.Adjective()+".")
}

// announce plays an effect's message. One with none is its bearer's own business.
func announce(c *entity.Creature, effect *def.Effect, template text.Template, plain string) {
	if template == "" {
		c.Tell(plain)
		return
	}
	style := text.Magic
	if effect.Harmful {
		style = text.Warning
	}
	rooms.Scene{Actor: c, Text: template, Style: style}.Play()
	if foe := c.World.Creature(c.Fight.LastAttacker); foe.Connected() && foe.Room != c.Room && foe.Fight.Foe == c.ID && rooms.Sees(foe, c) {
		foe.Tell(style.Paint(template.Render(text.Party{Name: c.The(), Pronoun: c.Pronoun()}, text.Party{})))
	}
}

// endEffectsWhere ends each of c's effects that done is true of.
func endEffectsWhere(c *entity.Creature, done func(entity.Effect) bool) {
	for _, effect := range slices.Clone(c.Effects()) {
		if done(effect) {
			endEffect(c, effect.ID)
		}
	}
}
