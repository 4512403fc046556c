package tactics

import (
	"fmt"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// ShieldWindups raises the shield a second before an announced attack lands.
func ShieldWindups(me, foe *entity.Creature) (string, bool) {
	due := foe.Windup.At - me.World.Now
	return "shield", due > 0 && due <= def.Second && canShield(me)
}

// ShieldSwings raises the shield just before each blow or arrow, with whatever sap there is.
func ShieldSwings(me, foe *entity.Creature) (string, bool) {
	const lead = 3 * def.Tick
	attacking := foe.Fight.Foe == me.ID && (foe.Fight.Stance == entity.Swinging || foe.Fight.Stance == entity.Shooting)
	return "shield", attacking && foe.ReadyAt <= me.World.Now+lead && me.Sap() >= me.World.Rules.Shield.Sap+reserve(foe) && !chantsSoon(foe, 10*def.Second) && canShield(me)
}

func canShield(me *entity.Creature) bool {
	rules := me.World.Rules
	return me.Sap() >= rules.Shield.Sap && me.ShieldAt <= me.World.Now && !rules.Off("shield")
}

// reserve is the sap to keep for a shield, against a monster that announces attacks and can pay for them.
func reserve(foe *entity.Creature) int {
	if foe.NPC != nil && slices.ContainsFunc(foe.NPC.Abilities, func(a def.Ability) bool { return a.AnsweredBy() == def.ByShield && a.Sap <= foe.Sap() }) {
		return foe.World.Rules.Shield.Sap
	}
	return 0
}

// Ability uses the class's own ability whenever it can be paid for, and would not be wasted, or soon be missed.
func Ability(me, foe *entity.Creature) (string, bool) {
	if known := me.Class().Abilities; len(known) > 0 && chantsSoon(foe, me.World.Rules.Abilities[known[0]].Cooldown) {
		return "", false
	}
	return cast(me, foe, reserve(foe))
}

// Spam is Ability with no thought for what is coming, but for a shield.
func Spam(me, foe *entity.Creature) (string, bool) { return cast(me, foe, reserve(foe)) }

// interrupt is Ability, now, with whatever sap there is.
func interrupt(me, foe *entity.Creature) (string, bool) { return cast(me, foe, 0) }

// cast uses the class's own ability, if that leaves some sap.
func cast(me, foe *entity.Creature, keep int) (string, bool) {
	if !Due(me) {
		return "", false
	}
	w, known := me.World, me.Class().Abilities
	if len(known) == 0 {
		return "", false
	}
	id, ability := string(known[0]), w.Rules.Abilities[known[0]]
	if me.Sap() < ability.Sap+keep || me.Cooldowns[ability.Name] > w.Now+1 || me.Stat(def.Health)-me.Health() < ability.Heal.Min() || w.Rules.Off(id) {
		return "", false
	}
	if ability.Aim != def.AtFoe {
		return "cast " + id, foe.Room == me.Room
	}
	if line, seen := rooms.SightOf(me.Room, foe.Room); !seen || line.Distance > ability.Range || me.Room.Def.Cling || foe.Has(def.Shielded) {
		return "", false
	}
	return act(me, "cast "+id, foe)
}

// Heal uses a consumable that restores health, once two thirds of it are gone.
func Heal(me, _ *entity.Creature) (string, bool) {
	if 3*me.Health() > me.Stat(def.Health) {
		return "", false
	}
	for _, it := range me.Pack {
		if it.Def.Use != nil && !it.Def.Use.Health.IsZero() {
			return fmt.Sprint("use #", it.Serial), true
		}
	}
	return "", false
}
