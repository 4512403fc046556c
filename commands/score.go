package commands

import (
	"fmt"
	"strings"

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
		Help:     "Show your skills. They run from 0 to 100 and grow by use, failures included, fastest when a check could have gone either way. A passive target teaches only up to ${creatures.passive_cap}.",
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
	return fmt.Sprintf("%s\n%s %d/%d, %s %d/%d, %s %d/%d\n%s %d, banked %d\n"+
		"Strength %d, dexterity %d, %s %d\n"+
		"Attack %+d%%, accuracy %+d, attack speed %d, move speed %d\n"+
		"Defense (AR) %d, blunt %d, poison resist %d, fire resist %d",
		text.Heading.Paint(titled(c, me)), words.Health.Title(), me.Health(), stat(def.Health), words.Sap.Title(), me.Sap(), stat(def.Sap), words.GP.Title(), me.GP(), me.MaxGP(),
		text.Capitalise(c.World.Rules.Currency.String()), me.Player.Coin(), me.Player.Bank(),
		stat(def.Strength), stat(def.Dexterity), words.Stat(def.SapRegen), stat(def.SapRegen),
		stat(def.Attack), stat(def.Accuracy), stat(def.AttackSpeed), stat(def.MoveSpeed),
		stat(def.Defense), stat(def.Blunt), stat(def.PoisonResist), stat(def.FireResist))
}

func runSkills(c *interp.Call) error {
	filter := strings.Join(c.Args, ".")
	var lines []string
	for skill := range def.SkillCount {
		if !strings.Contains(skill.Path(), filter) {
			continue
		}
		name := skill.Path()
		if c.Me.ScreenReader() {
			name = skill.String()
		}
		lines = append(lines, fmt.Sprintf("%-36s %3.0f", name, c.Me.Skill(skill)))
	}
	if len(lines) == 0 {
		return entity.Refuse("There is no such skill. %s", text.Try("skills"))
	}
	c.Me.Tell(strings.Join(lines, "\n"))
	return nil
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
