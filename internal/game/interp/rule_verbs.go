package interp

import (
	"maps"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
)

// This file makes verbs of what the rule files define: channels and socials.

// ChannelNames lists the channels that exist for me.
func ChannelNames(me *entity.Creature) []string {
	channels := me.World.Rules.Channels
	return slices.DeleteFunc(slices.Sorted(maps.Keys(channels)), func(name string) bool { return me.Role() < channels[name].Role })
}

// ChannelVerb makes a verb of the first of me's channels with a name that matches, or returns nil.
func ChannelVerb(me *entity.Creature, matches func(name string) bool) *Verb {
	for _, name := range ChannelNames(me) {
		d := me.World.Rules.Channels[name]
		if !matches(name) && !slices.ContainsFunc(d.Synonyms, matches) {
			continue
		}
		return &Verb{
			Name:     name,
			Synonyms: d.Synonyms,
			Syntax:   []string{name + " <words>", name, name + " on", name + " off"},
			Help:     d.About + " It reaches the whole game. Alone, it shows what was lately said.",
			Role:     d.Role,
			Flags:    FreeText | Speech,
			ReadOnly: social.OnlyTunes,
			Run:      func(c *Call) error { return social.Public(c.World, name).Use(c.Me, c.Args, c.Rest) },
		}
	}
	return nil
}

// socialVerb makes a verb of the first social, by the alphabet, that matches, or returns nil.
func socialVerb(me *entity.Creature, matches func(name string) bool) *Verb {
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
	v := &Verb{Name: first, Help: "A gesture. `socials` lists them all.", Flags: Speech, Run: func(c *Call) error { return c.gesture(d) }}
	if d.Alone != "" {
		v.Syntax = append(v.Syntax, first)
	}
	if d.At != "" {
		v.Syntax = append(v.Syntax, first+" <someone>")
	}
	return v
}

func (c *Call) gesture(d *def.Social) (err error) {
	var target *entity.Creature
	if args := c.DropFiller(c.Args, nil, "at", "to", "with", "for"); len(args) > 0 {
		if target, err = c.someoneHere(args); err != nil {
			return err
		}
	}
	if !social.Gesture(c.Me, target, d) {
		return c.Usage()
	}
	return nil
}
