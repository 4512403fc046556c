package def

import (
	"iter"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
)

// Ability is a class's own move, a spell, or a monster's special attack.
type Ability struct {
	Name     string   `yaml:"name" text:"line" required:"true" doc:"What it is called."`
	Help     string   `yaml:"help" doc:"What it does, for players."`
	Synonyms []string `yaml:"synonyms" text:"words" doc:"Other words that use it."`

	Aim      Aim  `yaml:"aim" default:"foe" doc:"Foe takes direct damage. Room deals area damage to everyone else there, and place to everyone in a room in sight. Front is each foe in front in a melee. Friend is anyone here, by default oneself; self is only oneself."`
	Range    int  `yaml:"range" min:"0" max:"5" doc:"How many rooms it reaches. A strike with a bow reaches as far as the bow."`
	Indirect bool `yaml:"indirect" doc:"It reaches a foe who has taken cover or gone round a corner, within its range."`
	Steered  bool `yaml:"steered" doc:"A direction can be typed after its target. Its actions read that as $way, which is otherwise \"away\"."`

	Sap      int               `yaml:"sap" min:"0" doc:"What it costs."`
	GP       int               `yaml:"gp" min:"0" doc:"What it costs in guild points."`
	Cooldown Ticks             `yaml:"cooldown" default:"15s" doc:"How long before it can be used again."`
	Recovery Ticks             `yaml:"recovery" doc:"How long its user needs after it has gone off. Left out, as long as after a blow."`
	Needs    formula.Condition `yaml:"needs" doc:"What must hold for it to be used. Its user is self, and the player is its target, or else its user too."`
	Unready  string            `yaml:"unready" doc:"What a player is told when needs does not hold."`

	Windup  Ticks `yaml:"windup" doc:"How long ahead it is announced. Give a big attack about 2s."`
	Fragile bool  `yaml:"fragile" doc:"Its windup is foiled if an ability lands on its user, or they are blinded."`
	Times   int   `yaml:"times" min:"0" max:"20" doc:"How many times it goes off, if more than once."`
	Every   Ticks `yaml:"every" doc:"The time between those."`
	Hold    Ticks `yaml:"hold" doc:"For the aim place: it is held for this long, and goes off at each foe who comes in from there, up to times."`
	Rush    bool  `yaml:"rush" doc:"For the aim place: its user backs off, and after the windup runs there in a straight line. It is foiled by a trap, or by being rooted."`
	Pounce  bool  `yaml:"pounce" doc:"For the aim foe: its user must be straight above, drops on them first, and takes a quarter of the fall. Its power can ask self.above."`
	Foil    *Foil `yaml:"foil" doc:"What else foils it, and what comes of that."`

	Answer Answer `yaml:"answer" doc:"What hints, screen readers and GMCP say to do about its windup. It changes no rule. Left out, it follows from the other keys, except for parry and turn."`

	Strike *Stroke   `yaml:"strike" doc:"It is a blow or an arrow, and goes through their steps. The rest happens to those whom that hurts."`
	Damage dice.Dice `yaml:"damage" doc:"Its damage. A player's ability must pass melee.ability first; a monster's never misses."`
	Harm   Harm      `yaml:"harm" doc:"Makes that damage the ground's or a fall's, which no shield stops."`
	Resist StatID    `yaml:"resist" doc:"The stat that lessens that damage, in place of armour: fire_resist."`
	Behind float64   `yaml:"behind" default:"100" min:"0" max:"1000" doc:"The percentage of that damage dealt from behind."`
	Drain  float64   `yaml:"drain" min:"0" max:"1000" doc:"The percentage of the damage that heals its user."`
	Heal   dice.Dice `yaml:"heal" doc:"Health restored to a friend."`
	Effect EffectID  `yaml:"effect" lapses:"true" doc:"An effect put on whoever it is aimed at."`
	Boon   EffectID  `yaml:"boon" lapses:"true" doc:"An effect put on its user."`
	Do     []Action  `yaml:"do" doc:"Actions on each whom it reaches, as the player. Its user is in the NPC's place."`

	Warning text.Template `yaml:"warning" words:"2" doc:"The message at the start of the windup. {1} is its name, and {2} where its place lies: to the north."`
	Message text.Template `yaml:"message" words:"2" doc:"The message when it goes off, with the same words."`
}

