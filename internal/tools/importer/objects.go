package importer

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

func (c *converter) convertObjects() {
	c.kinds.items = map[def.ItemID]*def.Item{}
	for _, o := range c.Objects.All {
		a, item := c.home(o.Header), c.item(o)
		c.kinds.items[item.ID] = item
		define(&a.items, item.ID, item).remarks = c.remarksOn(o.Header)
		if o.Kind != diku.Container {
			continue
		}
		own, others := c.items.split(o)
		item.Container = c.container(o, own)
		for _, things := range others {
			variant := &def.Item{ID: c.items.id(o, things), Extends: item.ID, Container: c.container(o, things)}
			c.kinds.items[variant.ID] = variant
			define(&a.items, variant.ID, variant)
		}
		if o.Locked && item.Container.Key == "" {
			c.Report.Note(noKey, o.At, "%s", item.ID)
		}
	}
}

func (c *converter) item(o *diku.Object) *def.Item {
	item := &def.Item{
		ID: c.items.id(o, nil), Number: c.number(o.Header, o.Name), Name: c.Name(o), Keywords: diku.Keywords(o.Keywords + " " + drink(o)),
		Presence: diku.Sentence(o.Presence), Fixed: !o.Wear.Has(diku.Takeable),
	}
	item.Description, item.Text = texts(o)
	c.attach(o.Header, &item.Triggers)
	if o.Timer > 0 && def.Awaits(item.Triggers, def.OnExpire) {
		item.Lasts = match.Hours(o.Timer)
	}
	if o.Timer > 0 && item.Lasts == 0 || o.Kind != diku.Note && diku.OneLine(o.Writing) != "" {
		c.Report.Note(itemTimer, o.At, "%s", item.ID)
	}
	if !item.Fixed && (o.Bank || o.Board) {
		c.Report.Note(diku.Procedure, o.At, "a bank or a board that is carried, %s", item.ID)
	}
	if !item.Fixed {
		item.Weight, item.Value, item.Treasure = match.Weight(o.Pounds), max(1, match.Coin(o.Cost)), c.lying[o]
		item.Traits = c.traits(o)
	}
	c.addUse(o, item)
	return item
}

// drink names what a drink container holds, or is empty.
func drink(o *diku.Object) string {
	if o.Kind != diku.Drink {
		return ""
	}
	return diku.OneLine(o.Liquid)
}

// title is the short description. A bar's wares are all "a bottle", so as Circle's shops do, it adds the drink.
func title(o *diku.Object) string {
	name, liquid := strings.TrimSuffix(diku.OneLine(o.Name), "."), drink(o)
	if liquid == "" || strings.Contains(name, " of ") || strings.Contains(strings.ToLower(name), liquid) {
		return o.Name
	}
	return name + " of " + liquid
}

// texts gives the extra description of the object itself, and the rest as something to read.
func texts(o *diku.Object) (description, text string) {
	var passages []string
	if o.Kind == diku.Note {
		passages = append(passages, diku.Prose(o.Writing))
	}
	names := diku.Keywords(o.Keywords)
	for _, x := range o.Extras {
		if description == "" && slices.ContainsFunc(diku.Keywords(x.Keywords), func(word string) bool { return slices.Contains(names, word) }) {
			description = diku.Prose(x.Text)
		} else {
			passages = append(passages, diku.Prose(x.Text))
		}
	}
	return description, strings.Trim(strings.Join(passages, "\n"), "\n")
}

func weaponSkill(o *diku.Object) def.SkillID {
	switch o.Attack {
	case "sting", "bite", "pierce", "stab", "impale":
		return def.Dagger.ID()
	case "slash", "slice", "whip", "claw", "cleave", "chop":
		return def.Sword.ID()
	default:
		return def.Mace.ID()
	}
}

func (c *converter) traits(o *diku.Object) def.Traits {
	t := def.Traits{Slot: match.Slot(o), Stats: def.Stats{}}
	for _, a := range o.Affects {
		if stat, rate, known := counterpart(a); known && t.Slot != "" {
			t.Stats[stat] += match.Round(rate * float64(a.Amount))
		} else if a.Location != 0 {
			c.Report.Note(itemAffect, o.At, "location %d on %s", a.Location, c.items.id(o, nil))
		}
	}
	switch t.Slot {
	case "":
		return def.Traits{}
	case def.WeaponSlot:
		t.Skill, t.Damage = weaponSkill(o), match.Damage(o.Damage)
		if t.Skill == def.Sword.ID() {
			t.Skill = "" // which means the same
		}
	case def.BeltSlot:
		t.Quickslots = 2
	}
	if o.Kind == diku.Armour && t.Slot == def.ArmourSlot {
		t.Stats[def.Defense.ID()] += 2 * o.Amount
	} else if o.Kind == diku.Armour {
		t.Stats[def.Defense.ID()] += (o.Amount + 1) / 2
	}
	for stat, n := range withoutZeros(t.Stats) {
		t.Stats[stat] = match.Clamp(n, -25, 25)
	}
	if o.Magical {
		t.Rarity = "uncommon"
	}
	return t
}

// counterpart is the stat that an affect changes here, and by how much for each point.
func counterpart(a diku.Affect) (stat def.StatID, rate float64, known bool) {
	switch a.Location {
	case 1: // strength
		return def.Strength.ID(), 3, true
	case 2: // dexterity
		return def.Dexterity.ID(), 3, true
	case 5: // constitution
		return def.Health.ID(), 3, true
	case 12: // mana
		return def.Sap.ID(), 0.5, true
	case 13: // hit points
		return def.Health.ID(), 0.5, true
	case 14: // movement
		return def.MoveSpeed.ID(), 0.25, true
	case 17: // armour class, where less is better
		return def.Defense.ID(), -0.5, true
	case 18: // hitroll
		return def.Accuracy.ID(), 2, true
	case 19: // damroll
		return def.Attack.ID(), 3, true
	case 23: // saving against breath, where less is better
		return def.FireResist.ID(), -3, true
	default:
		return "", 0, false
	}
}

func (c *converter) container(o *diku.Object, contents []*thing) *def.Container {
	box := &def.Container{Capacity: cmp.Or(match.Weight(float64(o.Amount)), 1), Closed: o.Closed, Items: c.itemSpawns(contents)}
	if o.Locked {
		box.Key = c.key(o.Key)
	}
	return box
}
