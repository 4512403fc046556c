package commands

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/rooms"
)

// deepestNesting is how many times at and force can be put inside each other.
const deepestNesting = 3

// proxyVerbs act in another place, or through another person.
func proxyVerbs() []verb {
	return []verb{{
		name:   "at",
		syntax: []string{"at <area:room> <command>", "at <player> <command>"},
		help:   "Do one command in another room, without going there. Nobody sees you come or go.",
		role:   def.Builder,
		flags:  freeText | nesting | wholeWord,
		run:    runAt,
	}, {
		name:   "force",
		syntax: []string{"force <player> <command>"},
		help:   "Make a player do one command. They are told of it, by letter if they are absent. It has only their rights, and their aliases play no part.",
		role:   def.Admin,
		flags:  freeText | nesting | wholeWord,
		run:    onAnother(runForce),
	}, {
		name:   "snoop",
		syntax: []string{"snoop <player>", "snoop off"},
		help: "Read what a player types and is told. It lasts until you leave the game, and they are not told. " +
			"Passwords are withheld, and so is any line that the game does not understand.",
		role: staff.SnoopRole,
		run:  runSnoop,
	}}
}

// delegate prepares a call for who to make on my behalf.
func (c *call) delegate(who *entity.Creature, line string) (*call, error) {
	command, v := c.verbs.nested(who, line)
	switch {
	case command.Verb == "":
		return nil, c.usage()
	case v == nil && who == c.me:
		return nil, entity.Refusal("There is no such command.")
	case v == nil:
		return nil, entity.Refuse("%s has no such command.", who.Name)
	case v.is(secret), v.name == "alias":
		return nil, entity.Refuse("%s must be typed directly.", text.Command.Paint(v.name))
	case command.Rest != command.Tail && len(link.Parse(line).Commands) > 1:
		return nil, entity.Refusal("Give it one command at a time.")
	case c.depth == deepestNesting:
		return nil, entity.Refusal("That is too many commands inside each other.")
	case v.pace == recovered && !who.Ready():
		return nil, entity.Refuse("That has to wait until %s can act again.", who.Name)
	}
	inner := c.verbs.newCall(who, v, command)
	inner.depth, inner.forcedBy = c.depth+1, c.forcedBy
	return inner, nil
}

func runAt(c *call) error {
	_, line := firstWord(c.rest)
	if line == "" {
		return c.usage()
	}
	there, err := c.destination(c.args[0])
	if err != nil {
		return err
	}
	me, home, fight := c.me, c.me.Room, c.me.Fight
	attempt := func() error {
		inner, err := c.delegate(me, line)
		if err != nil {
			return err
		}
		return inner.attempt()
	}
	if there == home {
		return attempt()
	}
	if err := c.mayWorkIn(there); err != nil {
		return err
	}
	me.Place(there)
	err = attempt()
	if me.Room == nil {
		me.SetLastRoom(home)
		return err
	}
	staff.EndFights(me)
	me.Place(home)
	me.Fight = fight
	staff.DestroyTestItems(me)
	return err
}

func runForce(c *call, who *entity.Creature, line string) error {
	return withPresent(who, func() error { return c.force(who, line) })
}

func (c *call) force(who *entity.Creature, line string) error {
	inner, err := c.delegate(who, line)
	if err != nil {
		return err
	}
	inner.forcedBy = c.me
	command := c.verbs.quote(who, inner.verb, inner.rest)
	who.Tellf("%s forces you to: %s", nameTo(who, c.me), command)
	social.MailIfAway(who, nameTo(who, c.me)+" forced you to: "+command)
	if err := inner.attempt(); err != nil {
		who.Tell(err.Error())
		return entity.Refuse("%s is told: %s", who.Name, err)
	}
	c.me.Tellf("You force %s to: %s", who.Name, command)
	return nil
}

// nameTo is what a member of staff is called when they act on reader from afar.
func nameTo(reader, wizard *entity.Creature) string {
	if rooms.Hidden(reader, wizard) {
		return "someone"
	}
	return wizard.Name
}

func runSnoop(c *call) error {
	if len(c.args) == 0 || c.args[0] == "off" {
		if !staff.StopSnooping(c.me) {
			return entity.Refuse("You are not snooping on anyone. %s", text.Try("snoop <player>"))
		}
		c.me.Tell("You stop snooping.")
		return nil
	}
	return onAnother(func(c *call, who *entity.Creature, _ string) error {
		staff.Snoop(c.me, who)
		if who.Room == nil {
			c.me.Tellf("%s is absent. You will read along when they come back.", who.Name)
		} else {
			c.me.Tellf("You read along with %s, until you type %s.", who.Name, text.Command.Paint("snoop off"))
		}
		return nil
	})(c)
}