// Shoots reports whether the ability is an arrow.
func (a *Ability) Shoots() bool { return a.Strike != nil && a.Strike.With == WithBow }

// Aim is whom an ability is for.
type Aim string

// The aims.
const (
	AtFoe    Aim = "foe"
	AtRoom   Aim = "room"
	AtFriend Aim = "friend"
	AtSelf   Aim = "self"
	AtFront  Aim = "front"
	AtPlace  Aim = "place"
)

// Choices lists the aims.
func (Aim) Choices() []string { return []string{"foe", "room", "friend", "self", "front", "place"} }

// Hostile reports whether using an ability with this aim is an attack.
func (a Aim) Hostile() bool { return a != AtFriend && a != AtSelf }

// Stroke is how an ability's blow or arrow differs from a plain one.
type Stroke struct {
	With  Arm                `yaml:"with" short:"true" required:"true" doc:"Blade is the melee weapon, or none. Bow shoots the kind of arrow last chosen."`
	Edge  float64            `yaml:"edge" min:"-100" max:"100" doc:"What it adds to the chance to hit."`
	Power formula.Expression `yaml:"power" default:"100" min:"0" max:"2000" doc:"The percentage of the damage that it deals. Its user is self, and the player is its target."`
	Sure  bool               `yaml:"sure" doc:"It cannot be parried."`
}

// Arm is what a stroke is made with.
type Arm string

// The arms.
const (
	WithBlade Arm = "blade"
	WithBow   Arm = "bow"
)

// Choices lists the arms.
func (Arm) Choices() []string { return []string{"blade", "bow"} }

// Harm is a kind of damage that a shield does not stop.
type Harm string

// Choices lists the kinds.
func (Harm) Choices() []string { return []string{"terrain", "fall"} }

// Foil is the answer to an ability.
type Foil struct {
	If      formula.Condition `yaml:"if" short:"true" doc:"If this holds of its target as it goes off, it is foiled. Its user is self."`
	Message text.Template     `yaml:"message" words:"1" doc:"The message when it is foiled, in any way."`
	Effect  EffectID          `yaml:"effect" lapses:"true" doc:"An effect then put on its user."`
	Do      []Action          `yaml:"do" doc:"Actions that follow. Its user is in the NPC's place, and the player is whoever foiled it, if they are there."`
}

// Gain is an ability that comes to a class on the way.
type Gain struct {
	Ability AbilityID `yaml:"ability" required:"true" lapses:"true" doc:"Which ability."`
	Level   int       `yaml:"level" required:"true" min:"0" max:"100" doc:"What the best of the character's weapon skills must reach."`
}

// Technique is an ability that is learnt from a teacher, and works while it is readied.
type Technique struct {
	Ability `yaml:",inline"`

	Skills []SkillID `yaml:"skills" required:"true" doc:"It can be learnt when any of these has reached its level. A strike with a blade needs a weapon of one of them."`
	Level  int       `yaml:"level" required:"true" min:"0" max:"100" doc:"The skill that it takes to learn."`
	Grants []Quality `yaml:"grants" doc:"What it makes whoever has it readied. With this, it is not a command."`
}

// Passive reports whether the technique works by itself, with no command.
func (t *Technique) Passive() bool { return len(t.Grants) > 0 }

// Lesson is a technique that an NPC teaches.
type Lesson struct {
	Technique TechniqueID `yaml:"technique" short:"true" required:"true" lapses:"true" doc:"Which technique."`
	Price     int         `yaml:"price" min:"0" max:"1000000000" doc:"What it costs in coin."`
	Trial     QuestID     `yaml:"trial" charter:"reach" doc:"A quest to finish first. Asking to learn starts it."`
	Say       string      `yaml:"say" doc:"What the teacher says in teaching it."`
}

// AllAbilities yields the rules' abilities and then their techniques, each with the word that uses it, in the order of those.
func (r *Rules) AllAbilities() iter.Seq2[string, *Ability] {
	return func(yield func(string, *Ability) bool) {
		for _, id := range lists.SortedKeys(r.Abilities) {
			if !yield(string(id), r.Abilities[id]) {
				return
			}
		}
		for _, id := range lists.SortedKeys(r.Techniques) {
			if !yield(string(id), &r.Techniques[id].Ability) {
				return
			}
		}
	}
}
