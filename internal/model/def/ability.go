package def

import (
	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
)

// Ability is a class's own move, a spell, or a monster's special attack.
type Ability struct {
	Name     string        `yaml:"name" text:"line" required:"true" doc:"What it is called."`
	Help     string        `yaml:"help" doc:"What it does, for players."`
	Aim      Aim           `yaml:"aim" default:"foe" doc:"Foe takes direct damage; room deals area damage to everyone else there; friend is anyone here, by default oneself."`
	Sap      int           `yaml:"sap" min:"0" doc:"What it costs."`
	Cooldown Ticks         `yaml:"cooldown" default:"15s" doc:"How long before it can be used again."`
	Windup   Ticks         `yaml:"windup" doc:"How long ahead it is announced. Give a big attack about 2s."`
	Range    int           `yaml:"range" min:"0" max:"5" doc:"How many rooms it reaches."`
	Damage   dice.Dice     `yaml:"damage" doc:"Its damage. A player's ability must pass melee.ability first; a monster's never misses."`
	Resist   StatID        `yaml:"resist" doc:"The stat that lessens that damage, in place of armour: fire_resist."`
	Behind   float64       `yaml:"behind" default:"100" min:"0" max:"1000" doc:"The percentage of that damage dealt from behind."`
	Drain    float64       `yaml:"drain" min:"0" max:"1000" doc:"The percentage of the damage that heals its user."`
	Heal     dice.Dice     `yaml:"heal" doc:"Health restored to a friend."`
	Effect   EffectID      `yaml:"effect" doc:"An effect put on whoever it is aimed at."`
	Boon     EffectID      `yaml:"boon" doc:"An effect put on its user."`
	Do       []Action      `yaml:"do" doc:"Actions on each whom it reaches, as the player. Its user is in the NPC's place."`
	Warning  text.Template `yaml:"warning" doc:"The message at the start of the windup."`
	Message  text.Template `yaml:"message" doc:"The message when it goes off."`
}

// Aim is whom an ability is for.
type Aim string

// The aims.
const (
	AtFoe    Aim = "foe"
	AtRoom   Aim = "room"
	AtFriend Aim = "friend"
)

// Choices lists the aims.
func (Aim) Choices() []string { return []string{"foe", "room", "friend"} }
