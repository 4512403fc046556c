package gmcp

import (
	"strconv"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// skill is an entry of Char.Skills.Groups, where scripts look for a name and a rank in words.
type skill struct {
	Name  string `json:"name"`
	Rank  string `json:"rank"`
	Level int    `json:"level"`
	Group string `json:"group"`

	id def.SkillID
}

// latestSkills is the skills as they were last sent. Only their levels change until the rules do.
type latestSkills struct {
	rules  *def.Rules
	skills []skill
}

func (l *latestSkills) offer(c *entity.Creature) {
	changed := l.rules != c.World.Rules
	if changed {
		l.rules, l.skills = c.World.Rules, shownSkills(c.World.Rules)
	}
	for i := range l.skills {
		s := &l.skills[i]
		if level := int(c.Level(s.id)); level != s.Level {
			s.Level, s.Rank, changed = level, strconv.Itoa(level), true
		}
	}
	if changed {
		post(c, "Char.Skills.Groups", encode(l.skills))
	}
}

func shownSkills(rules *def.Rules) []skill {
	skills := []skill{}
	for _, id := range rules.AllSkills() {
		if name := rules.SkillName(id); name != "" {
			group := strings.TrimSuffix(strings.TrimSuffix(rules.SkillPath(id), name), ".")
			skills = append(skills, skill{Name: name, Rank: "0", Group: group, id: id})
		}
	}
	return skills
}
