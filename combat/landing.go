package combat

import (
	"cmp"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
	"cragwood/skills"
)

// This file is what an ability does when it goes off.

// applyAbility is one going off. Only the first of a run has the message and the boon.
func applyAbility(c *entity.Creature, ability *def.Ability, at Mark, first bool) {
	room := c.Room
	switch ability.Aim {
	case def.AtPlace:
		room = at.Room
	case def.AtFoe, def.AtFriend:
		room = at.Who.Room
	}
	// One who strikes from hiding is behind whoever could not see them.
	victims := victimsOf(c, ability, at, room)
	unseen := lists.Filter(victims, func(victim *entity.Creature) bool { return rooms.Hidden(victim, c) })
	if ability.Aim.Hostile() {
		reveal(c)
	}
	if first {
		abilityScene(c, ability, at, cmp.Or(ability.Message, "{actor} [unleash] {1}!"), func(s *rooms.Scene) { s.Style, s.Silent = text.Magic, !ability.Aim.Hostile() })
	}
	var reached []*entity.Creature
	for _, victim := range victims {
		if c.Room != nil && victim.Room == room && reach(c, ability, victim, slices.Contains(unseen, victim)) {
			reached = append(reached, victim)
		}
	}
	if ability.Boon != "" && first && c.Room != nil {
		Afflict(c, c, ability.Boon)
	}
	if len(ability.Do) > 0 {
		c.World.Raise(entity.Invoked{Owner: ownerOf(c, ability), Actions: ability.Do, By: c, Room: room, On: reached, Way: at.Way})
	}
	if !ability.Aim.Hostile() {
		reached = []*entity.Creature{c.World.Creature(c.Mind.Target)}
	}
	for _, pupil := range reached {
		coach(pupil, c, ability)
	}
}

// ownerOf names an ability's actions, for traces and reports.
func ownerOf(c *entity.Creature, ability *def.Ability) string {
	if c.NPC != nil {
		return string(c.NPC.ID)
	}
	return ability.Name
}

func victimsOf(c *entity.Creature, ability *def.Ability, at Mark, room *entity.Room) []*entity.Creature {
	switch ability.Aim {
	case def.AtRoom, def.AtPlace:
		return lists.Filter(room.Creatures, func(other *entity.Creature) bool { return isEnemy(c, other) && !foils(other, c, ability) })
	case def.AtFront:
		return inFront(c)
	default:
		return []*entity.Creature{at.Who}
	}
}

// isEnemy reports whether an attack of c's that picks no target would take in other. Monsters spare each other, or a boss would clear its own guard.
func isEnemy(c, other *entity.Creature) bool {
	return (c.Player != nil || other.Player != nil) && MayAttack(c, other) == nil && !spares(c, other)
}

// inFront lists the foes in c's melee whom it faces.
func inFront(c *entity.Creature) []*entity.Creature {
	return lists.Filter(c.Room.Creatures, func(other *entity.Creature) bool { return rooms.Faces(c, other) && CanFight(c, other) })
}

// reach applies an ability to one creature, and reports whether it got through.
func reach(c *entity.Creature, ability *def.Ability, victim *entity.Creature, unseen bool) bool {
	if !ability.Aim.Hostile() {
		aid(c, ability, victim)
		return true
	}
	harmless := ability.Strike == nil && ability.Damage.IsZero() && ability.Effect == ""
	if ability.Aim == def.AtPlace && harmless {
		return true // its actions are for the place, and nobody there is attacked
	}
	room := victim.Room
	side, placed := rooms.SideOf(c, victim)
	behind := placed && (unseen || !rooms.InFront(victim, side))
	if placed {
		turnToAttacker(victim, c, side)
	}
	if ability.Strike != nil && !landStroke(c, ability, victim) || ability.Strike == nil && !landAbility(c, ability, victim) {
		return false
	}
	if !ability.Damage.IsZero() && victim.Room == room {
		applyHarm(c, ability, victim, behind)
	}
	if victim.Room == room {
		if ability.Damage.IsZero() {
			recordAttack(c, victim)
		}
		interrupt(victim)
		if ability.Effect != "" {
			Afflict(c, victim, ability.Effect)
		}
	}
	return true
}

func aid(c *entity.Creature, ability *def.Ability, friend *entity.Creature) {
	if !ability.Heal.IsZero() {
		before := friend.Health()
		Heal(friend, c.World.Dice.Roll(ability.Heal))
		creditHealing(c, friend, friend.Health()-before)
	}
	if ability.Effect != "" {
		Afflict(c, friend, ability.Effect)
	}
}

// landStroke makes an ability's blow or looses its arrow, and reports whether that got through.
func landStroke(c *entity.Creature, ability *def.Ability, victim *entity.Creature) bool {
	power := ability.Strike.Power.Value(c.World.Hooks.Facts(victim, entity.Owner{NPC: c})).Int()
	stroke := &special{Stroke: ability.Strike, name: ability.Name, power: float64(max(power, 0))}
	if !ability.Shoots() {
		shielded := victim.Has(def.Shielded)
		drawWeapon(c)
		return strike(c, victim, plainBlow, stroke).landed() && !shielded
	}
	kind := c.Arrow()
	if CanShoot(c, kind) != nil {
		kind = def.NormalArrow
	}
	line, _ := lineTo(c, ability, victim.Room, "") // checkReach has passed it
	ready := c.ReadyAt
	shot := releaseArrow(c, kind, line)
	c.ReadyAt, shot.special = ready, stroke // the ability has its own recovery
	return shot.flyAt(victim)
}

// landAbility reports whether an ability gets past a victim's skill and shield.
func landAbility(by *entity.Creature, ability *def.Ability, victim *entity.Creature) bool {
	rules := by.World.Rules
	victim.Fight.LastAttacker = by.ID
	switch {
	case by.Player != nil && !skills.NewCheck("hit", by.Rule(&rules.Melee.Ability, victim), prowess(by), prowess(victim)).Roll(by, victim):
		rooms.Scene{Actor: by, Target: victim, Text: "{actor's} {1} misses {target}.", Words: []string{ability.Name}}.Play()
	case victim.Has(def.Shielded) && ability.Harm == "":
		deflected(victim, victim, rules.Lines.ShieldStopsAbility)
	default:
		return true
	}
	recordAttack(by, victim)
	return false
}

// applyHarm is the damage of an ability that has landed.
func applyHarm(by *entity.Creature, ability *def.Ability, victim *entity.Creature, behind bool) {
	kind := direct
	if ability.Aim == def.AtRoom || ability.Aim == def.AtPlace {
		kind = area
	}
	d := newDamage(cmp.Or(damageKind(ability.Harm), kind), by, victim, float64(by.World.Dice.Roll(ability.Damage)))
	d.means = byAbility
	if behind && ability.Behind != 100 {
		d.scale("from behind", ability.Behind)
	}
	d.applyAttack()
	if ability.Resist != "" {
		d.applyResistance(ability.Resist)
	} else {
		d.applyArmour()
	}
	scene := areaScene(by, victim, "{target} <reel> from the {1}.", ability.Name)
	if kind == direct {
		d.applyCarapace()
		scene.Actor, scene.Skip = by, nil
	}
	leech(by, d.deal(scene), ability.Drain)
}
