package lint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// explore starts from the haven, and then from the first room of each area that
// nothing joins to what has been explored. It returns those rooms.
func (c *checker) explore(e *explorer) (starts []*def.Room) {
	links, linked := c.areaLinks(), map[def.AreaID]bool{}
	begin := func(room *def.Room) {
		starts = append(starts, room)
		links.flood(room.Area.ID, linked)
		e.reach(room)
		e.run()
	}
	rules := c.world.Rules.World
	for _, id := range []def.RoomID{rules.Start, rules.Wake, rules.Recall} {
		if room := c.world.Rooms[cmp.Or(id, rules.Haven)]; !slices.Contains(starts, room) {
			begin(room)
		}
	}
	for _, area := range sorted(c.world.Areas) {
		rooms := slices.Collect(maps.Values(area.Rooms))
		if len(rooms) == 0 || linked[area.ID] || slices.ContainsFunc(rooms, func(r *def.Room) bool { return e.reached[r.ID] }) {
			continue
		}
		first := slices.MinFunc(rooms, c.inFileOrder)
		c.warn(area, "nothing leads to the area %s from the haven, so only goto gets there; it is checked from %s", area.ID, first.ID)
		begin(first)
	}
	return starts
}

// areaLinks joins areas by their exits, whether or not those can be passed.
func (c *checker) areaLinks() graph[def.AreaID] {
	links := graph[def.AreaID]{}
	for _, room := range c.world.RoomOrder {
		for _, exit := range room.Exits {
			if area, _ := def.Split(exit.To); area != room.Area.ID {
				links.link(room.Area.ID, area)
			}
		}
	}
	return links
}

// doors reports the locked doors that nothing opens, forcing each to see whether its key was behind it.
func (c *checker) doors(e *explorer) {
	for len(e.locked) > 0 {
		from, way := e.locked[0].from, e.locked[0].way
		e.locked = e.locked[1:]
		exit := from.Exit(way)
		door, cutsOff := exit.Door, !e.reached[exit.To]
		if e.opens(door, way) || door.Key == "" && !cutsOff {
			continue
		}
		e.open(door)
		e.run()
		what, result := fmt.Sprintf("the %s %s from %s", door.Name, way, from.ID), ""
		if cutsOff {
			result = fmt.Sprintf(", so %s cannot be reached", exit.To)
		}
		switch {
		case door.Key == "":
			c.warn(door, "%s is locked, has no key, and no trigger that can run opens it%s", what, result)
		case e.held[door.Key]:
			c.warn(door, "the key %s is locked behind its own door, %s%s", door.Key, what, result)
		default:
			c.warn(door, "there is no way to get %s, the key to %s%s", door.Key, what, result)
		}
	}
	for _, item := range sorted(c.world.Items) {
		if box := item.Container; e.seen[item.ID] && box != nil && box.Key != "" && !e.held[box.Key] {
			if slices.ContainsFunc(box.Items, func(s def.ItemSpawn) bool { return s.Item == box.Key }) {
				c.warn(box, "the key %s is locked inside %s, which it opens", box.Key, item.ID)
			} else {
				c.warn(box, "there is no way to get %s, the key to %s", box.Key, item.ID)
			}
		}
	}
}

func (c *checker) unreached(e *explorer) {
	for _, group := range c.groups(func(room *def.Room) bool { return !e.reached[room.ID] }) {
		c.warn(group[0], "%s cannot be reached: no exit, fall or trigger leads there", roomList(group))
	}
}

// traps reports the rooms from which there is no way back to a start.
func (c *checker) traps(e *explorer, starts []*def.Room) {
	free := map[def.RoomID]bool{}
	for _, room := range starts {
		e.entrances.flood(room.ID, free)
	}
	for _, group := range c.groups(func(room *def.Room) bool { return e.reached[room.ID] && !free[room.ID] }) {
		c.warn(group[0], "%s cannot be left: no exit, fall or trigger leads back", roomList(group))
	}
}

// groups gathers the faulty rooms that adjoin one another, since one exit would mend them all.
func (c *checker) groups(faulty func(*def.Room) bool) (groups [][]*def.Room) {
	rooms := slices.DeleteFunc(slices.Clone(c.world.RoomOrder), func(room *def.Room) bool { return !faulty(room) })
	neighbours := graph[*def.Room]{}
	for _, room := range rooms {
		for _, exit := range room.Exits {
			if next := c.world.Rooms[exit.To]; faulty(next) {
				neighbours.link(room, next)
				neighbours.link(next, room)
			}
		}
	}
	grouped := map[*def.Room]bool{}
	for _, room := range rooms {
		if group := neighbours.flood(room, grouped); len(group) > 0 {
			slices.SortFunc(group, c.inFileOrder)
			groups = append(groups, group)
		}
	}
	return groups
}

func roomList(rooms []*def.Room) string {
	const few = 4
	var names []string
	for _, room := range rooms[:min(len(rooms), few)] {
		names = append(names, string(room.ID))
	}
	if len(rooms) > few {
		names = append(names, text.Count(len(rooms)-few, "more room"))
	}
	return text.List(names, "and")
}

// falls reports the cling rooms from which a fall would never land.
func (c *checker) falls() {
	above := graph[*def.Room]{}
	var ground, bottomless, clings []*def.Room
	for _, room := range c.world.RoomOrder {
		below := c.below(room)
		switch {
		case !room.Cling:
			ground = append(ground, room)
		case len(below) == 0:
			bottomless = append(bottomless, room)
		default:
			clings = append(clings, room)
			for _, lower := range below {
				above.link(lower, room)
			}
		}
	}
	// The rooms above a faulty one are not reported: mending it mends them.
	settled := map[*def.Room]bool{}
	for _, room := range ground {
		above.flood(room, settled)
	}
	for _, room := range bottomless {
		above.flood(room, settled)
		c.warn(room, `%s has no footing and no ground below; give it a climb down, or "fall_to"`, room.ID)
	}
	for _, room := range clings {
		if len(above.flood(room, settled)) > 0 {
			c.warn(room, "%s has no footing and no ground below: the way down goes round in a circle", room.ID)
		}
	}
}

// below lists where a fall from room can go next.
func (c *checker) below(room *def.Room) (rooms []*def.Room) {
	for _, exit := range room.Exits {
		if exit.Descends {
			rooms = append(rooms, c.world.Rooms[exit.To])
		}
	}
	if room.FallTo != "" {
		rooms = append(rooms, c.world.Rooms[room.FallTo])
	}
	return rooms
}
