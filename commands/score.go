package commands

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func scoreVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "score",
		Synonyms: []string{"stats", "hp", "gold", "worth"},
		Syntax:   []string{"score"},
		Help:     "Show your ${words.health}, ${words.sap}, ${words.guild_points} (${words.gp}), ${currency} and stats.",
		Run:      func(c *interp.Call) error { c.Me.Tell(scoreSheet(c)); return nil },
	}, {
		Name:     "skills",
		Synonyms: []string{"practice", "practise", "train"},
		Syntax:   []string{"skills", "skills <name>"},
		Help:     "Show your skills, and how far each has come toward its next point. They run from 0 to 100 and grow by use, failures included, fastest when a check could have gone either way. A passive target teaches only up to ${creatures.passive_cap}.",
		Run:      runSkills,
	}, {
		Name:     "effects",
		Synonyms: []string{"affects"},
		Syntax:   []string{"effects"},
		Help:     "List what is on you, and for how much longer.",
		Run:      runEffects,
	}}
}

func scoreSheet(c *interp.Call) string {
	me, stat, words := c.Me, c.Me.Stat, &c.World.Rules.Words
	purse := fmt.Sprintf("%s\n%s %d/%d, %s %d/%d, %s %d/%d\n%s %d, banked %d",
		heading(c, me, text.Heading), words.Health.Title(), me.Health(), stat(def.Health), words.Sap.Title(), me.Sap(), stat(def.Sap), words.GP.Title(), me.GP(), me.MaxGP(),
		text.Capitalise(c.World.Rules.Currency.String()), me.Player.Coin(), me.Player.Bank())
	return text.JoinLines(purse, answerLine(me),
		statLine(me, "strength", "dexterity", "sap_regen"),
		statLine(me, "attack", "accuracy", "attack_speed", "move_speed"),
		statLine(me, "defense", "blunt", "poison_resist", "fire_resist"),
		statLine(me, c.World.Rules.AllStats()[def.StatCount:]...))
}

// answerLine gives a character's answers to the rules' questions, if there are any.
func answerLine(me *entity.Creature) string {
	var phrases []string
	for _, id := range me.World.Rules.QuestionOrder() {
		phrases = append(phrases, string(id)+" "+me.Answer(id))
	}
	return text.Capitalise(strings.Join(phrases, ", "))
}

// statLine gives those of some stats that are not hidden.
func statLine(me *entity.Creature, stats ...def.StatID) string {
	var phrases []string
	for _, id := range stats {
		name, format := me.World.Rules.StatName(id), "%s %d"
		switch {
		case name == "":
			continue
		case id == "attack":
			format = "%s %+d%%"
		case id == "accuracy":
			format = "%s %+d"
		case name == "defense":
			format = "%s (AR) %d"
		}
		phrases = append(phrases, fmt.Sprintf(format, name, me.StatOf(id)))
	}
	return text.Capitalise(strings.Join(phrases, ", "))
}

func runSkills(c *interp.Call) error {
	rules, filter := c.World.Rules, strings.Join(c.Args, ".")
	var lines []string
	for _, skill := range skillsByGroup(rules) {
		name := rules.SkillPath(skill)
		if name == "" || !strings.Contains(strings.ReplaceAll(name, " ", "."), filter) {
			continue
		}
		if c.Me.ScreenReader() {
			name = rules.SkillName(skill)
		}
		lines = append(lines, fmt.Sprintf("%-36s %3.0f", name, c.Me.Level(skill))+progress(c.Me, skill))
	}
	if len(lines) == 0 {
		return entity.Refuse("There is no such skill. %s", text.Try("skills"))
	}
	c.Me.Tell(strings.Join(lines, "\n"))
	return nil
}

// progress is how far a skill has come toward its next point, if it has begun.
func progress(me *entity.Creature, skill def.SkillID) string {
	const width = 10
	level := me.Level(skill)
	percent := int(100 * (me.ExactLevel(skill) - level))
	switch {
	case percent == 0:
		return ""
	case me.ScreenReader():
		return fmt.Sprintf(", and %d%% of the way to %.0f", percent, level+1)
	default:
		return text.Faint.Paint(fmt.Sprintf("  [%-*s] %d%%", width, strings.Repeat("=", percent*width/100), percent))
	}
}

// skillsByGroup keeps each group together, since an owner's skills come after all of the stock ones.
func skillsByGroup(rules *def.Rules) []def.SkillID {
	var groups []string
	members := map[string][]def.SkillID{}
	for _, skill := range rules.AllSkills() {
		group, _, _ := strings.Cut(rules.SkillPath(skill), ".")
		if members[group] == nil {
			groups = append(groups, group)
		}
		members[group] = append(members[group], skill)
	}
	return slices.Concat(lists.Map(groups, func(group string) []def.SkillID { return members[group] })...)
}

func runEffects(c *interp.Call) error {
	if len(c.Me.Effects()) == 0 {
		c.Me.Tell("You are under no effects.")
	}
	for _, effect := range c.Me.Effects() {
		d, style := c.World.Rules.Effects[effect.ID], text.Magic
		if d.Harmful {
			style = text.Harm
		}
		line := style.Paint(text.Capitalise(d.Name)) + ", for " + rooms.Wait(c.Me, effect.Until)
		if summary := gear.EffectSummary(c.World.Rules, effect.ID); summary != d.Name {
			line += ": " + summary
		}
		c.Me.Tell(line + ".")
	}
	return nil
}
