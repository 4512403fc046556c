package combat

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// This file is a friendly fight between two characters in one room. Nothing hangs on it: its wounds and
// ills end with it, it teaches nothing, and it earns no credit. Any harm from outside ends it first.

// MayStartBout says why c cannot begin a bout, if there is a reason.
func MayStartBout(c *entity.Creature) error {
	switch {
	case c.Room.Def.Haven:
		return errInHaven(c)
	case c.Room.Def.Cling:
		return errClinging
	case c.InBout(), InDanger(c):
		return entity.Refusal("Not in a fight, or so soon after one.")
	default:
		return nil
	}
}

// StartBout begins a bout between two characters in one room.
func StartBout(c, rival *entity.Creature) error {
	if c == rival {
		return errSelf
	}
	if c.Room == nil || c.Room != rival.Room {
		return entity.Refuse("%s is not here.", rival.Name)
	}
	if err := MayStartBout(c); err != nil {
		return err
	}
	if MayStartBout(rival) != nil {
		return entity.Refuse("%s is in a fight, or has only just left one.", rival.Name)
	}
	c.Bout = entity.Bout{Rival: rival.ID, Health: c.Health()}
	rival.Bout = entity.Bout{Rival: c.ID, Health: rival.Health()}
	return nil
}

// StopBout ends c's bout, if it is in one, and returns the rival. It raises no event.
func StopBout(c *entity.Creature) (rival *entity.Creature) {
	if !c.InBout() {
		return nil
	}
	rival = c.World.Creature(c.Bout.Rival)
	leaveBout(c)
	if rival.InBout() {
		leaveBout(rival)
	}
	return rival
}

// endBout is StopBout for what has happened to c.
func endBout(c *entity.Creature, how entity.BoutEnd) {
	if rival := StopBout(c); rival != nil {
		c.World.Raise(entity.BoutEnded{Who: c, Rival: rival, How: how})
	}
}

// leaveBout undoes what the bout did to c. The truce keeps the blows that are under way from starting a real fight in a pvp area.
func leaveBout(c *entity.Creature) {
	w, rival, health := c.World, c.Bout.Rival, c.Bout.Health
	c.Bout.TruceEnds = w.Now + max(w.Rules.World.Heat, def.Second)
	if w.Creature(c.ID) == nil {
		return // deleted
	}
	for _, effect := range slices.Clone(c.Effects()) {
		if (effect.By == rival || effect.By == c.ID) && w.Rules.Effects[effect.ID].Harmful {
			c.RemoveEffect(effect.ID)
		}
	}
	c.SetHealth(min(health, c.Stat(def.Health)))
	if c.Fight.Foe == rival {
		c.Fight, c.Windup = entity.Fight{}, entity.Windup{}
	}
}

// Rivals reports whether a, who may be nil, is fighting a bout with b.
func Rivals(a, b *entity.Creature) bool { return a.InBout() && a.Bout.Rival == b.ID }

// friendly reports whether a, who may be nil, and b are in a bout, or in the truce after it.
func friendly(a, b *entity.Creature) bool { return a != nil && a.Bout.Rival == b.ID && sparring(a) }

// sparring reports whether c is in a bout, or in the truce after one.
func sparring(c *entity.Creature) bool { return c.InBout() || c.Bout.TruceEnds > c.World.Now }

// mayHarmInBout says why a bout keeps by, who may be nil, from harming victim. Pets stay out of it.
func mayHarmInBout(by, victim *entity.Creature) error {
	switch {
	case by == victim, Rivals(by, victim):
		return nil
	case by.InBout():
		return entity.Refusal("You have a match to finish first.")
	case friendly(answerable(by), answerable(victim)):
		return entity.Refusal("Your match is over.")
	default:
		return nil
	}
}

// partOfBout reports whether the damage is a rival's, or the backlash of an attack on one. What a trigger takes is a price, and is real.
func (d *damage) partOfBout() bool {
	return Rivals(d.by, d.to) || d.by == d.to && d.to.InBout() && d.means != byTrigger
}

// takeInBout is wound for such damage, and stops short of the last point. It returns how much was lost.
func (d *damage) takeInBout(points int) (lost int) {
	c, w := d.to, d.to.World
	c.CombatEndsAt, d.by.CombatEndsAt = w.Now+w.Rules.World.Heat, w.Now+w.Rules.World.Heat
	c.HealsAt = w.Now + healingWait(c)
	if points >= c.Health() {
		endBout(c, entity.Beaten)
		return 0
	}
	c.SetHealth(c.Health() - points)
	recordAttack(d.by, c)
	return points
}

// Prowess is the best skill that c has the means to fight with.
func Prowess(c *entity.Creature) int { return int(prowess(c)) }
