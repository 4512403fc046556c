package entity

import (
	"cmp"
	"slices"

	"cragwood/internal/def"
)

// Redefine swaps new definitions in under a running game. It returns the
// characters whose room is gone, for the caller to move.
func (w *World) Redefine(defs *def.World) (stranded []*Creature) {
	w.buildRooms(defs)
	for _, it := range w.items {
		it.Def = w.ItemDef(it.Def.ID)
	}
	var unwanted []*Creature
	for _, c := range w.creatures {
		c.dropUndefinedEffects()
		if c.NPC != nil && (defs.NPCs[c.NPC.ID] == nil || c.Room.Gone) {
			unwanted = append(unwanted, c)
		}
	}
	for _, c := range unwanted {
		c.Remove()
	}
	for _, d := range defs.RoomOrder {
		for _, c := range w.rooms[d.ID].Creatures {
			c.redefine()
		}
	}
	for _, c := range w.characters {
		if c.Room == nil {
			c.Refresh()
		}
	}
	for _, c := range w.Online {
		if c.Room.Gone {
			stranded = append(stranded, c)
		}
	}
	w.populate()
	return stranded
}

// redefine keeps a creature that was whole as whole, and off the heartbeat.
func (c *Creature) redefine() {
	if c.NPC == nil {
		c.Refresh()
		c.Touch()
		return
	}
	whole := c.Health == c.Stat(def.Health) && c.Sap == c.Stat(def.Sap)
	stirred := c.stirred
	c.stirred = stirred || whole
	c.Define(c.World.Defs.NPCs[c.NPC.ID])
	if whole {
		c.Health, c.Sap, c.stirred = c.Stat(def.Health), c.Stat(def.Sap), stirred
	}
}

// buildRooms makes the rooms, exits and spawns match defs, keeping the state of all that stays.
func (w *World) buildRooms(defs *def.World) {
	w.Defs, w.Rules = defs, defs.Rules
	var lost []*Room
	for id, room := range w.rooms {
		if !room.Gone && defs.Rooms[id] == nil {
			lost = append(lost, room)
		}
	}
	slices.SortFunc(lost, func(a, b *Room) int { return cmp.Compare(a.ID, b.ID) })
	for _, room := range lost {
		room.Gone, room.Exits, room.Ground = true, [def.Directions]*Exit{}, Ground{}
		for _, s := range room.Spawns {
			s.withdraw()
		}
		room.Spawns = nil
	}
	for _, area := range w.areas {
		area.Rooms, area.Awake = area.Rooms[:0], false
	}
	for _, d := range defs.RoomOrder {
		room := w.roomOrGhost(d.ID)
		room.Def = d
		room.Area.Rooms = append(room.Area.Rooms, room)
		if room.Gone {
			room.Gone = false
			w.scheduleExpiries(room.Items)
		}
	}
	for _, d := range defs.RoomOrder {
		room := w.rooms[d.ID]
		room.linkExits()
		room.planSpawns()
	}
}

// roomOrGhost finds a room, or makes one that is Gone, to hold what was saved there.
func (w *World) roomOrGhost(id def.RoomID) *Room {
	if room := w.rooms[id]; room != nil {
		return room
	}
	areaID, _ := def.Split(id)
	if w.areas[areaID] == nil {
		w.areas[areaID] = &Area{}
	}
	w.rooms[id] = &Room{World: w, ID: id, Area: w.areas[areaID], Gone: true}
	return w.rooms[id]
}

func (r *Room) linkExits() {
	var exits [def.Directions]*Exit
	for way, d := range r.Def.Exits {
		exit := &Exit{Def: d, Way: way, From: r, To: r.World.rooms[d.To], ExitState: InitialState(d)}
		if old := r.Exits[way]; old != nil && old.To == exit.To && InitialState(old.Def) == exit.ExitState && (old.Def.Door == nil) == (d.Door == nil) {
			exit.ExitState = old.ExitState
		}
		exits[way] = exit
	}
	r.Exits = exits
}

func (w *World) populate() {
	for _, d := range w.Defs.RoomOrder {
		w.rooms[d.ID].Populate(false)
	}
}

func (w *World) scheduleExpiries(items []*Item) {
	for _, it := range items {
		if it.Expires != 0 {
			w.Schedule(it.Expires, Timer{Kind: ExpiryTimer, Item: it.Serial})
		}
		w.scheduleExpiries(it.Contents)
	}
}
