package def

import (
	"cmp"
	"slices"

	"cragwood/internal/base/text"
)

// Class is what a character starts as.
type Class struct {
	About     string      `yaml:"about" required:"true" doc:"One line for someone choosing."`
	Evade     float64     `yaml:"evade" min:"0" max:"100" doc:"The base of the chance to evade."`
	Strength  int         `yaml:"strength" default:"50" min:"10" max:"100" doc:"Sets what can be carried."`
	Dexterity int         `yaml:"dexterity" default:"50" min:"10" max:"100" doc:"Helps to evade and not to fall."`
	Stats     Stats       `yaml:"stats" min:"-1000" max:"1000000" doc:"What it adds to the base stats."`
	Skills    Skills      `yaml:"skills" min:"0" max:"100" doc:"Starting skills."`
	Kit       []ItemID    `yaml:"kit" doc:"Starting kit, which sells for nothing."`
	Abilities []AbilityID `yaml:"abilities" doc:"Its abilities, its own first."`
	Gains     []Gain      `yaml:"gains" doc:"Abilities that come with skill."`
}

// NormalArrow is the kind that needs no quiver and never runs out.
const NormalArrow ArrowID = "normal"

// Arrow is a kind of arrow.
type Arrow struct {
	About    string   `yaml:"about" doc:"What it does, for players."`
	Effect   EffectID `yaml:"effect" doc:"An effect put on whoever it hits."`
	Ignites  float64  `yaml:"ignites" min:"0" max:"100" doc:"The chance that it sets the ground alight. Above 0, a shot at a direction always does."`
	Heals    float64  `yaml:"heals" min:"0" doc:"The percentage of its damage that heals the shooter."`
	Saps     float64  `yaml:"saps" min:"0" doc:"Makes it take sap in place of health: this percentage of the damage rolled."`
	Keeps    float64  `yaml:"keeps" min:"0" doc:"The percentage of that sap which the shooter gains."`
	Piercing bool     `yaml:"piercing" doc:"It harms through a shield or a carapace."`
	Price    int      `yaml:"price" min:"0" doc:"What shops charge for one."`
}

// Effect is something that lasts for a while. A second dose renews it, and never stacks.
type Effect struct {
	Name     string          `yaml:"name" text:"line" required:"true" doc:"How it is listed: poisoned."`
	State    string          `yaml:"state" text:"line" doc:"What follows 'you are', where the name cannot: fleet of foot."`
	Duration Ticks           `yaml:"duration" required:"true" doc:"How long it lasts."`
	Harmful  bool            `yaml:"harmful" doc:"It counts as harm: a shield stops a new dose, and onlookers can see it."`
	Damage   float64         `yaml:"damage" min:"0" doc:"Damage on each heartbeat."`
	Heal     int             `yaml:"heal" min:"0" doc:"Health restored on each heartbeat."`
	Resist   StatID          `yaml:"resist" doc:"The stat that shrugs it off and lessens its damage."`
	Stats    Stats           `yaml:"stats" doc:"What it adds to stats."`
	Aids     map[Terrain]int `yaml:"aids" doc:"What it adds to climbing tests, by terrain."`
	Grants   []Quality       `yaml:"grants" doc:"What it makes its bearer."`
	Prevents []EffectID      `yaml:"prevents" lapses:"true" doc:"Effects that cannot start while it lasts."`
	Doused   bool            `yaml:"doused" doc:"Water ends it."`
	Still    bool            `yaml:"still" doc:"Leaving the room ends it."`
	Start    text.Template   `yaml:"start" doc:"The message when it starts; the actor is its bearer."`
	End      text.Template   `yaml:"end" doc:"The message when it ends."`
}

// Adjective is the effect as it reads in a sentence, after "you are".
func (e *Effect) Adjective() string { return cmp.Or(e.State, e.Name) }

// Makes reports whether the effect grants a quality.
func (e *Effect) Makes(q Quality) bool { return slices.Contains(e.Grants, q) }

// Quality is a state that the rules treat specially.
type Quality string

// The qualities.
const (
	Blind     Quality = "blind"
	Invisible Quality = "invisible"
	TrueSight Quality = "true-sight"
	DarkSight Quality = "dark-sight"
	Shielded  Quality = "shielded"
	Floating  Quality = "floating"
	Rooted    Quality = "rooted"
	// Backed has no rear, and Steady cannot be pushed or turned.
	Backed Quality = "backed"
	Steady Quality = "steady"

	// These are for climbers.
	RestStance Quality = "rest-stance"
	SureBelay  Quality = "sure-belay"
	OneHanded  Quality = "one-handed"
)

// Choices lists the qualities.
func (Quality) Choices() []string {
	return []string{"blind", "invisible", "true-sight", "dark-sight", "shielded", "floating", "rooted", "backed", "steady", "rest-stance", "sure-belay", "one-handed"}
}

// Social is a gesture.
type Social struct {
	Alone text.Template `yaml:"alone" doc:"The message with no target."`
	At    text.Template `yaml:"at" doc:"The message with a target."`
}
