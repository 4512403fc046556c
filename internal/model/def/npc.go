package def

import (
	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
)

// NPC is a kind of creature that the game plays.
type NPC struct {
	ID          NPCID         `yaml:"-"`
	Extends     NPCID         `yaml:"extends" doc:"An NPC to copy. Keys given here win."`
	Name        string        `yaml:"name" text:"line" required:"true" doc:"As it reads in a sentence: a grey wolf."`
	Keywords    []string      `yaml:"keywords" text:"words" doc:"Words that pick it out. Left out, they are the words of its name."`
	Epithets    []string      `yaml:"epithets" text:"words" doc:"Words that tell several apart in a fight, in place of the rules' monsters.epithets."`
	Description string        `yaml:"description" values:"true" doc:"What examining it shows."`
	Presence    string        `yaml:"presence" values:"true" doc:"Its line in the room while it is idle."`
	Pronoun     text.Pronoun  `yaml:"pronoun" default:"it" doc:"How messages refer to it."`
	Behaviour   Behaviour     `yaml:"behaviour" default:"defensive" doc:"Passive never attacks or leaves; defensive fights back; aggressive attacks on sight; peaceful cannot be harmed."`
	Asleep      bool          `yaml:"asleep" doc:"It sleeps, and sees nothing, until it is attacked or woken. Left in peace, it drops off again."`
	Pack        bool          `yaml:"pack" doc:"It joins the fights of others of its kind, and flanks."`
	Wander      int           `yaml:"wander" min:"0" max:"20" doc:"How many rooms from home it strolls."`
	Patrol      []RoomID      `yaml:"patrol" charter:"reach" doc:"Rooms that it walks to in turn, pausing at each."`
	FleeAt      int           `yaml:"flee_at" min:"0" max:"100" doc:"The percentage of health at which it runs."`
	Carapace    bool          `yaml:"carapace" doc:"Only piercing arrows harm it, and melee does half."`
	HurtBy      []string      `yaml:"hurt_by" text:"words" doc:"If given, nothing else harms it: the tags of weapons and bows, weapon skills, kinds of arrow, abilities, and hazards (fire, bombs, traps, poison and falls)."`
	PerFoe      float64       `yaml:"per_foe" min:"0" max:"1000" doc:"For a boss: the percentage more damage that it takes to kill, for each player after the first who has hurt it lately."`
	DarkSight   *bool         `yaml:"dark_sight" doc:"It sees in the dark. Left out, it does if it lives in a room that can be dark."`
	Damage      dice.Dice     `yaml:"damage" doc:"Its damage with no weapon in hand."`
	Attacks     []string      `yaml:"attacks" text:"line" doc:"Verbs for its blows: bite, claw."`
	Stats       Stats         `yaml:"stats" min:"-100" max:"1000000" doc:"Stats that differ from the base."`
	Skills      Skills        `yaml:"skills" min:"0" max:"100" doc:"Skills above 0. It climbs only what it has a skill for."`
	Kit         []ItemID      `yaml:"kit" doc:"What it wears and wields. A bow makes it an archer. Kit is not loot."`
	Abilities   []Ability     `yaml:"abilities" doc:"Special attacks, used in a fight whenever they are ready."`
	Techniques  []TechniqueID `yaml:"techniques" lapses:"true" doc:"Techniques that it uses in the same way."`
	Grants      []Quality     `yaml:"grants" doc:"What it always is, such as steady, which no shove moves."`
	Teaches     []Lesson      `yaml:"teaches" charter:"allow" doc:"Techniques that players can learn from it."`
	Coin        dice.Dice     `yaml:"coin" charter:"coin" doc:"Coin shared among its killers."`
	Loot        []Loot        `yaml:"loot" doc:"Items that it may leave."`
	Respawn     Ticks         `yaml:"respawn" default:"2m" doc:"How long after its death the next appears."`
	Limit       int           `yaml:"limit" min:"0" doc:"The most that spawn in the whole world at once; 0 is no limit."`
	Shop        *Shop         `yaml:"shop" doc:"Makes it a shopkeeper, whom nobody can harm."`
	Topics      []Topic       `yaml:"topics" doc:"What it answers to ask and talk."`
	Triggers    []Trigger     `yaml:"triggers" doc:"What it does when something happens to it or near it."`
	Was         []string      `yaml:"was" inherit:"false" text:"words" doc:"The ids that it has had. What was saved under them is now its own, and they still work wherever an id does."`
	Number      *int          `yaml:"number" inherit:"false" min:"0" doc:"The number that it had in the game it came from, which goto, load and find take in place of its id."`

	Extra Extra `yaml:",extra"`
}

// Behaviour is an NPC's temper.
type Behaviour string

// The behaviours.
const (
	Peaceful   Behaviour = "peaceful"
	Passive    Behaviour = "passive"
	Defensive  Behaviour = "defensive"
	Aggressive Behaviour = "aggressive"
)

// Choices lists the behaviours.
func (Behaviour) Choices() []string {
	return []string{"peaceful", "passive", "defensive", "aggressive"}
}

// Loot is one row of a loot table. Each row is drawn by itself.
type Loot struct {
	Item   ItemID  `yaml:"item" short:"true" required:"true" doc:"Which item."`
	Chance float64 `yaml:"chance" default:"100" min:"0" max:"100" doc:"The percent chance that it drops."`
}

// Shop is what a shopkeeper trades.
type Shop struct {
	Sells  []ItemID `yaml:"sells" doc:"Its wares, which never run out."`
	Markup float64  `yaml:"markup" default:"100" min:"1" max:"10000" doc:"Its prices, as a percentage of value."`
	Pays   float64  `yaml:"pays" default:"30" min:"0" max:"10000" doc:"What it pays, as a percentage of value; at 0 it buys nothing."`
}

// What hurt_by can name, besides weapons and arrows.
const (
	HurtByAbilities = "abilities"
	HurtByHazards   = "hazards"
)
