package commands

import (
	"fmt"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func sheetVerbs() []verb {
	return []verb{{
		name:     "score",
		synonyms: []string{"stats", "hp", "gold", "worth"},
		syntax:   []string{"score"},
		help:     "Show your health, sap, guild points (GP), coin and stats.",
		run:      func(c *call) error { c.me.Tell(c.scoreSheet()); return nil },
	}, {
		name:     "skills",
		synonyms: []string{"practice", "practise", "train"},
		syntax:   []string{"skills", "skills <name>"},
		help:     "Show your skills. They run from 0 to 100 and grow by use, failures included, fastest when a check could have gone either way. A passive target teaches only up to ${creatures.passive_cap}.",
		run:      runSkills,
	}, {
		name:     "effects",
		synonyms: []string{"affects"},
		syntax:   []string{"effects"},
		help:     "List what is on you, and for how much longer.",
		run:      runEffects,
	}}
}

func (c *call) scoreSheet() string {
	me, stat := c.me, c.me.Stat
	return fmt.Sprintf("%s\nHealth %d/%d, Sap %d/%d, GP %d/%d\nCoin %d, banked %d\n"+
		"Strength %d, dexterity %d, sap regen %d\n"+
		"Attack %+d%%, accuracy %+d, attack speed %d, move speed %d\n"+
		"Defense (AR) %d, blunt %d, poison resist %d, fire resist %d",
		text.Heading.Paint(c.titled(me)), me.Health, stat(def.Health), me.Sap, stat(def.Sap), me.GP, me.MaxGP(), me.Player.Coin, me.Player.Bank,
		stat(def.Strength), stat(def.Dexterity), stat(def.SapRegen),
		stat(def.Attack), stat(def.Accuracy), stat(def.AttackSpeed), stat(def.MoveSpeed),
		stat(def.Defense), stat(def.Blunt), stat(def.PoisonResist), stat(def.FireResist))
}

func runSkills(c *call) error {
	filter := strings.Join(c.args, ".")
	var lines []string
	for skill := range def.SkillCount {
		if !strings.Contains(skill.Path(), filter) {
			continue
		}
		name := skill.Path()
		if c.me.ScreenReader() {
			name = skill.String()
		}
		lines = append(lines, fmt.Sprintf("%-36s %3.0f", name, c.me.Skill(skill)))
	}
	if len(lines) == 0 {
		return entity.Refuse("There is no such skill. %s", text.Try("skills"))
	}
	c.me.Tell(strings.Join(lines, "\n"))
	return nil
}

func runEffects(c *call) error {
	if len(c.me.Effects) == 0 {
		c.me.Tell("You are under no effects.")
	}
	for _, effect := range c.me.Effects {
		d, style := c.world.Rules.Effects[effect.ID], text.Magic
		if d.Harmful {
			style = text.Harm
		}
		line := style.Paint(text.Capitalise(d.Name)) + ", for " + rooms.Wait(c.me, effect.Until)
		if summary := gear.EffectSummary(c.world.Rules, effect.ID); summary != d.Name {
			line += ": " + summary
		}
		c.me.Tell(line + ".")
	}
	return nil
}
