package importer

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

// destination is the room that an exit leads to, if there is one.
func (c *converter) destination(e *diku.Exit) *diku.Room {
	if e == nil {
		return nil
	}
	return c.Rooms.Get(e.To)
}

// wayBack is the exit that undoes a step from r, if there is one.
func (c *converter) wayBack(r *diku.Room, way def.Direction) *diku.Exit {
	if there := c.destination(r.Exits[way]); there != nil {
		if back := there.Exits[way.Opposite()]; c.destination(back) == r && !back.Secret && !r.Exits[way].Secret {
			return back
		}
	}
	return nil
}

func (c *converter) convertExits() {
	for _, r := range c.Rooms.All {
		for way := range def.Directions {
			c.fixExit(r, way)
		}
	}
	done := map[*diku.Exit]bool{}
	for _, r := range c.Rooms.All {
		for way := range def.Directions {
			if e := r.Exits[way]; c.destination(e) != nil && !done[e] {
				done[c.link(r, way)] = true
			}
		}
	}
}

// fixExit deals with an exit that leads nowhere, or into a death trap. The staff need a way out of that.
func (c *converter) fixExit(r *diku.Room, way def.Direction) {
	e := r.Exits[way]
	if e == nil || e.To == diku.None {
		return
	}
	switch there := c.destination(e); {
	case e.Secret && !c.worked[e]: // the script that makes it is not translated
		e.To = diku.None
	case e.To == 0 && !e.Secret && c.wayBack(r, way) == nil: // tbaMUD's other way to write "nowhere"
		e.To = diku.None
	case there == nil:
		c.Report.Note(deadEnd, e.At, "%s from %s to #%d", way, c.places[r].ID, e.To)
	case there.Deadly && c.destination(there.Exits[way.Opposite()]) == nil:
		back := *e
		back.To, back.Hidden, back.Secret = r.Vnum, false, false
		there.Exits[way.Opposite()] = &back
	}
}

// link writes one exit, and returns the way back if it has taken care of that too.
//
// The loader adds a way back that is not hidden, so only one end need be written.
// The other is left nil, to show that its direction is taken.
func (c *converter) link(r *diku.Room, way def.Direction) (back *diku.Exit) {
	e := r.Exits[way]
	here, there := c.places[r], c.places[c.destination(e)]
	back = c.wayBack(r, way)
	if back == nil || here == there {
		here.Exits[way] = &def.Exit{To: there.ID, OneWay: true, Hidden: e.Hidden, Secret: e.Secret, Door: c.door(e, e)}
		return nil
	}
	door := c.door(e, back)
	here.Exits[way], there.Exits[way.Opposite()] = nil, nil
	if e.Hidden || !back.Hidden {
		here.Exits[way] = &def.Exit{To: there.ID, Hidden: e.Hidden, Door: door}
	}
	if back.Hidden {
		there.Exits[way.Opposite()] = &def.Exit{To: here.ID, Hidden: true, Door: door}
	}
	return back
}

// door makes one door of the two sides of a doorway.
func (c *converter) door(near, far *diku.Exit) *def.Door {
	state := max(c.doors[near], c.doors[far])
	if !near.Door && !far.Door {
		return nil
	}
	if near.Door != far.Door || c.doors[near] != c.doors[far] || near.Key != far.Key {
		c.Report.Note(unevenDoor, near.At, "its other side is at %s", far.At)
	}
	door := &def.Door{Name: cmp.Or(doorName(near.Keywords), doorName(far.Keywords), "door"), Open: state == open}
	for _, side := range []*diku.Exit{near, far} {
		if side.Door && door.Key == "" {
			door.Key = c.key(side.Key)
		}
	}
	door.Locked = state == locked && (door.Key != "" || c.opened[near] || c.opened[far])
	if state == locked && !door.Locked {
		c.Report.Note(noKey, near.At, "the %s", door.Name)
	}
	return door
}

// key names the item that works a lock. Nobody picks locks here, so a key that cannot be had is no key.
func (c *converter) key(v diku.Vnum) def.ItemID {
	o := c.Objects.Get(v)
	if !c.obtainable[o] {
		return ""
	}
	return c.items.placed(o)
}

// doorName makes a name of keywords in any order: "gate iron" gives "iron gate".
func doorName(list string) string {
	words := diku.Keywords(list)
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
