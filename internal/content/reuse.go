package content

import (
	"maps"
	"slices"

	"cragwood/internal/model/def"
)

// Reuse returns a world equal to fresh, but with live's own pointers for the
// definitions that have not changed. The game skips a definition whose pointer
// is the same, so a reload pauses it only for what is new.
func Reuse(live, fresh *def.Content) *def.Content {
	if len(changedRules(live.Rules, fresh.Rules)) > 0 {
		return fresh
	}
	world := new(*fresh)
	world.Rules, world.Areas, world.Rooms, world.RoomOrder = live.Rules, maps.Clone(fresh.Areas), maps.Clone(fresh.Rooms), slices.Clone(fresh.RoomOrder)
	world.NPCs, world.Items, world.Quests = maps.Clone(fresh.NPCs), maps.Clone(fresh.Items), maps.Clone(fresh.Quests)
	stale := withDependants(ChangedAreas(live, fresh), fresh)
	for id, area := range live.Areas {
		if stale[id] {
			continue
		}
		world.Areas[id] = area
		for _, room := range area.Rooms {
			world.Rooms[room.ID] = room
		}
		for _, npc := range area.NPCs {
			world.NPCs[npc.ID] = npc
		}
		for _, item := range area.Items {
			world.Items[item.ID] = item
		}
		for _, quest := range area.Quests {
			world.Quests[quest.ID] = quest
		}
	}
	for i, room := range world.RoomOrder {
		world.RoomOrder[i] = world.Rooms[room.ID]
	}
	return world
}

// withDependants adds the areas that spawn the changed areas' NPCs and items, since the game's spawns point to their definitions.
func withDependants(changed []def.AreaID, world *def.Content) map[def.AreaID]bool {
	users := map[def.AreaID][]def.AreaID{}
	for id, area := range world.Areas {
		for used := range placedBy(area) {
			users[used] = append(users[used], id)
		}
	}
	stale := map[def.AreaID]bool{}
	for i := 0; i < len(changed); i++ {
		if id := changed[i]; !stale[id] {
			stale[id], changed = true, append(changed, users[id]...)
		}
	}
	return stale
}

// placedBy finds the areas whose NPCs and items an area puts in its rooms, kits and containers.
func placedBy(area *def.Area) map[def.AreaID]bool {
	used := map[def.AreaID]bool{}
	use := func(id string) {
		other, _ := def.Split(id)
		used[other] = true
	}
	stock := func(spawns []def.ItemSpawn) {
		for _, spawn := range spawns {
			use(string(spawn.Item))
		}
	}
	for _, room := range area.Rooms {
		stock(room.Items)
		for _, spawn := range room.NPCs {
			use(string(spawn.NPC))
		}
	}
	for _, npc := range area.NPCs {
		for _, id := range npc.Kit {
			use(string(id))
		}
	}
	for _, item := range area.Items {
		if item.Container != nil {
			stock(item.Container.Items)
		}
	}
	return used
}
