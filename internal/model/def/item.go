package def

import (
	"cmp"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
)

// Item is a kind of thing.
type Item struct {
	ID          ItemID   `yaml:"-"`
	Extends     ItemID   `yaml:"extends" doc:"An item to copy. Keys given here win."`
	Name        string   `yaml:"name" text:"line" required:"true" doc:"As it reads in a sentence: a yew bow."`
	Keywords    []string `yaml:"keywords" text:"words" doc:"Words that pick it out. Left out, they are the words of its name."`
	Description string   `yaml:"description" values:"true" doc:"What examining it shows."`
	Presence    string   `yaml:"presence" values:"true" doc:"Its line in the room until somebody takes it."`
	Text        string   `yaml:"text" values:"true" doc:"What reading it shows."`
	Weight      float64  `yaml:"weight" min:"0" max:"100000" doc:"In kg."`
	Value       int      `yaml:"value" min:"0" max:"1000000000" charter:"coin" doc:"In coin. Shops price by it."`
	Fixed       bool     `yaml:"fixed" doc:"It cannot be picked up."`
	Tags        []string `yaml:"tags" text:"words" doc:"What a weapon or a bow is, for an NPC's hurt_by: silver, blessed."`
	Treasure    bool     `yaml:"treasure" doc:"It can be sold even when it was found lying in a room or a chest. Otherwise only loot and purchases can."`
	Lasts       Ticks    `yaml:"lasts" doc:"How long after it is made, or first picked up, its triggers on expire run. With none, it crumbles."`
	Light       bool     `yaml:"light" doc:"It lights a dark room while it is carried or lies there, but not from inside a container."`
	Burns       Ticks    `yaml:"burns" min:"10" doc:"How long a light can shine. Only time in dark rooms counts. Then its triggers on expire run; with none, it is gone."`
	Quest       bool     `yaml:"quest" doc:"It takes no quickslot, can be put on anywhere, and no shop buys it. As loot, there is one for each who earns the kill."`

	Traits `yaml:",inline"`

	Bonus     map[StatID]dice.Dice `yaml:"bonus" doc:"Dice rolled once, when a piece is minted, and added to its stats."`
	Use       *Use                 `yaml:"use" doc:"Makes it a consumable that acts on its user."`
	Bomb      *Bomb                `yaml:"bomb" doc:"Makes it a consumable that is thrown."`
	Trap      *Trap                `yaml:"trap" doc:"Makes it a consumable that is set on the ground."`
	Anchor    Anchor               `yaml:"anchor" doc:"Makes it a rope or a piton, to be fixed to a climb."`
	Container *Container           `yaml:"container" doc:"Makes it hold other items."`
	Triggers  []Trigger            `yaml:"triggers" doc:"What it does when it is used, or when something happens near it."`
	Was       []string             `yaml:"was" inherit:"false" text:"words" doc:"The ids that it has had. What was saved under them is now its own, and they still work wherever an id does."`
	Number    *int                 `yaml:"number" inherit:"false" min:"0" doc:"The number that it had in the game it came from, which goto, load and find take in place of its id."`

	Extra Extra `yaml:",extra"`
}

// Traits are a piece of equipment's effects. Each piece keeps the traits that
// it was minted with, whatever later becomes of its definition.
type Traits struct {
	Slot       Slot            `yaml:"slot" json:"slot,omitempty" doc:"Where it is worn. Feet and hands are for climbing aids, which go over boots and gloves."`
	Rarity     Rarity          `yaml:"rarity" json:"rarity,omitempty" default:"common" doc:"How rare a piece is."`
	Stats      Stats           `yaml:"stats" json:"stats,omitempty" min:"-1000" max:"1000000" doc:"What it adds while worn. A weapon or bow adds attack, attack_speed and accuracy only while in hand."`
	Skill      SkillID         `yaml:"skill" json:"skill,omitempty" doc:"A melee weapon's skill, which is sword if left out. A bow can name an added skill to use in place of archery."`
	Damage     dice.Dice       `yaml:"damage" json:"damage,omitzero" charter:"damage" doc:"A weapon's or bow's damage."`
	Imbue      ArrowID         `yaml:"imbue" json:"imbue,omitempty" doc:"A bow's normal arrows act as this kind."`
	Arrows     ArrowID         `yaml:"arrows" json:"arrows,omitempty" doc:"The kind of arrow that a quiver holds."`
	Capacity   int             `yaml:"capacity" json:"capacity,omitempty" min:"0" max:"1000" charter:"arrows" doc:"How many arrows a quiver holds."`
	Quivers    int             `yaml:"quivers" json:"quivers,omitempty" min:"0" max:"10" charter:"slots" doc:"How many quivers a quiver belt takes."`
	Quickslots int             `yaml:"quickslots" json:"quickslots,omitempty" min:"0" max:"10" charter:"slots" doc:"How many consumables a belt takes."`
	Aids       map[Terrain]int `yaml:"aids" json:"aids,omitempty" min:"-1000" max:"1000" charter:"aids" doc:"What it adds to climbing tests while worn, by terrain."`
}

