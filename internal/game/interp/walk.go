package interp

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/rooms"
)

// This file is a walk of several steps, which stops at the first that takes more than walking.

// Speedwalk is the steps that a word such as 3n2e stands for, or nil.
func Speedwalk(word string) []link.Command { return speedwalk(link.Command{Verb: word}) }

// StepThrough is the command that walks an exit.
func StepThrough(exit *entity.Exit) link.Command {
	if exit.Named() {
		return link.Parse("go " + exit.Name()).Commands[0]
	}
	return link.Command{Verb: exit.Name()}
}

// Walk has me take some steps, ahead of whatever else is waiting.
func (c *Call) Walk(steps []link.Command) error {
	p := c.Me.Player
	if len(p.Queue)+len(steps) > maxQueued {
		return entity.Refuse("That would be more than %d actions waiting.", maxQueued)
	}
	p.Queue = slices.Insert(p.Queue, 0, steps...)
	p.Outbox.Unpaid += len(steps)
	c.Me.ScheduleTurn(c.Me.ReadyAt)
	return nil
}

func isStep(command link.Command) bool {
	_, isWay := def.ParseDirection(command.Verb)
	return isWay || command.Verb == "go" || isClimb(command)
}

func isClimb(command link.Command) bool {
	return slices.Contains([]string{"cl", "cli", "clim", "climb"}, command.Verb) && !slices.Contains(lower(command.Args), "assess")
}

// retries reports whether a command is a climb of the way that another has failed to take.
func retries(command, failed link.Command) bool {
	way, named := ParseWay(lower(command.Args))
	tried, walked := def.ParseDirection(failed.Verb)
	if !walked {
		tried, _ = ParseWay(lower(failed.Args))
	}
	return isClimb(command) && (!named || way == tried)
}

// obstructed reports whether a command is a climb, which may fail, or a step that a door, a climb or the tide is in the way of.
func obstructed(me *entity.Creature, command link.Command) bool {
	if isClimb(command) {
		return true
	}
	var exit *entity.Exit
	if way, isWay := def.ParseDirection(command.Verb); isWay {
		exit = me.Room.Exits[way]
	} else if command.Verb == "go" {
		exit = NamedExit(me.Room, lower(command.Args))
	}
	if exit == nil || exit.Concealed {
		return false
	}
	_, err := rooms.Footpath(me, exit.Way)
	return err != nil
}

// stopWalk drops the steps that some commands begin with, since they were meant for the far side of the one that failed.
func stopWalk(me *entity.Creature, failed link.Command, commands []link.Command) []link.Command {
	if len(commands) > 0 && retries(commands[0], failed) {
		return commands
	}
	steps := 0
	for steps < len(commands) && isStep(commands[steps]) {
		steps++
	}
	if steps > 0 {
		me.Tell(text.Faint.Paint("(You stop here, with " + text.Count(steps, "more step") + " not taken.)"))
	}
	return commands[steps:]
}
