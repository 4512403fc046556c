package entity

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file makes state follow ids that the files have renamed. What is in memory follows at the reload, and a row
// follows when it is loaded. The files go on naming the former ids, so it does not matter when a row is saved again.

// followInMemory renames all that is in memory. It comes before the rooms are matched with their new definitions.
func (w *World) followInMemory(renames def.Renames) {
	for _, it := range w.Items() {
		if row, changed := record.Follow(renames, it.row()); changed {
			it.state = row.State
			it.rewrite(it.Def.ID, row.Def)
			it.Def = &def.Item{ID: row.Def} // until it is given its new definition
		}
	}
	for _, c := range w.Residents() {
		c.follow(renames)
	}
	for _, room := range w.rooms {
		for _, c := range room.NPCs {
			c.follow(renames)
		}
		for _, s := range room.Spawns {
			s.Key, s.fixture = s.Key.Follow(renames), def.Current(renames, s.fixture)
		}
	}
	for _, room := range w.renamedRooms(renames) {
		room.follow(renames)
	}
	w.timers, _ = record.Follow(renames, w.timers)
	w.run.follow(renames)
	w.followSharedRows(renames)
}

// rewrite saves an item whose row had former ids in it.
func (it *Item) rewrite(was, now def.ItemID) {
	it.mark()
	if was != now {
		it.World.Write(record.ItemKind{Serial: it.Serial, Def: now})
	}
}

func (c *Creature) follow(renames def.Renames) {
	if p := c.Player; p != nil {
		if profile, changed := record.Follow(renames, p.profile); changed {
			*p.EditProfile() = profile
		}
		c.followLastRoom(renames)
		p.States.follow(renames)
		return
	}
	c.Mind, _ = record.Follow(renames, c.Mind)
	if id := def.Current(renames, c.NPC.ID); id != c.NPC.ID {
		c.World.population[c.NPC.ID]--
		c.World.population[id]++
		renamed := *c.NPC
		renamed.ID, c.NPC = id, &renamed
	}
}

func (c *Creature) followLastRoom(renames def.Renames) {
	if room := def.Current(renames, c.Player.lastRoom); room != c.Player.lastRoom {
		c.Player.lastRoom = room
		c.markVitals()
	}
}

// follow gives the room its present id, unless another room has that. Then mergeRenamedRooms empties it.
func (r *Room) follow(renames def.Renames) {
	w, id := r.World, def.Current(renames, r.ID)
	if w.rooms[id] == nil {
		delete(w.rooms, r.ID)
		area := w.roomOrPlaceholder(id).Area
		players := len(r.Creatures) - len(r.NPCs)
		r.Area.Players -= players
		area.Players += players
		r.ID, r.Area, w.rooms[id] = id, area, r
	}
}

// renamedRooms lists those that have a former id, in order.
func (w *World) renamedRooms(renames def.Renames) (renamed []*Room) {
	for id, room := range w.rooms {
		if def.Current(renames, id) != id {
			renamed = append(renamed, room)
		}
	}
	slices.SortFunc(renamed, func(a, b *Room) int { return cmp.Compare(a.ID, b.ID) })
	return renamed
}

// mergeRenamedRooms moves the players and saved items of each room that is gone into the room that now says it was that one.
func (w *World) mergeRenamedRooms() {
	for _, from := range w.renamedRooms(w.Defs.Renames) {
		to := w.Room(def.Current(w.Defs.Renames, from.ID))
		if !from.Gone || to == nil {
			continue
		}
		for _, c := range lists.Filter(from.Creatures, func(c *Creature) bool { return c.Player != nil }) {
			c.Place(to)
		}
		items := lists.Filter(from.Items, func(it *Item) bool { return it.Serial != 0 })
		for _, it := range items {
			it.detach()
			it.attach(FloorOf(to))
			it.mark()
		}
		w.scheduleExpiries(items)
	}
}

// followSharedRows renames the flags, spawns and room numbers. The row with the former id goes in the same step.
func (w *World) followSharedRows(renames def.Renames) {
	if len(renames) == 0 {
		return
	}
	for _, id := range lists.SortedKeys(w.flags) {
		if now, changed := record.Follow(renames, id); changed {
			w.SetFlag(now, cmp.Or(w.flags[now], w.flags[id]))
			w.SetFlag(id, formula.Value{})
		}
	}
	byKey := func(a, b record.SpawnKey) int {
		return cmp.Or(cmp.Compare(a.Room, b.Room), cmp.Compare(a.What, b.What), cmp.Compare(a.Index, b.Index))
	}
	for _, key := range slices.SortedFunc(maps.Keys(w.taken), byKey) {
		if now, changed := record.Follow(renames, key); changed {
			w.taken[now] = max(w.taken[now], w.taken[key])
			delete(w.taken, key)
			w.Write(record.Spawn{SpawnKey: key})
			w.Write(record.Spawn{SpawnKey: now, Until: w.taken[now]})
		}
	}
	for _, id := range lists.SortedKeys(w.numbers) {
		// A room that has a number already keeps it. The other is never given out again.
		if now := def.Current(renames, id); w.numbers[now] == 0 {
			w.numbers[now] = w.numbers[id]
			delete(w.numbers, id)
			w.Write(record.RoomNumber{Number: w.numbers[now], Room: now})
		}
	}
}

// follow renames the values that are in use. The others follow when they are decoded.
func (states States) follow(renames def.Renames) {
	for _, s := range states {
		if followed, changed := record.Follow(renames, s.value); changed {
			reflect.ValueOf(s.value).Elem().Set(reflect.ValueOf(followed).Elem())
		}
	}
}
