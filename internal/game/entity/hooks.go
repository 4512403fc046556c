package entity

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// Hooks let an action call rules that are in a package above its own. That is how each action has one function, such as
// rooms.Walk or gear.Take, which applies every rule for every caller. The engine sets them all.
type Hooks struct {
	// React routes an event to the systems that care.
	React func(Event)
	// PartingBlows gives c's foes their free blows as it leaves. It reports whether c is still in the room.
	PartingBlows func(c *Creature) bool
	// Welcomes reports whether a character has chosen another's company, by joining their group or following them.
	Welcomes func(c, other *Creature) bool
	// Group lists a character's group, leader first.
	Group func(c *Creature) []*Creature
	// Leaving is called by AskToLeave.
	Leaving func(c *Creature, exit *Exit) (d Departure, allowed bool)
	// Handling is called by AskToHandle.
	Handling func(c *Creature, on def.TriggerEvent, it *Item, to *Creature) (then Followup, allowed bool)
	// Putting is Handling for an item that a character puts in a container, and Casting for an ability that one uses.
	Putting func(c *Creature, it, box *Item) (then Followup, allowed bool)
	Casting func(c *Creature, ability *def.Ability) (then Followup, allowed bool)
	// Offering lets an NPC's triggers, and c's quests, decide whether the NPC takes an item from c.
	Offering func(c *Creature, it *Item, npc *Creature) error
	// Paying is Offering for coin that c has.
	Paying func(c *Creature, coin int, npc *Creature) error
	// Facts answers the expressions in a description that c reads.
	Facts func(c *Creature, owner Owner) formula.Facts
	// RoomFacts answers a condition that is about a room, and nobody in it.
	RoomFacts func(*Room) formula.Facts
	// Trace, which is nil in a server, is told all that triggers do.
	Trace func(line string)
	// Force has a character use a verb, as a trigger asks.
	Force func(c *Creature, line string)
	// TurnedOff reports whether a command that c might be told to type would fail because the rules turn its verb off.
	TurnedOff func(c *Creature, command string) bool
}

// Departure is what the triggers on an exit will do once it is taken. Nil is nothing.
type Departure func() (allowed bool)

// Run does it, and reports whether the way is still open.
func (d Departure) Run() bool { return d == nil || d() }

// AskToLeave asks the triggers that watch an exit whether c may try it. One who may not has been told why.
func (c *Creature) AskToLeave(exit *Exit) (d Departure, allowed bool) {
	return c.World.Hooks.Leaving(c, exit)
}

// RunLeaveTriggers is AskToLeave and then Run, for a way of leaving that cannot fail. It reports whether c may go.
func (c *Creature) RunLeaveTriggers(exit *Exit) bool {
	departure, allowed := c.AskToLeave(exit)
	return allowed && departure.Run()
}

// Followup is what triggers will do once an action has succeeded. Nil is nothing.
type Followup func()

// Run does it.
func (f Followup) Run() {
	if f != nil {
		f()
	}
}

// AskToHandle asks the triggers whether c may do something with an item. One who may not has been told why.
// To is the receiver of a gift, and otherwise nil.
func (c *Creature) AskToHandle(on def.TriggerEvent, it *Item, to *Creature) (then Followup, allowed bool) {
	if c.Player == nil {
		return nil, true
	}
	return c.World.Hooks.Handling(c, on, it, to)
}
