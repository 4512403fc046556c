package wizard

import (
	"errors"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/rooms"
)

// deepestNesting is how many times at and force can be put inside each other.
const deepestNesting = 3

// proxyVerbs act in another place, or through another person.
func proxyVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "at",
		Syntax: []string{"at <area:room> <command>", "at <player> <command>"},
		Help:   "Do one command in another room, without going there. Nobody sees you come or go.",
		Role:   def.Builder,
		Flags:  interp.FreeText | interp.Nesting | interp.NoAbbreviation,
		Run:    runAt,
	}, {
		Name:   "force",
		Syntax: []string{"force <player> <command>"},
		Help:   "Make a player do one command. They are told of it, by letter if they are absent. It has only their rights, and their aliases play no part.",
		Role:   def.Admin,
		Flags:  interp.FreeText | interp.Nesting | interp.NoAbbreviation,
		Run:    onAnother(runForce),
	}, {
		Name:   "snoop",
		Syntax: []string{"snoop <player>", "snoop off"},
		Help: "Read what a player types and is told. It lasts until you leave the game, and they are not told. " +
			"Passwords are withheld, and so is any line that the game does not understand.",
		Role: staff.SnoopRole,
		Run:  runSnoop,
	}}
}

// nestedCall prepares a call for who to make on my behalf.
func nestedCall(c *interp.Call, who *entity.Creature, line string) (*interp.Call, error) {
	command, v := c.Verbs.ParseNested(who, line)
	switch {
	case command.Verb == "":
		return nil, c.Usage()
	case v == nil && who == c.Me:
		return nil, entity.Refusal("There is no such command.")
	case v == nil:
		return nil, entity.Refuse("%s has no such command.", who.Name)
	case v.Is(interp.Secret), v.Name == "alias":
		return nil, entity.Refuse("%s must be typed directly.", text.Command.Paint(v.Name))
	case command.Rest != command.Tail && len(link.Parse(line).Commands) > 1:
		return nil, entity.Refusal("Give it one command at a time.")
	case c.Depth == deepestNesting:
		return nil, entity.Refusal("That is too many commands inside each other.")
	case v.Pace == interp.AfterRecovery && !who.Ready():
		return nil, entity.Refuse("That has to wait until %s can act again.", who.Name)
	}
	inner := c.Verbs.NewCall(who, v, command)
	inner.Depth, inner.ForcedBy = c.Depth+1, c.ForcedBy
	return inner, nil
}

func runAt(c *interp.Call) error {
	_, line := interp.CutWord(c.Rest)
	if line == "" {
		return c.Usage()
	}
	there, err := destination(c, c.Args[0])
	if err != nil {
		return err
	}
	me, home, fight := c.Me, c.Me.Room, c.Me.Fight
	attempt := func() error {
		inner, err := nestedCall(c, me, line)
		if err != nil {
			return err
		}
		return inner.Attempt()
	}
	if there == home {
		return attempt()
	}
	if err := mayWorkIn(c, there); err != nil {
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
	staff.LeaveBehind(me, there)
	return err
}

func runForce(c *interp.Call, who *entity.Creature, line string) error {
	return withPresent(who, func() error { return force(c, who, line) })
}

func force(c *interp.Call, who *entity.Creature, line string) error {
	inner, err := nestedCall(c, who, line)
	if err != nil {
		return err
	}
	inner.ForcedBy = c.Me
	command := c.Verbs.Quote(who, inner.Verb, inner.Rest)
	forcer, box := nameTo(who, c.Me), &who.Player.Outbox
	unsent := len(box.Text)
	who.Tellf("%s forces you to: %s", forcer, command)
	err = inner.Attempt()
	if errors.Is(err, entity.ErrPending) {
		box.Text = box.Text[:min(unsent, len(box.Text))] // they are told when it is run again
		return err
	}
	staff.NoteIfAway(who, forcer+" forced you to: "+command)
	if err != nil {
		who.Tell(err.Error())
		return entity.Refuse("%s is told: %s", who.Name, err)
	}
	c.Me.Tellf("You force %s to: %s", who.Name, command)
	return nil
}

// nameTo is what a member of staff is called when they act on reader from afar.
func nameTo(reader, wizard *entity.Creature) string {
	if rooms.Hidden(reader, wizard) {
		return "someone"
	}
	return wizard.Name
}

func runSnoop(c *interp.Call) error {
	if len(c.Args) == 0 || c.Args[0] == "off" {
		if !staff.StopSnooping(c.Me) {
			return entity.Refuse("You are not snooping on anyone. %s", text.Try("snoop <player>"))
		}
		c.Me.Tell("You stop snooping.")
		return nil
	}
	return onAnother(func(c *interp.Call, who *entity.Creature, _ string) error {
		staff.Snoop(c.Me, who)
		if who.Room == nil {
			c.Me.Tellf("%s is absent. You will read along when they come back.", who.Name)
		} else {
			c.Me.Tellf("You read along with %s, until you type %s.", who.Name, text.Command.Paint("snoop off"))
		}
		return nil
	})(c)
}
