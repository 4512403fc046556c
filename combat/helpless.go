package combat

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// A monster can always be denied its answer: by a climb, a door, a haven, the dark or its own leash. The rules do
// not ask how. One that has long been unable to strike back teaches little, and heals whenever it is let alone.

// noteAnswer follows an attack. It starts the patience of a monster that is out of its attacker's room, and ends that of one that strikes back.
func noteAnswer(by, victim *entity.Creature) {
	w := victim.World
	switch {
	case by == nil || by == victim:
	case answerable(by).Player == nil:
		by.Mind.HelplessAt, by.Mind.HelplessUntil = 0, 0
	case victim.NPC != nil && by.Room != victim.Room && !victim.Is(def.Passive):
		if victim.Mind.HelplessUntil <= w.Now {
			victim.Mind.HelplessAt = w.Now + w.Rules.Monsters.Patience
		}
		victim.Mind.HelplessUntil = w.Now + w.Rules.Loot.Credit
	}
}

// healingWait is how long after damage c starts to heal.
func healingWait(c *entity.Creature) def.Ticks {
	if c.Helpless() {
		return c.World.Rules.Monsters.RecoveryWait
	}
	return c.World.Rules.Creatures.HealingWait
}

// healingRate is the health that c regains each heartbeat.
func healingRate(c *entity.Creature) float64 {
	rules, most := c.World.Rules, c.Statf(def.Health)
	usual := max(0, c.Rule(&rules.Creatures.Healing, nil).Eval(most, formula.Truth(c.Resting)))
	if c.Helpless() {
		return max(usual, most*rules.Monsters.Recovery/100)
	}
	return usual
}
