package combat

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file is a charge along a line.

// runUp is the exit by which c, in the room that it means to charge, can back off for it. It is nil if there is none.
func runUp(c *entity.Creature, room *entity.Room) *entity.Exit {
	if c.Room != room {
		return nil
	}
	for turn := range def.Compass {
		exit, err := rooms.Footpath(c, c.Facing.Opposite().Turn(int(turn)))
		if err == nil && !exit.Guarded() && !exit.To.Burning() && exit.Back() != nil && exit.Back().Open() && !exit.Back().IsClimb() {
			return exit
		}
	}
	return nil
}

// backOff takes c out of the room that it means to charge, if it is in it.
func backOff(c *entity.Creature, room *entity.Room) {
	exit := runUp(c, room)
	if exit == nil {
		return
	}
	rooms.Narrate(c, "{actor} [back] off {1}.", exit.Heading())
	// No Entered is raised, since that would end the windup which follows.
	breakOff(c, room)
	c.Place(exit.To)
	c.Facing = exit.Way.Opposite()
	rooms.Scene{Actor: c, Text: "{actor} [back] in from {1}.", Words: []string{exit.Origin()}, Onlookers: true}.Play()
	if c.Connected() {
		c.Tell(rooms.Describe(c, true))
	}
}

// rushPath is the straight run from c to a room, or nil.
func rushPath(c *entity.Creature, to *entity.Room) []*entity.Exit {
	line, seen := rooms.SightOf(c.Room, to)
	if !seen || line.Distance == 0 {
		return nil
	}
	path := dashPath(c, line.Way, line.Distance)
	if len(path) == 0 || path[len(path)-1].To != to || rooms.Barred(c, to) != nil {
		return nil
	}
	return path
}

// rush runs c to a room. It reports false if c is held, or has run into a trap.
func rush(c *entity.Creature, to *entity.Room) bool {
	path := rushPath(c, to)
	if path == nil || c.Has(def.Rooted) {
		return false
	}
	trapped := func(exit *entity.Exit) bool { return trapFor(c, exit.To) != nil }
	stop := slices.IndexFunc(path, trapped)
	if stop < 0 {
		rooms.Cross(c, path[len(path)-1], "")
		return true
	}
	c.Mind.WaryUntil = 0 // nobody minds their feet at a run
	rooms.Cross(c, path[stop], "{actor} [thunder] in from {1}.")
	return false
}
