package dg

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/match"
)

func (r *run) cast(line string) {
	parts := strings.Split(line, "'")
	if len(parts) < 2 {
		return
	}
	name, target := strings.ToLower(r.constant(parts[1], "a spell")), strings.TrimSpace(strings.Join(parts[2:], ""))
	spell, known := match.FindSpell(name)
	if !known {
		r.fail("the spell %q has no counterpart", name)
		return
	}
	line = "{actor} [are] touched by a spell of " + name + "."
	if r.owner.Mob != nil {
		line = "{target} <cast> " + name + " on {actor}."
	}
	if who, _ := r.single(target); who.kind == owner {
		line = "{target} <cast> " + name + "."
	}
	actions := spell.Actions(r.names.Start())
	// An effect announces itself, and scripts use it for a bite or a draught as often as for a spell.
	if spell.Effect == "" || !spell.Damage.IsZero() {
		actions = slices.Insert(actions, 0, def.Action{Echo: text.Template(line)})
	}
	target, _ = cutWord(target)
	switch {
	case spell.Wide:
		r.emit(def.Action{For: &def.Crowd{Who: def.ForPlayers}, Do: actions})
	case target != "":
		r.emit(r.onNamed(target, actions)...)
	}
	r.moved = r.moved || spell.Recall
}

// affect takes the affects that a spell also brings. Each lasts as long as that spell does here.
func (r *run) affect(line string) {
	whom, rest := cutWord(line)
	property, rest := cutWord(r.constant(rest, "an affect"))
	value, _ := cutWord(rest)
	name := map[string]string{"blind": "blindness", "poison": "poison", "curse": "curse", "sanct": "sanctuary", "invis": "invisibility", "infra": "infravision", "fly": "fly", "sleep": "sleep"}[property]
	spell, known := match.FindSpell(name)
	switch {
	case !known:
		r.fail("the affect %q has no counterpart", property)
	case value == "off":
		r.emit(r.onNamed(whom, []def.Action{{Cure: spell.Effect}})...)
	default:
		r.emit(r.onNamed(whom, []def.Action{{Effect: spell.Effect}})...)
	}
}
