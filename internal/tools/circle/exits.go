package circle

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/internal/model/def"
)

// destination is the room that an exit leads to, if there is one.
func (c *converter) destination(e *exit) *room {
	if e == nil {
		return nil
	}
	return c.rooms.byVnum[e.to]
}

// wayBack is the exit that undoes a step from r, if there is one.
func (c *converter) wayBack(r *room, way def.Direction) *exit {
	if there := c.destination(r.exits[way]); there != nil {
		if back := there.exits[way.Opposite()]; c.destination(back) == r {
			return back
		}
	}
	return nil
}

func (c *converter) convertExits() {
	for _, r := range c.rooms.all {
		for way := range def.Directions {
			c.fixExit(r, way)
		}
	}
	done := map[*exit]bool{}
	for _, r := range c.rooms.all {
		for way := range def.Directions {
			if e := r.exits[way]; c.destination(e) != nil && !done[e] {
				done[c.link(r, way)] = true
			}
		}
	}
}

// fixExit deals with an exit that leads nowhere, or into a death trap.
func (c *converter) fixExit(r *room, way def.Direction) {
	e := r.exits[way]
	if e == nil || e.to == none {
		return
	}
	switch there := c.destination(e); {
	case e.to == 0 && c.wayBack(r, way) == nil: // tbaMUD's other way to write "nowhere"
		e.to = none
	case there == nil:
		c.Report.note(deadEnd, e.at, "%s from %s to #%d", way, c.places[r].ID, e.to)
	case there.flags.has(deathRoom) && c.destination(there.exits[way.Opposite()]) == nil:
		back := *e
		back.to, back.hidden = r.vnum, false
		there.exits[way.Opposite()] = &back
	}
}

// link writes one exit, and returns the way back if it has taken care of that too.
//
// The loader adds a way back that is not hidden, so only one end need be written.
// The other is left nil, to show that its direction is taken.
func (c *converter) link(r *room, way def.Direction) (back *exit) {
	e := r.exits[way]
	here, there := c.places[r], c.places[c.destination(e)]
	back = c.wayBack(r, way)
	if back == nil || here == there {
		here.Exits[way] = &def.Exit{To: there.ID, OneWay: true, Hidden: e.hidden, Door: c.door(e, e)}
		return nil
	}
	door := c.door(e, back)
	here.Exits[way], there.Exits[way.Opposite()] = nil, nil
	if e.hidden || !back.hidden {
		here.Exits[way] = &def.Exit{To: there.ID, Hidden: e.hidden, Door: door}
	}
	if back.hidden {
		there.Exits[way.Opposite()] = &def.Exit{To: here.ID, Hidden: true, Door: door}
	}
	return back
}

// door makes one door of the two sides of a doorway.
func (c *converter) door(near, far *exit) *def.Door {
	state := max(c.doors[near], c.doors[far])
	if !near.door && !far.door {
		return nil
	}
	if near.door != far.door || c.doors[near] != c.doors[far] || near.key != far.key {
		c.Report.note(unevenDoor, near.at, "its other side is at %s", far.at)
	}
	door := &def.Door{Name: cmp.Or(doorName(near.keywords), doorName(far.keywords), "door"), Open: state == open}
	for _, side := range []*exit{near, far} {
		if side.door && door.Key == "" {
			door.Key = c.key(side.key)
		}
	}
	door.Locked = state == locked && door.Key != ""
	if state == locked && !door.Locked {
		c.Report.note(noKey, near.at, "the %s", door.Name)
	}
	return door
}

// key names the item that works a lock. Nobody picks locks here, so a key that cannot be had is no key.
func (c *converter) key(v vnum) def.ItemID {
	if !c.obtainable[v] {
		return ""
	}
	o := c.objects.byVnum[v]
	return c.items.id(o, c.items.loads[o][0].things)
}

// doorName makes a name of keywords in any order: "gate iron" gives "iron gate".
func doorName(list string) string {
	words := keywords(list)
	nouns := []string{"door", "doors", "gate", "gates", "trapdoor", "hatch", "grate", "portcullis"}
	isNoun := func(word string) bool { return slices.Contains(nouns, word) }
	i := slices.IndexFunc(words, isNoun)
	if i < 0 {
		return strings.Join(words[:min(1, len(words))], "")
	}
	noun := words[i]
	if others := slices.DeleteFunc(words, isNoun); len(others) > 0 {
		return others[0] + " " + noun
	}
	return noun
}
