package def

import "strings"

// Stat is a number that describes a body.
type Stat uint8

// The ten stats, then armour's protection from falls, then the two attributes.
const (
	Health Stat = iota
	Sap
	SapRegen
	Attack
	Defense
	MoveSpeed
	AttackSpeed
	Accuracy
	PoisonResist
	FireResist
	Blunt
	Strength
	Dexterity

	// StatCount is a count, to range over.
	StatCount
)

// Stats gives values, or changes, to some stats.
type Stats map[Stat]int

// Choices lists the stats' names in order.
func (Stat) Choices() []string {
	return []string{
		"health", "sap", "sap_regen", "attack", "defense", "move_speed", "attack_speed",
		"accuracy", "poison_resist", "fire_resist", "blunt", "strength", "dexterity",
	}
}

func (s Stat) String() string { return s.Choices()[s] }

// Label is the name as it reads in a sentence.
func (s Stat) Label() string { return strings.ReplaceAll(s.String(), "_", " ") }

// MarshalText writes the name.
func (s Stat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a name, in British spelling too.
func (s *Stat) UnmarshalText(b []byte) (err error) {
	name := strings.Replace(strings.ToLower(string(b)), "defence", "defense", 1)
	*s, err = parseEnum[Stat]("stat", name, s.Choices())
	return err
}
