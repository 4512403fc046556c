package circle

import (
	"slices"

	"cragwood/internal/model/def"
)

// poisonSpell is what spoilt food and drink cast.
const poisonSpell = 33

func (o *object) consumable() bool {
	return slices.Contains([]objectKind{scroll, wand, staff, potion, drink, food}, o.kind)
}

// use gives what an object does to its user, and reports what is lost.
func (c *converter) use(o *object) *def.Use {
	use, lost := o.effect()
	for _, number := range lost {
		c.Report.note(spell, o.at, "spell %d on %s", number, c.items.id(o, nil))
	}
	if use != nil && (o.kind == wand || o.kind == staff) && o.values[2] > 1 {
		c.Report.note(charges, o.at, "%s", c.items.id(o, nil))
	}
	return use
}

// isInert reports whether an object is bought only for its magic, and has none here.
func (o *object) isInert() bool {
	use, _ := o.effect()
	return use == nil && o.consumable() && o.kind != drink
}

// effect is what an object does to its user, or nil if it does nothing here, and the spells that have no counterpart.
func (o *object) effect() (use *def.Use, lost []int) {
	use, works := new(def.Use), false
	var spells []int
	switch o.kind {
	case food:
		use.Health.Bonus, works = clamp(5+o.values[0], 5, 30), true
	case drink:
		use.Sap.Bonus, works = clamp(5+o.values[1], 5, 25), o.values[1] != 0
	case potion, scroll:
		spells = o.values[1:]
	case wand, staff:
		spells = o.values[3:]
	}
	if works && o.values[3] != 0 {
		spells = []int{poisonSpell}
	}

	for _, number := range spells {
		// Aimed at a foe, a curse would be a weapon. Here it could only fall on its user.
		if cast(use, number, o.kind != scroll && o.kind != wand && o.kind != staff) {
			works = true
		} else if number > 0 {
			lost = append(lost, number)
		}
	}
	if !works {
		return nil, lost
	}
	return use, lost
}

// cast adds a spell's nearest counterpart among the stock effects, if it has one.
func cast(use *def.Use, number int, swallowed bool) (known bool) {
	add := func(list *[]def.EffectID, effect def.EffectID) {
		if !slices.Contains(*list, effect) {
			*list = append(*list, effect)
		}
	}
	switch number {
	case 1, 34, 47: // armor, protection from evil, group armor
		add(&use.Effects, "defense-boost")
	case 36: // sanctuary
		add(&use.Effects, "bulwark")
	case 3: // bless
		add(&use.Effects, "accuracy-boost")
	case 39: // strength
		add(&use.Effects, "attack-boost")
	case 19, 44, 50: // detect invisibility, sense life, infravision
		add(&use.Effects, "sight")
	case 29: // invisibility
		add(&use.Effects, "invisibility")
	case 53: // fly
		add(&use.Effects, "float")
	case 14: // cure blind
		add(&use.Cures, "blindness")
	case 43: // remove poison
		add(&use.Cures, "poison")
	case 16: // cure light
		use.Health.Bonus += 15
	case 15: // cure critic
		use.Health.Bonus += 35
	case 28, 48: // heal, group heal
		use.Health.Bonus += 80
	case 4, poisonSpell: // blindness, poison
		if swallowed {
			add(&use.Effects, map[int]def.EffectID{4: "blindness", poisonSpell: "poison"}[number])
		}
		return swallowed
	default:
		return false
	}
	return true
}
