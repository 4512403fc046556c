package combat

import (
	"slices"

	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// means is what damage is done with, for an NPC that only some things hurt.
type means uint8

const (
	byHazard means = iota
	byWeapon
	byAbility
	byTrigger // which hurts anything
)

// harmless reports whether the victim is proof against what the damage is done with.
func (d *damage) harmless() bool {
	if d.to.NPC == nil || len(d.to.NPC.HurtBy) == 0 {
		return false
	}
	var is []string
	switch d.means {
	case byTrigger:
		return false
	case byHazard:
		is = []string{def.HurtByHazards}
	case byAbility:
		is = []string{def.HurtByAbilities}
	default:
		is = []string{string(weaponSkill(d.by)), string(d.arrow)}
		if weapon := d.by.InHand(); weapon != nil {
			is = append(is, weapon.Def.Tags...)
		}
	}
	return !slices.ContainsFunc(is, func(word string) bool { return slices.Contains(d.to.NPC.HurtBy, word) })
}

// shrugOff is deal for damage that is harmless.
func (d *damage) shrugOff() {
	if d.kind != overTime {
		rooms.Scene{Actor: d.to, Text: "{actor} [are] struck, and [take] no harm from it.", Noise: rooms.NoConsequence}.Play()
		if d.by.Connected() && d.by.Room != d.to.Room {
			d.by.Tell("It does no harm.")
		}
	}
	recordAttack(d.by, d.to)
}
