package tactics

import (
	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Shoot uses one kind of arrow for as long as there are any. One that does no harm is shot only while it helps.
func Shoot(kind def.ArrowID) Move {
	return func(me, foe *entity.Creature) (string, bool) {
		arrow := me.World.Rules.Arrows[kind]
		if arrow == nil || arrow.Saps > 0 && !helps(arrow, me, foe) || !canShoot(me, kind, foe) {
			return "", false
		}
		if me.Arrow() != kind {
			return act(me, "shoot "+string(kind), foe)
		}
		return keepUp(me, entity.Shooting, "shoot "+string(kind), foe)
	}
}

// Sting uses one kind of arrow only while it would do something that a normal one does not.
func Sting(kind def.ArrowID) Move {
	shoot := Shoot(kind)
	return func(me, foe *entity.Creature) (string, bool) {
		if arrow := me.World.Rules.Arrows[kind]; arrow == nil || !helps(arrow, me, foe) {
			return "", false
		}
		return shoot(me, foe)
	}
}

// ShootFromAfar uses normal arrows until the foe is within reach.
func ShootFromAfar(me, foe *entity.Creature) (string, bool) {
	if foe.Room == me.Room {
		return "", false
	}
	return Shoot(def.NormalArrow)(me, foe)
}

func canShoot(me *entity.Creature, kind def.ArrowID, foe *entity.Creature) bool {
	if kind != def.NormalArrow && (me.Quiver(kind) == nil || me.Quiver(kind).Arrows() == 0) {
		return false // CanShoot would say so too, but words its refusal
	}
	if me.Wearing(def.BowSlot) == nil || combat.CanShoot(me, kind) != nil {
		return false
	}
	_, err := combat.Aim(me, foe.Room)
	return err == nil
}

func helps(arrow *def.Arrow, me, foe *entity.Creature) bool {
	switch {
	case arrow.Piercing:
		return foe.Has(def.Shielded) || foe.HasCarapace()
	case foe.Has(def.Shielded) || foe.HasCarapace():
		return false
	case arrow.Saps > 0:
		return worthSapping(me, foe)
	case arrow.Heals > 0:
		return me.Health() < me.Stat(def.Health)
	case arrow.Effect != "":
		const immune = 75
		resist := me.World.Rules.Effects[arrow.Effect].Resist
		return !foe.Under(arrow.Effect) && (resist == "" || foe.StatOf(resist) < immune)
	default:
		return false
	}
}

// worthSapping reports whether the foe has sap that it means to use, or that me is short of.
func worthSapping(me, foe *entity.Creature) bool {
	for _, ability := range foe.Moves() {
		if ability.Sap > 0 && foe.Sap() >= ability.Sap {
			return true
		}
	}
	shield := me.World.Rules.Shield.Sap
	return me.Sap() < shield && foe.Sap() >= 2*shield
}
