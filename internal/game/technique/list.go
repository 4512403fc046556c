package technique

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// offer is a lesson, and who gives it.
type offer struct {
	def.Lesson
	teacher *def.NPC
}

// offers finds a teacher for each technique that has one whom c could visit.
func offers(c *entity.Creature) map[def.TechniqueID]offer {
	found := map[def.TechniqueID]offer{}
	for id, npc := range c.World.Defs.NPCs {
		for _, lesson := range npc.Teaches {
			if other, taken := found[lesson.Technique]; (!taken || id < other.teacher.ID) && homeOf(c, npc) != nil {
				found[lesson.Technique] = offer{lesson, npc}
			}
		}
	}
	return found
}

// homeOf is the first room of its own area in which an NPC lives, if that is open to c. It is otherwise nil.
func homeOf(c *entity.Creature, npc *def.NPC) *entity.Room {
	id, _ := def.Split(npc.ID)
	for _, d := range c.World.Defs.Areas[id].Rooms {
		if room := c.World.Room(d.ID); slices.ContainsFunc(d.NPCs, func(s def.NPCSpawn) bool { return s.NPC == npc.ID }) && !c.ShutOutOf(room) {
			return room
		}
	}
	return nil
}

func (o offer) describe(c *entity.Creature) string {
	home := homeOf(c, o.teacher)
	terms := c.World.Rules.Currency.Sum(o.Price)
	if Untried(c, o.Lesson) {
		terms += " and a trial"
	}
	return fmt.Sprintf("%s (%s, %s), for %s", o.teacher.Name, home.Def.Name, home.Def.Area.Name, terms)
}

// inOrder lists the rules' techniques by the skill that they take.
func inOrder(rules *def.Rules) []def.TechniqueID {
	ids := lists.SortedKeys(rules.Techniques)
	slices.SortStableFunc(ids, func(a, b def.TechniqueID) int {
		return cmp.Compare(rules.Techniques[a].Level, rules.Techniques[b].Level)
	})
	return ids
}

// List is what c has learnt, what it can learn now, and the next for each skill. With all, it is every one that is taught.
func List(c *entity.Creature, all bool) string {
	rules, taught := c.World.Rules, offers(c)
	var aside, now, later []string
	named := map[def.SkillID]bool{}
	for _, id := range inOrder(rules) {
		t, word := rules.Techniques[id], text.Command.Paint(string(id))
		switch o, isTaught := taught[id]; {
		case slices.Contains(Readied(c), id), !isTaught && !Knows(c, id):
		case Knows(c, id):
			aside = append(aside, word)
		case Skilled(c, t):
			now = append(now, fmt.Sprintf("  %s, from %s.", word, o.describe(c)))
		case all || slices.ContainsFunc(t.Skills, func(skill def.SkillID) bool { return !named[skill] }):
			later = append(later, fmt.Sprintf("  %s, at %d in %s, from %s.", word, t.Level, Skills(rules, t), o.describe(c)))
			for _, skill := range t.Skills {
				named[skill] = true
			}
		}
	}
	readied := lists.Map(lists.Strings(Readied(c)), text.Command.Paint)
	if len(readied)+len(aside)+len(now)+len(later) == 0 {
		return "Nobody teaches techniques here."
	}
	lines := []string{fmt.Sprintf("Readied, %d of %d: %s.", len(readied), rules.World.Readied, cmp.Or(text.List(readied, "and"), "none"))}
	if aside != nil {
		lines = append(lines, "Set aside: "+text.List(aside, "and")+".")
	}
	if now != nil {
		lines = append(append(lines, "You can learn:"), now...)
	}
	if later != nil {
		lines = append(append(lines, "To come:"), later...)
	}
	return strings.Join(lines, "\n")
}

// Account is one technique: what it does, and how c stands with it.
func Account(c *entity.Creature, id def.TechniqueID, help string) string {
	t := c.World.Rules.Techniques[id]
	standing := "Nobody is known to teach it."
	switch o, isTaught := offers(c)[id]; {
	case slices.Contains(Readied(c), id):
		standing = "You have it readied."
	case Knows(c, id):
		standing = "You have learnt it. " + text.Try("ready "+string(id))
	case isTaught:
		standing = fmt.Sprintf("It takes %d in %s. Its teacher is %s.", t.Level, Skills(c.World.Rules, t), o.describe(c))
	}
	return text.Capitalise(t.Name) + ": " + text.Backticks(help) + "\n" + standing
}

// Syllabus is what a teacher has for c.
func Syllabus(c, teacher *entity.Creature) string {
	rules := c.World.Rules
	lines := []string{text.Capitalise(teacher.The()) + " teaches:"}
	for _, lesson := range Lessons(teacher) {
		t := rules.Techniques[lesson.Technique]
		terms := fmt.Sprintf("%d in %s, and %s", t.Level, Skills(rules, t), rules.Currency.Sum(lesson.Price))
		if Knows(c, lesson.Technique) {
			terms = "you know it"
		}
		lines = append(lines, fmt.Sprintf("  %s: %s.", text.Command.Paint(string(lesson.Technique)), terms))
	}
	return strings.Join(lines, "\n")
}

// Lessons lists what a creature teaches, without any technique that the rules lack.
func Lessons(teacher *entity.Creature) []def.Lesson {
	if teacher.NPC == nil {
		return nil
	}
	return lists.Filter(teacher.NPC.Teaches, func(l def.Lesson) bool { return teacher.World.Rules.Techniques[l.Technique] != nil })
}
