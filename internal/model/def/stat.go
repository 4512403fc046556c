package def

// Stat is one of the numbers of a body that the engine itself uses. It indexes arrays; a StatID names any stat.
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
type Stats map[StatID]int

// Choices lists the stats' names in order.
func (Stat) Choices() []string {
	return []string{
		"health", "sap", "sap_regen", "attack", "defense", "move_speed", "attack_speed",
		"accuracy", "poison_resist", "fire_resist", "blunt", "strength", "dexterity",
	}
}

func (s Stat) String() string { return s.Choices()[s] }

// ID is the stat's name in files and rows.
func (s Stat) ID() StatID { return StatID(s.String()) }

// StatID names a stock stat, or one that the rules add.
type StatID string

// Stock finds the stock stat of this name. It is a switch because every change of equipment or effects asks.
func (id StatID) Stock() (_ Stat, ok bool) {
	switch id {
	case "health":
		return Health, true
	case "sap":
		return Sap, true
	case "sap_regen":
		return SapRegen, true
	case "attack":
		return Attack, true
	case "defense":
		return Defense, true
	case "move_speed":
		return MoveSpeed, true
	case "attack_speed":
		return AttackSpeed, true
	case "accuracy":
		return Accuracy, true
	case "poison_resist":
		return PoisonResist, true
	case "fire_resist":
		return FireResist, true
	case "blunt":
		return Blunt, true
	case "strength":
		return Strength, true
	case "dexterity":
		return Dexterity, true
	default:
		return 0, false
	}
}

// Choices lists the stock stats, to which the rules can add.
func (StatID) Choices() []string { return Stat(0).Choices() }

// UnmarshalText takes any name, since what is saved outlives the rules that defined it. Defense can be spelt the British way.
func (id *StatID) UnmarshalText(b []byte) error {
	if *id = StatID(SheetName(string(b))); *id == "defence" {
		*id = Defense.ID()
	}
	return nil
}
