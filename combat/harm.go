// Package combat is every way that creatures hurt each other: blows, arrows,
// abilities, bombs, traps and fire, and the death and loot that follow.
package combat

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

const (
	errNotPvP   = entity.Refusal("Players can only harm each other in a pvp area.")
	errPeaceful = entity.Refusal("That is nobody's enemy. Try talking instead.")
	errOwnPet   = entity.Refusal("That is your own pet.")
	errSelf     = entity.Refusal("You can't attack yourself.")
	errClinging = entity.Refusal("You need your hands for that, and you are clinging on. Climb to some footing first.")
	errTooFar   = entity.Refusal("That is beyond the reach of this area.")
)

func errInHaven(c *entity.Creature) error {
	return entity.Refuse("No harm can be done in %s, or from one.", c.World.Rules.Words.Haven.A())
}

// MayAttack says why by cannot set out to harm victim, if there is a reason.
func MayAttack(by, victim *entity.Creature) error {
	if by == victim {
		return errSelf
	}
	return mayHarmFromHere(by, victim)
}

// mayHarmFromHere is mayHarm for what by does now, which depends on where by stands too.
func mayHarmFromHere(by, victim *entity.Creature) error {
	switch {
	case by.Room.Def.Haven:
		return errInHaven(by)
	case twoPlayers(answerable(by), answerable(victim)) && !by.Room.PvP() && !victim.Room.Def.Haven && !Rivals(by, victim):
		return errNotPvP
	default:
		return mayHarm(by, victim)
	}
}

// mayHarm says why harm that by left behind, such as a fire, a trap or a poison, cannot reach victim. By may be nil, or absent.
func mayHarm(by, victim *entity.Creature) error {
	switch {
	case victim.Room.Def.Haven:
		return errInHaven(victim)
	case victim.NPC != nil && (victim.Is(def.Peaceful) || victim.NPC.Shop != nil):
		return errPeaceful
	case by != nil && by != victim && answerable(by) == answerable(victim):
		return errOwnPet
	case twoPlayers(answerable(by), answerable(victim)) && !victim.Room.PvP() && !Rivals(by, victim):
		return errNotPvP
	case by != nil && !by.Reaches(victim.Room):
		return errTooFar
	default:
		return mayHarmInBout(by, victim)
	}
}

// answerable is c or, for a pet, its master.
func answerable(c *entity.Creature) *entity.Creature {
	if c != nil && c.IsPet() && c.Master() != nil {
		return c.Master()
	}
	return c
}

// twoPlayers reports whether a and b are two different characters.
func twoPlayers(a, b *entity.Creature) bool {
	return a != nil && a != b && a.Player != nil && b.Player != nil
}

// recordAttack records an attempt to harm, whatever came of it.
func recordAttack(by, victim *entity.Creature) {
	w := victim.World
	if by != victim && !Rivals(by, victim) {
		endBout(victim, entity.Interrupted)
	}
	if twoPlayers(by, victim) && !friendly(by, victim) {
		by.HavenBarEndsAt = w.Now + w.Rules.World.Heat
		victim.HavenBarEndsAt = by.HavenBarEndsAt
	}
	victim.Resting = false
	noteAnswer(by, victim)
	w.Raise(entity.Attacked{By: by, Victim: victim})
}

// reveal is what attacking does to the attacker: it ends rest, cover and invisibility.
func reveal(c *entity.Creature) {
	c.Resting, c.CoverEnds = false, 0
	if c.Has(def.Invisible) {
		endEffectsWhere(c, func(e entity.Effect) bool { return c.World.Rules.Effects[e.ID].Makes(def.Invisible) })
	}
}

// CanFight reports whether c can go on attacking foe. The blind keep the foe that they had.
func CanFight(c, foe *entity.Creature) bool {
	if foe == nil || MayAttack(c, foe) != nil {
		return false
	}
	if !c.Has(def.Blind) {
		return rooms.Sees(c, foe) || feels(c, foe)
	}
	_, inLine := rooms.SightOf(c.Room, foe.Room)
	return inLine && !foe.Room.Smoky() && !rooms.Hidden(c, foe) && (foe.Room == c.Room || !foe.InCover())
}

// feels reports whether only the dark hides foe from c, and one of them is fighting the other at arm's length.
func feels(c, foe *entity.Creature) bool {
	_, inMelee := rooms.SideOf(c, foe)
	return inMelee && foe.Room == c.Room && !c.SeesIn(c.Room) && rooms.HasEyes(c) && !rooms.Hidden(c, foe)
}

// ifWitness returns by if it can perceive what happens to victim, and otherwise nil.
func ifWitness(by, victim *entity.Creature) *entity.Creature {
	if by.Connected() && (rooms.Sees(by, victim) || by.Fight.Foe == victim.ID && (by.Has(def.Blind) || by.Room == victim.Room && rooms.Groping(by))) {
		return by
	}
	return nil
}

// attackTime is the recovery after a swing, a shot or a throw.
func attackTime(c *entity.Creature) def.Ticks {
	return max(def.Tick, def.Seconds(c.Rule(&c.World.Rules.Creatures.AttackTime, nil).Eval(c.Statf(def.AttackSpeed))))
}

// Jolt is an attack that does no damage, and shakes a climber as a hit would.
func Jolt(by, victim *entity.Creature) {
	reveal(by)
	recordAttack(by, victim)
	victim.World.Raise(entity.Struck{By: by, Victim: victim})
}
