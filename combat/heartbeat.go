package combat

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Beat is one creature's heartbeat: its effects, the ground under it, and its
// recovery. It reports whether the next heartbeat has anything to do.
func Beat(c *entity.Creature) (again bool) {
	room := c.Room
	for _, effect := range slices.Clone(c.Effects()) {
		beatEffect(c, effect)
		if c.Room != room {
			return false // it died
		}
	}
	if len(c.Effects()) > 0 && room.Weather().Rain {
		douse(c)
	}
	if room.Burning() {
		burn(c)
		if c.Room != room {
			return false
		}
	}
	regenerate(c)
	return len(c.Effects()) > 0 || room.Burning() ||
		c.Health() < c.Stat(def.Health) || c.Sap() < c.Stat(def.Sap) || c.GP() < c.MaxGP()
}

func beatEffect(c *entity.Creature, effect entity.Effect) {
	d := c.World.Rules.Effects[effect.ID]
	c.Heal(d.Heal)
	by := c.World.Creature(effect.By)
	if d.Damage == 0 || mayHarm(by, c) != nil {
		return
	}
	hurt := newDamage(overTime, by, c, d.Damage)
	if d.Resist != "" {
		hurt.applyResistance(d.Resist)
	}
	hurt.carryFraction()
	// Onlookers saw it start, and need no line for every heartbeat.
	scene := harmScene(c, "{actor} [are] {1}.", d.Adjective())
	scene.Skip = func(reader *entity.Creature) bool { return reader != c || hurt.points() == 0 }
	hurt.deal(scene)
}

func regenerate(c *entity.Creature) {
	if c.Health() < c.Stat(def.Health) && c.HealsAt <= c.World.Now {
		c.HealFraction += healingRate(c)
		whole := int(c.HealFraction + 1e-9)
		c.HealFraction -= float64(whole)
		c.Heal(whole)
	}
	if !c.Has(def.Shielded) {
		c.GainSap(c.Stat(def.SapRegen))
	}
}
