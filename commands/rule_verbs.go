package commands

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
)

// This file makes verbs of what the rule files define: abilities, channels and socials.

// abilityVerb makes a verb of one of me's abilities, or returns nil.
func abilityVerb(me *entity.Creature, word string) *verb {
	id := def.AbilityID(word)
	if !slices.Contains(me.Class().Abilities, id) {
		return nil
	}
	ability := me.World.Rules.Abilities[id]
	return &verb{
		name:   word,
		syntax: []string{word + " [someone]"},
		help:   abilityHelp(ability),
		pace:   recovered,
		run:    func(c *call) error { return c.invoke(ability, c.args) },
	}
}

func abilityHelp(a *def.Ability) string {
	return fmt.Sprintf("%s It costs %d sap, and can be used every %s.", a.Help, a.Sap, a.Cooldown)
}

func (c *call) invoke(ability *def.Ability, args []string) (err error) {
	var target *entity.Creature
	switch args = c.dropFiller(args, nil, "on", "at"); {
	case ability.Aim == def.AtFoe:
		target, err = c.foeInSight(args)
	case ability.Aim == def.AtFriend && len(args) > 0:
		target, err = c.someoneFor(args, isPlayer)
	case ability.Aim == def.AtFriend:
		target = c.me
	}
	if err != nil {
		return err
	}
	return combat.Invoke(c.me, ability, target)
}

// channelNames lists the channels that exist for me.
func channelNames(me *entity.Creature) []string {
	channels := me.World.Rules.Channels
	return slices.DeleteFunc(slices.Sorted(maps.Keys(channels)), func(name string) bool { return me.Role() < channels[name].Role })
}

// channelVerb makes a verb of the first of me's channels with a name that matches, or returns nil.
func channelVerb(me *entity.Creature, matches func(name string) bool) *verb {
	for _, name := range channelNames(me) {
		d := me.World.Rules.Channels[name]
		if !matches(name) && !slices.ContainsFunc(d.Synonyms, matches) {
			continue
		}
		return &verb{
			name:     name,
			synonyms: d.Synonyms,
			syntax:   []string{name + " <words>", name, name + " on", name + " off"},
			help:     d.About + " It reaches the whole game. Alone, it shows what was lately said.",
			role:     d.Role,
			flags:    freeText | speech,
			readOnly: onlyTunes,
			run:      func(c *call) error { return c.useChannel(name) },
		}
	}
	return nil
}

func onlyTunes(args []string) bool {
	return len(args) == 0 || len(args) == 1 && (args[0] == "on" || args[0] == "off")
}

func (c *call) useChannel(name string) error {
	switch {
	case !onlyTunes(c.args):
		return social.Broadcast(c.me, name, c.rest)
	case len(c.args) == 0:
		c.me.Page(cmp.Or(strings.Join(social.History(c.me, name), "\n"), "Nothing has been said on "+name+" lately."))
	default:
		social.Tune(c.me, name, c.args[0] == "on")
		c.me.Tellf("The %s channel is %s.", name, c.args[0])
	}
	return nil
}

// socialVerb makes a verb of the first social, by the alphabet, that matches, or returns nil.
func socialVerb(me *entity.Creature, matches func(name string) bool) *verb {
	first := ""
	for name := range me.World.Rules.Socials {
		if matches(name) && (first == "" || name < first) {
			first = name
		}
	}
	d := me.World.Rules.Socials[first]
	if d == nil {
		return nil
	}
	v := &verb{name: first, help: "A gesture. `socials` lists them all.", flags: speech, run: func(c *call) error { return c.gesture(d) }}
	if d.Alone != "" {
		v.syntax = append(v.syntax, first)
	}
	if d.At != "" {
		v.syntax = append(v.syntax, first+" <someone>")
	}
	return v
}

func (c *call) gesture(d *def.Social) (err error) {
	var target *entity.Creature
	if args := c.dropFiller(c.args, nil, "at", "to", "with", "for"); len(args) > 0 {
		if target, err = c.someoneHere(args); err != nil {
			return err
		}
	}
	if !social.Gesture(c.me, target, d) {
		return c.usage()
	}
	return nil
}
