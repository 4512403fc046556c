package lint

import (
	"slices"

	"cragwood/internal/content"
	"cragwood/internal/model/def"
)

// explorer finds all that a player could ever reach, hold or bring about. What it knows only grows.
type explorer struct {
	worklist
	world  *def.Content
	places content.Places

	reached map[def.RoomID]bool
	met     map[def.NPCID]bool
	// seen has fixed items as well as those that can be held.
	seen, held map[def.ItemID]bool
	visited    map[sighting]bool
	// opened is keyed by *def.Door and *def.Exit, and by def.Way for what a carried item opens anywhere.
	opened map[any]bool
	flags  map[flag]span
	// progress is the furthest step of each quest, from 1. It is past the last for a finished one.
	progress map[def.QuestID]int
	advanced map[questStep]bool
	offered  map[def.QuestID]bool

	// entrances lists, for each room, those from which a player can get to it.
	entrances graph[def.RoomID]
	// locked are the locked exits of the rooms reached, in the order that they were found.
	locked []lockedExit
}

// sighting is an NPC or an item in one room. Its triggers are explored once for each room that it can be in.
type sighting struct {
	id   any
	room *def.Room
}

type lockedExit struct {
	from *def.Room
	way  def.Way
}

func newExplorer(world *def.Content, places content.Places) *explorer {
	e := &explorer{
		worklist: worklist{waiting: map[any][]*step{}, budget: 2_000_000 + 50*len(world.Rooms)}, world: world, places: places,
		reached: map[def.RoomID]bool{}, met: map[def.NPCID]bool{}, seen: map[def.ItemID]bool{}, held: map[def.ItemID]bool{},
		visited: map[sighting]bool{}, opened: map[any]bool{}, flags: map[flag]span{},
		progress: map[def.QuestID]int{}, advanced: map[questStep]bool{}, offered: map[def.QuestID]bool{}, entrances: graph[def.RoomID]{},
	}
	for _, id := range world.Rules.StartingKit() {
		e.find(id, world.Rooms[world.Rules.World.Haven])
	}
	for _, ability := range world.Rules.AllAbilities() {
		for _, actions := range ability.Actions() {
			e.schedule(script{actions: actions}, site{room: world.Rooms[world.Rules.World.Haven], roams: true})
		}
	}
	e.reachMentions(world.Rules, world.Rooms[world.Rules.World.Haven])
	return e
}

// reachMentions assumes that every id under an extension's key or action can be reached from room, since lint cannot see what Go does with it.
func (e *explorer) reachMentions(definition any, room *def.Room) {
	for _, id := range e.places.Mentions(definition) {
		switch id := id.(type) {
		case def.RoomID:
			e.travel(room, id)
			e.entrances.link(room.ID, id)
		case def.NPCID:
			e.meet(id, room)
		case def.ItemID:
			e.find(id, room)
		}
	}
}

func (e *explorer) reach(room *def.Room) {
	if e.reached[room.ID] {
		return
	}
	e.reached[room.ID] = true
	e.changed(room.ID)
	e.next(func() { e.search(room) })
}

func (e *explorer) travel(from *def.Room, to def.RoomID) {
	e.entrances.link(to, from.ID)
	e.reach(e.world.Rooms[to])
}

// search goes through a room. Anyone can find a hidden exit that is not secret, and anyone may be lucky on a climb.
func (e *explorer) search(room *def.Room) {
	for place, exit := range room.Ways() {
		switch way := exit.Way(place); {
		case exit.Secret:
			e.when(func() bool { return e.opened[exit] || e.opened[way] }, func() { e.travel(room, exit.To) }, exit, way)
		case exit.Door == nil || !exit.Door.Locked:
			e.travel(room, exit.To)
		default:
			e.locked = append(e.locked, lockedExit{room, way})
			e.when(func() bool { return e.opens(exit.Door, way) }, func() { e.travel(room, exit.To) }, exit.Door, exit.Door.Key, way)
		}
	}
	if room.Cling && room.FallTo != "" {
		e.travel(room, room.FallTo)
	}
	for _, spawn := range room.NPCs {
		e.meet(spawn.NPC, room)
	}
	for _, spawn := range room.Items {
		e.find(spawn.Item, room)
	}
	e.reachMentions(room, room)
	for _, s := range triggerScripts(slices.Concat(room.Triggers, room.Area.Triggers)) {
		e.schedule(s, site{room: room})
	}
}

func (e *explorer) opens(door *def.Door, way def.Way) bool {
	return e.held[door.Key] || e.opened[door] || e.opened[way]
}

func (e *explorer) open(dependency any) {
	if !e.opened[dependency] {
		e.opened[dependency] = true
		e.changed(dependency)
	}
}

// firstSighting reports whether this is the first time that id has turned up in room.
func (e *explorer) firstSighting(id any, room *def.Room) bool {
	e.budget--
	known := e.visited[sighting{id, room}]
	e.visited[sighting{id, room}] = true
	return !known
}

func killable(npc *def.NPC) bool { return npc.Behaviour != def.Peaceful && npc.Shop == nil }

func (e *explorer) meet(id def.NPCID, room *def.Room) {
	if !e.firstSighting(id, room) {
		return
	}
	if !e.met[id] {
		e.met[id] = true
		e.changed(id)
	}
	npc := e.world.NPCs[id]
	e.budget -= len(npc.Loot)
	for _, loot := range npc.Loot {
		if killable(npc) && loot.Chance > 0 {
			e.find(loot.Item, room)
		}
	}
	if npc.Shop != nil {
		for _, ware := range npc.Shop.Sells {
			e.find(ware, room)
		}
	}
	for _, lesson := range npc.Teaches {
		if lesson.Trial != "" && e.progress[lesson.Trial] == 0 {
			e.offer(e.world.Quests[lesson.Trial], room)
		}
	}
	e.reachMentions(npc, room)
	for _, s := range npcScripts(npc) {
		if s.event != def.OnDeath || killable(npc) {
			e.schedule(s, site{room: room, roams: npc.Wander > 0 || len(npc.Patrol) > 0})
		}
	}
}

func (e *explorer) find(id def.ItemID, room *def.Room) {
	if !e.firstSighting(id, room) {
		return
	}
	item := e.world.Items[id]
	if !e.seen[id] {
		e.seen[id], e.held[id] = true, !item.Fixed
		e.changed(id)
	}
	if box := item.Container; box != nil {
		e.when(func() bool { return box.Key == "" || e.held[box.Key] }, func() {
			for _, spawn := range box.Items {
				e.find(spawn.Item, room)
			}
		}, box.Key)
	}
	e.reachMentions(item, room)
	for _, s := range append(triggerScripts(item.Triggers), effectScripts(item)...) {
		e.schedule(s, site{room: room, roams: !item.Fixed})
	}
}
