package circle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/model/def"
)

// objectKind says what an object's four values mean.
type objectKind int

const (
	light     objectKind = 1
	scroll    objectKind = 2
	wand      objectKind = 3
	staff     objectKind = 4
	weapon    objectKind = 5
	furniture objectKind = 6
	armour    objectKind = 9
	potion    objectKind = 10
	container objectKind = 15
	note      objectKind = 16
	drink     objectKind = 17
	food      objectKind = 19
	coins     objectKind = 20
	pen       objectKind = 21
	boat      objectKind = 22
	fountain  objectKind = 23
)

// Wear flags.
const (
	takeable flags = 1 << 0
	onBody   flags = 1 << 3
	onHead   flags = 1 << 4
	onFeet   flags = 1 << 6
	onHands  flags = 1 << 7
	asCloak  flags = 1 << 10
	onWaist  flags = 1 << 11
	// Finger, neck, legs, arms, shield and wrist.
	onOtherParts flags = 1<<1 | 1<<2 | 1<<5 | 1<<8 | 1<<9 | 1<<12
)

// Extra flags.
const (
	magical flags = 1 << 6
	// Invisible, cursed, and barred to three alignments and four classes.
	unmatchedItemFlags flags = 1<<5 | 1<<7 | 0b111_1111<<9
)

// Container flags.
const (
	lidClosed flags = 1 << 2
	lidLocked flags = 1 << 3
)

func (c *converter) convertObjects() {
	// Containers name their keys and contents, so every id comes first.
	for _, o := range c.objects.all {
		a := c.home(o.header)
		c.items.name(o, a, a.itemIDs, a.itemIDs.id(o.title(), fmt.Sprint("object-", o.vnum)))
	}
	for _, o := range c.objects.all {
		a, item := c.home(o.header), c.item(o)
		define(&a.items, item.ID, o.header, item)
		if o.kind != container {
			continue
		}
		own, others := c.items.split(o)
		item.Container = c.container(o, own)
		for _, things := range others {
			define(&a.items, c.items.id(o, things), o.header, &def.Item{Extends: item.ID, Container: c.container(o, things)})
		}
		if flags(o.values[1]).has(lidLocked) && item.Container.Key == "" {
			c.Report.note(noKey, o.at, "%s", item.ID)
		}
	}
}

func (c *converter) item(o *object) *def.Item {
	item := &def.Item{
		ID:       c.items.id(o, nil),
		Name:     nounPhrase(o.title(), "a thing"),
		Keywords: keywords(o.keywords + " " + o.liquid()),
		Presence: oneLine(o.presence),
		Fixed:    !o.wear.has(takeable),
	}
	item.Description, item.Text = o.texts()
	if !item.Fixed {
		item.Weight, item.Value = scaleWeight(o.pounds), max(1, scaleCoin(o.cost))
		item.Traits, item.Use = c.traits(o), c.use(o)
	}

	switch o.kind {
	case coins:
		item.Value = scaleCoin(o.values[0])
		c.Report.note(money, o.at, "%s", item.ID)
	case light, furniture, pen, boat, fountain:
		c.Report.note(noUse, o.at, "%s", item.ID)
	default:
		if item.Slot == "" && o.wear.has(onOtherParts) {
			c.Report.note(noSlot, o.at, "%s", item.ID)
		}
	}
	if o.flags.has(unmatchedItemFlags) {
		c.Report.note(itemFlags, o.at, "%s", item.ID)
	}
	return item
}

// liquid names what a drink container holds, or is empty.
func (o *object) liquid() string {
	liquids := [...]string{
		"water", "beer", "wine", "ale", "dark ale", "whisky", "lemonade", "firebreather",
		"local speciality", "slime mold juice", "milk", "tea", "coffee", "blood", "salt water", "clear water",
	}
	if kind := o.values[2]; o.kind == drink && o.values[1] != 0 && kind >= 0 && kind < len(liquids) {
		return liquids[kind]
	}
	return ""
}

// title is the short description. A bar's wares are all "a bottle", so as Circle's shops do, it adds the drink.
func (o *object) title() string {
	name, liquid := strings.TrimSuffix(oneLine(o.name), "."), o.liquid()
	if liquid == "" || strings.Contains(name, " of ") || strings.Contains(strings.ToLower(name), liquid) {
		return o.name
	}
	return name + " of " + liquid
}

// texts gives the extra description of the object itself, and the rest as something to read.
func (o *object) texts() (description, text string) {
	var passages []string
	if o.kind == note {
		passages = append(passages, prose(o.action))
	}
	names := keywords(o.keywords)
	for _, x := range o.extras {
		if description == "" && slices.ContainsFunc(keywords(x.keywords), func(word string) bool { return slices.Contains(names, word) }) {
			description = prose(x.text)
		} else {
			passages = append(passages, prose(x.text))
		}
	}
	return description, strings.Trim(strings.Join(passages, "\n"), "\n")
}

func (o *object) slot() def.Slot {
	switch {
	case !o.wear.has(takeable), o.consumable(), o.kind == light, o.kind == container:
		return ""
	case o.kind == weapon:
		return def.WeaponSlot
	case o.wear.has(onBody | asCloak):
		return def.ArmourSlot
	case o.wear.has(onHead):
		return def.HatSlot
	case o.wear.has(onHands):
		return def.GlovesSlot
	case o.wear.has(onFeet):
		return def.BootsSlot
	case o.wear.has(onWaist):
		return def.BeltSlot
	default:
		return ""
	}
}

func (o *object) weaponSkill() def.SkillID {
	switch attackVerb(o.values[3]) {
	case "sting", "bite", "pierce", "stab", "impale":
		return def.Dagger.ID()
	case "slash", "whip", "claw":
		return def.Sword.ID()
	default:
		return def.Mace.ID()
	}
}

func (c *converter) traits(o *object) def.Traits {
	t := def.Traits{Slot: o.slot(), Stats: def.Stats{}}
	switch t.Slot {
	case "":
		return def.Traits{}
	case def.WeaponSlot:
		t.Skill, t.Damage = o.weaponSkill(), scaleDamage(o.values[1], o.values[2])
		if t.Skill == def.Sword.ID() {
			t.Skill = "" // which means the same
		}
	case def.BeltSlot:
		t.Quickslots = 2
	}
	if o.kind == armour {
		t.Stats[def.Defense.ID()] = (o.values[0] + 1) / 2
		if o.wear.has(onBody) {
			t.Stats[def.Defense.ID()] = 2 * o.values[0]
		}
	}
	for _, a := range o.affects {
		if stat, rate, known := a.counterpart(); known {
			t.Stats[stat] += round(rate * float64(a.amount))
		} else if a.location != 0 {
			c.Report.note(itemAffect, o.at, "location %d on %s", a.location, c.items.id(o, nil))
		}
	}
	for stat, n := range withoutZeros(t.Stats) {
		t.Stats[stat] = clamp(n, -25, 25)
	}
	if o.flags.has(magical) {
		t.Rarity = "uncommon"
	}
	return t
}

// counterpart is the stat that an affect changes here, and by how much for each point.
func (a affect) counterpart() (stat def.StatID, rate float64, known bool) {
	switch a.location {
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

func (c *converter) container(o *object, contents []*thing) *def.Container {
	lid := flags(o.values[1])
	box := &def.Container{
		Capacity: cmp.Or(scaleWeight(o.values[0]), 1),
		Closed:   lid.has(lidClosed | lidLocked),
		Items:    c.itemSpawns(contents),
	}
	if lid.has(lidLocked) {
		box.Key = c.key(reference(o.values[2]))
	}
	return box
}
