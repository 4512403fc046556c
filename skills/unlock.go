package skills

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// tellUnlocked tells a pupil of the abilities and techniques that a skill's rise from one level to another has brought in reach.
func tellUnlocked(pupil *entity.Creature, skill def.SkillID, from, to int) {
	if pupil.Player == nil {
		return
	}
	// first reports whether the skill has passed a level that none of the others had reached.
	first := func(level int, among []def.SkillID) bool {
		ahead := func(other def.SkillID) bool { return other != skill && int(pupil.Level(other)) >= level }
		return from < level && level <= to && slices.Contains(among, skill) && !slices.ContainsFunc(among, ahead)
	}
	for _, gain := range pupil.Class().Gains {
		if first(gain.Level, def.WeaponSkills()) {
			pupil.Tell(text.Good.Paint("You have gained a new ability.") + " " + text.Try("help "+string(gain.Ability)))
		}
	}
	all := pupil.World.Rules.Techniques
	for _, id := range lists.SortedKeys(all) {
		if t := all[id]; first(t.Level, t.Skills) {
			pupil.Tell(text.Good.Paint("You could now learn "+t.Name+".") + " " + text.Try("techniques "+string(id)))
		}
	}
}
