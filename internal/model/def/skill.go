package def

import "strings"

// Skill is a leaf of the skill tree.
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
type Skills map[Skill]int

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
func (s Skill) String() string {
	path := s.Path()
	return path[strings.LastIndexByte(path, '.')+1:]
}

// Choices lists the skills' short names in order.
func (Skill) Choices() []string {
	names := make([]string, SkillCount)
	for s := range SkillCount {
		names[s] = s.String()
	}
	return names
}

// MarshalText writes the full path.
func (s Skill) MarshalText() ([]byte, error) { return []byte(s.Path()), nil }

// UnmarshalText reads any ending of a path: "rock", "climbing.rock".
func (s *Skill) UnmarshalText(b []byte) (err error) {
	name := strings.ToLower(strings.TrimSpace(string(b)))
	for skill := range SkillCount {
		if strings.HasSuffix("."+skill.Path(), "."+name) {
			*s = skill
			return nil
		}
	}
	*s, err = parseEnum[Skill]("skill", name, s.Choices())
	return err
}
