package match

import (
	"strings"

	"cragwood/internal/base/dice"
	"cragwood/internal/model/def"
)

// Spell is what one does here. Its effects are in the importer's rule file.
type Spell struct {
	Damage, Heal dice.Dice
	Sap          int
	Effect, Cure def.EffectID
	// Hostile spells are aimed at a foe, and Wide ones at all in the room.
	Hostile, Wide bool
	// Recall moves its target to where the world starts.
	Recall bool
}

// FindSpell takes a spell's name in either family.
func FindSpell(name string) (_ Spell, known bool) {
	hurt := func(count, bonus int, effect def.EffectID) Spell {
		return Spell{Damage: dice.Dice{Count: count, Sides: 6, Bonus: bonus}, Effect: effect, Hostile: true}
	}
	heal := func(health int) Spell { return Spell{Heal: dice.Dice{Bonus: health}} }
	afflict := func(effect def.EffectID) Spell { return Spell{Effect: effect, Hostile: true} }
	for _, entry := range []struct {
		names string
		Spell
	}{
		{"magic missile,cause light", hurt(1, 2, "")},
		{"chill touch,energy drain", hurt(1, 3, "weakness")},
		{"burning hands,shocking grasp,cause serious", hurt(2, 3, "")},
		{"lightning bolt,color spray,colour spray,dispel evil,dispel good,cause critical", hurt(3, 4, "")},
		{"call lightning,flamestrike,harm,demonfire,ray of truth", hurt(4, 5, "")},
		{"fireball,acid blast,chain lightning,acid breath,fire breath,frost breath,lightning breath", hurt(5, 5, "")},
		{"earthquake,gas breath", Spell{Damage: dice.Dice{Count: 3, Sides: 6}, Hostile: true, Wide: true}},
		{"poison,plague", afflict("poison")},
		{"blindness,blind", afflict("blindness")},
		{"curse,faerie fire", afflict("curse")},
		{"weaken", afflict("weakness")},
		{"sleep,slow", afflict("drowsiness")},
		{"cure light", heal(15)},
		{"cure serious", heal(25)},
		{"cure critic,cure critical", heal(35)},
		{"heal,mass healing", heal(80)},
		{"refresh", Spell{Sap: 20}},
		{"armor,protection from evil,protection evil,protection good,shield,stone skin", Spell{Effect: "magic-armour"}},
		{"sanctuary", Spell{Effect: "sanctuary"}},
		{"bless,frenzy", Spell{Effect: "blessing"}},
		{"strength,giant strength", Spell{Effect: "giant-strength"}},
		{"haste", Spell{Effect: "haste"}},
		{"detect invisibility,detect invis,detect hidden,sense life", Spell{Effect: "second-sight"}},
		{"infravision,continual light", Spell{Effect: "infravision"}},
		{"invisibility,invis,invisible", Spell{Effect: "magic-veil"}},
		{"fly,waterwalk", Spell{Effect: "flight"}},
		{"cure blind,cure blindness", Spell{Cure: "blindness"}},
		{"remove poison,cure poison,cure disease", Spell{Cure: "poison"}},
		{"remove curse", Spell{Cure: "curse"}},
		{"word of recall", Spell{Recall: true}},
	} {
		if strings.Contains(","+entry.names+",", ","+strings.ToLower(name)+",") {
			return entry.Spell, true
		}
	}
	return Spell{}, false
}

// Actions does the spell to a trigger's player. Start is where a recall leads.
func (s Spell) Actions(start def.RoomID) (actions []def.Action) {
	add := func(applies bool, a def.Action) {
		if applies {
			actions = append(actions, a)
		}
	}
	add(s.Effect != "", def.Action{Effect: s.Effect})
	add(s.Cure != "", def.Action{Cure: s.Cure})
	add(!s.Damage.IsZero(), def.Action{Damage: Expression("roll(%q)", s.Damage)})
	add(!s.Heal.IsZero(), def.Action{Heal: Expression("%d", s.Heal.Bonus)})
	add(s.Sap != 0, def.Action{Sap: Expression("%d", s.Sap)})
	add(s.Recall, def.Action{Move: start})
	return actions
}
