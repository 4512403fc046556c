// Package light burns lights down, and tells players when the dark comes or goes around them.
// What can be seen is for packages entity and rooms to say.
package light

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

const (
	// burnStep is how often lights burn down. Each time saves them, so it is not every heartbeat.
	burnStep = 10 * def.Second
	// lowFuel is how long before its end a light gives warning.
	lowFuel = def.Minute
)

// Beat is run on each heartbeat. Looking, and not waiting to be told, catches every cause: a bag, a fire, a flag, the hour.
func Beat(w *entity.World) {
	if w.Now%burnStep == 0 {
		for _, it := range inUse(w) {
			burn(it)
		}
	}
	for _, c := range w.Online {
		if c.InDark || c.Room.Def.MayBeDark() {
			noticeChange(c)
		}
	}
}

// inUse lists the lights that are burning for players: one for each who has any, and one of those left on each floor.
func inUse(w *entity.World) (lights []*entity.Item) {
	var floors []*entity.Room
	for _, c := range w.Online {
		if !c.Room.Unlit() {
			continue
		}
		lights = append(lights, c.Light())
		if !slices.Contains(floors, c.Room) {
			floors, lights = append(floors, c.Room), append(lights, entity.BestLight(c.Room.Items))
		}
	}
	// What a room places does not burn down until it is taken.
	return slices.DeleteFunc(lights, func(it *entity.Item) bool { return it == nil || it.Fuel() == 0 || it.Serial == 0 })
}

func burn(it *entity.Item) {
	holder := it.Holder()
	if !it.Exists() || holder != nil && holder.Room == nil {
		return // the triggers of an earlier light have seen to it
	}
	if it.Fuel() <= burnStep {
		tellOnlookers(it)
	}
	before := it.Fuel()
	it.Edit().Burnt += burnStep
	switch left := it.Fuel(); {
	case left == 0:
		trigger.Expire(it, "burns out.")
	case left <= lowFuel && before > lowFuel && holder != nil:
		holder.Tell(text.Warning.Paint(text.Capitalise(it.The()) + " is burning low."))
	}
}

// tellOnlookers tells of a light on the floor while there is still light to see it by.
func tellOnlookers(it *entity.Item) {
	if room := it.At().Room; room != nil {
		rooms.Show(room, text.Capitalise(it.The())+" flickers.")
	}
}

func noticeChange(c *entity.Creature) {
	dark := !c.SeesIn(c.Room)
	if dark == c.InDark {
		return
	}
	c.InDark = dark
	switch {
	case !rooms.HasEyes(c):
	case dark:
		c.Tell(text.Warning.Paint("Darkness closes in around you."))
	default:
		c.Tell("You can see again.")
	}
	if !dark {
		npc.Notice(c) // and they can see c
	}
}
