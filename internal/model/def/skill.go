package def

import "strings"

// Skill is one of the skills that the engine itself tests. It indexes arrays; a SkillID names any skill.
type Skill uint8

// The skills.
const (
	Sword Skill = iota
	Mace
	Dagger
	Unarmed
	Archery
	Tactics
	Anatomy
	Parrying
	TreeClimbing
	RockClimbing
	RopeClimbing
	Points

	// SkillCount is a count, to range over.
	SkillCount
)

// MaxSkill is mastery.
const MaxSkill = 100

// Skills gives levels to some skills.
type Skills map[SkillID]int

// Path is the skill's full name in the tree.
func (s Skill) Path() string {
	return [...]string{
		"fighting.melee.sword", "fighting.melee.mace", "fighting.melee.dagger",
		"fighting.unarmed", "fighting.archery", "fighting.tactics", "fighting.anatomy", "fighting.parrying",
		"adventuring.movement.climbing.tree", "adventuring.movement.climbing.rock", "adventuring.movement.climbing.rope",
		"adventuring.points",
	}[s]
}

// String is the last word of the path, which is unique.
func (s Skill) String() string { return string(s.ID()) }

// Choices lists the skills' short names in order.
func (Skill) Choices() []string {
	names := make([]string, SkillCount)
	for s := range SkillCount {
		names[s] = s.String()
	}
	return names
}

// ID is the skill's name in files and rows.
func (s Skill) ID() SkillID {
	return [...]SkillID{"sword", "mace", "dagger", "unarmed", "archery", "tactics", "anatomy", "parrying", "tree", "rock", "rope", "points"}[s]
}

// SkillID names a stock skill, or one that the rules add.
type SkillID string

// Stock finds the stock skill of this name. It is a switch because every blow asks.
func (id SkillID) Stock() (_ Skill, ok bool) {
	switch id {
	case "sword":
		return Sword, true
	case "mace":
		return Mace, true
	case "dagger":
		return Dagger, true
	case "unarmed":
		return Unarmed, true
	case "archery":
		return Archery, true
	case "tactics":
		return Tactics, true
	case "anatomy":
		return Anatomy, true
	case "parrying":
		return Parrying, true
	case "tree":
		return TreeClimbing, true
	case "rock":
		return RockClimbing, true
	case "rope":
		return RopeClimbing, true
	case "points":
		return Points, true
	default:
		return 0, false
	}
}

// Choices lists the stock skills, to which the rules can add.
func (SkillID) Choices() []string { return Skill(0).Choices() }

// WeaponSkills lists the stock skills that a blow or an arrow is aimed with.
func WeaponSkills() []SkillID {
	return []SkillID{Sword.ID(), Mace.ID(), Dagger.ID(), Unarmed.ID(), Archery.ID()}
}

// Melee reports whether it is one of the stock skills for a melee weapon, or for none.
func (id SkillID) Melee() bool {
	s, stock := id.Stock()
	return stock && s <= Unarmed
}

// MarshalText writes a stock skill's full path, as rows have always had it.
func (id SkillID) MarshalText() ([]byte, error) {
	if s, ok := id.Stock(); ok {
		return []byte(s.Path()), nil
	}
	return []byte(id), nil
}

// UnmarshalText takes any name, since what is saved outlives the rules that defined it.
func (id *SkillID) UnmarshalText(b []byte) error {
	name := SheetName(string(b))
	for s := range SkillCount {
		if strings.HasSuffix("."+s.Path(), "."+name) {
			name = s.String()
		}
	}
	*id = SkillID(name)
	return nil
}
