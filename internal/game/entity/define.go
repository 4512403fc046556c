package entity

import (
	"cmp"
	"maps"
	"slices"

	"cragwood/internal/model/def"
)

// Redefine swaps new definitions in under a running game, and skips
// those that have not changed. It returns the characters whose room is gone, for the caller to move.
func (w *World) Redefine(defs *def.Content) (stranded []*Creature) {
	newRules := w.Rules != defs.Rules
	renamed := !maps.Equal(w.Defs.Renames, defs.Renames)
	if renamed {
		w.followInMemory(defs.Renames)
	}
	changed := w.buildRooms(defs)
	if renamed {
		w.mergeRenamedRooms()
	}
	for _, it := range w.items {
		it.Def = w.ItemDef(it.Def.ID)
		it.noteTriggers()
		it.noteLight()
	}
	var stale []*Creature
	for _, c := range w.creatures {
		if newRules || c.NPC != nil && (defs.NPCs[c.NPC.ID] != c.NPC || c.Room.Gone) {
			stale = append(stale, c)
		}
	}
	slices.SortFunc(stale, func(a, b *Creature) int { return cmp.Compare(b.ID, a.ID) })
	for _, c := range stale {
		c.dropUndefinedEffects()
		if c.NPC != nil && (defs.NPCs[c.NPC.ID] == nil || c.Room.Gone) {
			c.Remove()
			if home := w.Room(c.Mind.Spawn.Room); home != nil {
				changed = append(changed, home)
			}
		} else {
			c.redefine()
		}
	}
	for _, c := range w.Online {
		c.Touch()
		if c.Room.Gone {
			stranded = append(stranded, c)
		}
	}
	for _, room := range changed {
		room.Populate(false)
	}
	return stranded
}

// redefine works out c's stats from the new definitions. An NPC at full health and sap stays full, and does not
// join the heartbeat, or a reload would put every NPC in the world on it.
func (c *Creature) redefine() {
	if c.NPC == nil {
		c.RecalculateStats()
		c.fitSlots()
		c.fixQuickslots()
		return
	}
	wasFull := c.health == c.Stat(def.Health) && c.sap == c.Stat(def.Sap)
	wasOnHeartbeat := c.onHeartbeat
	c.onHeartbeat = wasOnHeartbeat || wasFull // which makes JoinHeartbeat do nothing
	c.Define(c.World.Defs.NPCs[c.NPC.ID])
	if wasFull {
		c.health, c.sap, c.onHeartbeat = c.Stat(def.Health), c.Stat(def.Sap), wasOnHeartbeat
	}
}

// buildRooms makes the rooms, exits and spawns match defs, keeping the state of all that stays.
// It returns the rooms whose definitions are new.
func (w *World) buildRooms(defs *def.Content) (changed []*Room) {
	w.Defs, w.Rules, w.builtIn = defs, defs.Rules, builtInItems(defs.Rules)
	var lost []*Room
	for id, room := range w.rooms {
		if !room.Gone && defs.Rooms[id] == nil {
			lost = append(lost, room)
		}
	}
	slices.SortFunc(lost, func(a, b *Room) int { return cmp.Compare(a.ID, b.ID) })
	for _, room := range lost {
		room.Gone, room.Exits, room.Named, room.Ground = true, [def.Directions]*Exit{}, nil, Ground{}
		for _, s := range room.Spawns {
			s.despawn()
		}
		room.Spawns = nil
	}
	for _, area := range w.areas {
		area.Rooms, area.Awake, area.atlas = area.Rooms[:0], false, nil
	}
	for _, d := range defs.RoomOrder {
		room := w.roomOrPlaceholder(d.ID)
		if room.Def != d || room.Gone {
			room.Def, changed = d, append(changed, room)
			room.extinguishIfHaven()
		}
		room.Area.Rooms = append(room.Area.Rooms, room)
		if room.Gone {
			room.Gone = false
			w.scheduleExpiries(room.Items)
		}
	}
	for _, room := range changed {
		room.linkExits()
		room.planSpawns()
	}
	return changed
}

// extinguishIfHaven puts out a fire in a room that has become a haven.
func (r *Room) extinguishIfHaven() {
	if r.Def.Haven {
		r.Ground = Ground{SmokeUntil: r.SmokeUntil}
	}
}

// roomOrPlaceholder finds a room, or makes one that is Gone, to hold what was saved there.
func (w *World) roomOrPlaceholder(id def.RoomID) *Room {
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
	var named []*Exit
	for way, d := range r.Def.Exits {
		exit := &Exit{Def: d, Way: way, From: r, To: r.World.rooms[d.To], ExitState: InitialState(d)}
		if old := r.Find(d.Way(way)); old != nil && old.To == exit.To && InitialState(old.Def) == exit.ExitState && (old.Def.Door == nil) == (d.Door == nil) {
			exit.ExitState = old.ExitState
		}
		if exit.Named() {
			named = append(named, exit)
		} else {
			exits[way] = exit
		}
	}
	slices.SortFunc(named, func(a, b *Exit) int { return cmp.Compare(a.Way, b.Way) })
	r.Exits, r.Named = exits, named
}

func (w *World) populate() {
	for _, d := range w.Defs.RoomOrder {
		w.rooms[d.ID].Populate(false)
	}
}

func (w *World) scheduleExpiries(items []*Item) {
	for _, it := range items {
		if it.state.Expires != 0 {
			w.Schedule(it.state.Expires, Timer{Kind: ExpiryTimer, Item: it.Serial})
		}
		w.scheduleExpiries(it.Contents)
	}
}