// WeaponSkill is the skill that a weapon or a bow is used with.
func (t *Traits) WeaponSkill() SkillID {
	if t.Slot != BowSlot {
		return cmp.Or(t.Skill, "sword")
	}
	if _, stock := t.Skill.Stock(); stock || t.Skill == "" {
		return "archery"
	}
	return t.Skill
}

// Use is what a consumable does to its user.
type Use struct {
	Health      dice.Dice     `yaml:"health" charter:"heal" doc:"Health restored."`
	Sap         dice.Dice     `yaml:"sap" charter:"heal" doc:"Sap restored."`
	Cures       []EffectID    `yaml:"cures" doc:"Effects that it ends."`
	Effects     []EffectID    `yaml:"effects" charter:"effects" doc:"Effects that it starts."`
	NoQuickslot bool          `yaml:"no_quickslot" doc:"It is carried in the pack, as chalk is."`
	Message     text.Template `yaml:"message" doc:"The message when it is used."`
	Do          []Action      `yaml:"do" doc:"Actions on its user."`
}

// Bomb is what a thrown consumable does where it lands.
type Bomb struct {
	Damage  dice.Dice `yaml:"damage" charter:"blast" doc:"Area damage: all of it in the room, part of it one exit away."`
	Ignites float64   `yaml:"ignites" min:"0" max:"100" doc:"The percent chance that it sets the ground alight."`
	Smoke   Ticks     `yaml:"smoke" charter:"smoke" doc:"How long it fills the room with smoke."`
	Effect  EffectID  `yaml:"effect" doc:"An effect put on everyone in the room."`
	Do      []Action  `yaml:"do" doc:"Actions in the room where it lands, on each whom it can harm there."`
}

// Trap is what a set consumable does to whoever steps in it.
type Trap struct {
	Damage dice.Dice `yaml:"damage" charter:"blast" doc:"Terrain damage."`
	Effect EffectID  `yaml:"effect" doc:"An effect put on its victim."`
	Do     []Action  `yaml:"do" doc:"Actions on its victim."`
}

// Container describes a bag or a chest.
type Container struct {
	Capacity float64     `yaml:"capacity" short:"true" default:"10" min:"0" doc:"How many kg it holds."`
	Closed   bool        `yaml:"closed" doc:"It has a lid, and starts closed."`
	Key      ItemID      `yaml:"key" doc:"The item that locks and unlocks it. With a key it starts locked."`
	Items    []ItemSpawn `yaml:"items" doc:"What it holds when it spawns. A fixed container is restocked."`
}

// Consumable reports whether the item sits in a quickslot.
func (i *Item) Consumable() bool {
	return !i.Quest && (i.Bomb != nil || i.Trap != nil || i.Use != nil && !i.Use.NoQuickslot)
}

// Slot is a place on the body.
type Slot string

// The slots.
const (
	WeaponSlot     Slot = "weapon"
	BowSlot        Slot = "bow"
	HatSlot        Slot = "hat"
	ArmourSlot     Slot = "armour"
	GlovesSlot     Slot = "gloves"
	BootsSlot      Slot = "boots"
	BeltSlot       Slot = "belt"
	QuiverBeltSlot Slot = "quiver-belt"
	QuiverSlot     Slot = "quiver"
	HandsSlot      Slot = "hands"
	FeetSlot       Slot = "feet"
)

// Choices lists the stock slots, to which the rules can add.
func (Slot) Choices() []string {
	return []string{"weapon", "bow", "hat", "armour", "gloves", "boots", "belt", "quiver-belt", "quiver", "hands", "feet"}
}

// Rarity is how hard a piece is to come by.
type Rarity string

// Choices lists the rarities, commonest first.
func (Rarity) Choices() []string { return []string{"common", "uncommon", "rare", "epic", "legendary"} }

// Anchor is a climbing aid that is fixed in place.
type Anchor string

// The anchors.
const (
	RopeAnchor  Anchor = "rope"
	PitonAnchor Anchor = "piton"
)

// Choices lists the anchors.
func (Anchor) Choices() []string { return []string{"rope", "piton"} }
