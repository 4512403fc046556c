package importer

import (
	"cmp"
	"slices"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

// explorer finds the rooms that a player can get to, by exits and by the triggers of all that they meet. Locks do not stop it.
type explorer struct {
	*converter
	byID map[def.RoomID]*diku.Room
	// carrying is unset to leave out the teleporters.
	carrying bool

	reached map[*diku.Room]bool
	met     map[*def.NPC]bool
	found   map[*def.Item]bool
	// revealed has the secret exits that a trigger has opened.
	revealed map[*diku.Exit]bool
	queue    []*diku.Room
}

func (c *converter) newExplorer(carrying bool) *explorer {
	e := &explorer{
		converter: c, byID: map[def.RoomID]*diku.Room{}, carrying: carrying,
		reached: map[*diku.Room]bool{}, met: map[*def.NPC]bool{}, found: map[*def.Item]bool{}, revealed: map[*diku.Exit]bool{},
	}
	for r, place := range c.places {
		e.byID[place.ID] = r
	}
	return e
}

func (e *explorer) reach(r *diku.Room) {
	if r != nil && !e.reached[r] {
		e.reached[r], e.queue = true, append(e.queue, r)
	}
}

func (e *explorer) explore(from *diku.Room) {
	for e.reach(from); len(e.queue) > 0; {
		r := e.queue[0]
		e.queue = e.queue[1:]
		if r.Deadly {
			continue
		}
		for _, exit := range r.Exits {
			if exit != nil && (!exit.Secret || e.revealed[exit]) {
				e.reach(e.destination(exit))
			}
		}
		e.fire(e.places[r].Triggers)
		for _, spawn := range e.places[r].NPCs {
			e.meet(spawn.NPC)
		}
		for _, spawn := range e.places[r].Items {
			e.find(spawn.Item)
		}
	}
}

func (e *explorer) meet(id def.NPCID) {
	npc := e.kinds.npcs[id]
	if npc == nil || e.met[npc] {
		return
	}
	e.met[npc] = true
	e.meet(npc.Extends)
	e.fire(npc.Triggers)
	for _, loot := range npc.Loot {
		e.find(loot.Item)
	}
	for _, ware := range cmp.Or(npc.Shop, new(def.Shop)).Sells {
		e.find(ware)
	}
}

func (e *explorer) find(id def.ItemID) {
	item := e.kinds.items[id]
	if item == nil || e.found[item] || !e.carrying && isTeleporter(item) {
		return
	}
	e.found[item] = true
	e.find(item.Extends)
	e.fire(item.Triggers)
	for _, spawn := range cmp.Or(item.Container, new(def.Container)).Items {
		e.find(spawn.Item)
	}
}

func (e *explorer) fire(triggers []def.Trigger) {
	for _, t := range triggers {
		e.perform(slices.Concat(t.Do, t.Else))
	}
}

func (e *explorer) perform(actions []def.Action) {
	for _, a := range actions {
		if a.For != nil && (a.For.NPC != "" || a.For.Who == def.ForNPCs || a.For.Who == def.ForSelf) {
			continue
		}
		e.reach(e.byID[a.Move])
		e.meet(a.Spawn)
		e.find(cmp.Or(a.Give, a.Place))
		if ref := cmp.Or(a.Open, a.Reveal); ref != nil && ref.Room != "" {
			way, _ := def.ParseDirection(string(ref.Way))
			from := e.byID[ref.Room]
			e.revealed[from.Exits[way]] = true
			if e.reached[from] {
				e.reach(e.destination(from.Exits[way]))
			}
		}
		e.perform(slices.Concat(a.Blocks()...))
	}
}

// destinations lists the rooms that an item's triggers lead to.
func destinations(item *def.Item) (rooms []def.RoomID) {
	for _, t := range item.Triggers {
		for a := range def.AllActions(slices.Concat(t.Do, t.Else)) {
			if a.Move != "" {
				rooms = append(rooms, a.Move)
			}
		}
	}
	return rooms
}

// isTeleporter reports whether an item can be carried, and leads all over the world.
func isTeleporter(item *def.Item) bool {
	const manyAreas = 10
	areas := map[def.AreaID]bool{}
	for _, id := range destinations(item) {
		area, _ := def.Split(id)
		areas[area] = true
	}
	return !item.Fixed && len(areas) >= manyAreas
}

// countReachable also keeps the areas that cannot be reached out of the players' list.
func (c *converter) countReachable() {
	e := c.newExplorer(true)
	for _, r := range append([]*diku.Room{c.start}, c.entrances...) {
		e.explore(r)
	}
	if c.teleporter != nil {
		e.find(c.teleporter.ID)
		e.explore(c.start)
	}
	c.summary.Reachable = len(e.reached)
	listed := map[*diku.Zone]bool{}
	for _, r := range c.Rooms.All {
		listed[r.Zone] = listed[r.Zone] || e.reached[r]
		if !e.reached[r] {
			c.Report.Note(unreachable, r.At, "%s", c.Room(r))
		}
	}
	for zone, reached := range listed {
		c.areaOf[zone].Unlisted = !reached
	}
}
