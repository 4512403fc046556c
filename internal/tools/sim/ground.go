package sim

import (
	"cmp"
	"slices"

	"cragwood/internal/model/def"
)

// homeOf is the room that places most of a monster, or nil.
func homeOf(defs *def.Content, id def.NPCID) (home *def.Room) {
	most := 0
	for _, room := range defs.RoomOrder {
		for _, spawn := range room.NPCs {
			if spawn.NPC == id && spawn.Count > most {
				home, most = room, spawn.Count
			}
		}
	}
	return home
}

// groundWorld keeps the rules and the catalogue of defs, and the lie of the land around home: its paths, climbs and drops,
// lit and empty. The heroes start in the room that it returns, up to distance steps away along a straight path.
func groundWorld(defs *def.Content, home *def.Room, distance int) (_ *def.Content, start def.RoomID) {
	const radius = 4
	area := &def.Area{ID: "sim"}
	haven := &def.Room{ID: defs.Rules.World.Haven, Area: area, Haven: true}
	world := *defs
	world.RoomOrder, world.Rooms = []*def.Room{haven}, map[def.RoomID]*def.Room{haven.ID: haven}
	open := func(exit *def.Exit) bool {
		return exit.Name == "" && exit.Door == nil && !exit.Hidden && !exit.Secret && !defs.Rooms[exit.To].Haven
	}
	for ring, steps := []*def.Room{home}, 0; steps <= radius; steps++ {
		var next []*def.Room
		for _, room := range ring {
			if world.Rooms[room.ID] != nil {
				continue
			}
			bare := &def.Room{ID: room.ID, Area: area, Name: room.Name, Ground: room.Ground, Cling: room.Cling, Exits: map[def.Direction]*def.Exit{}}
			world.RoomOrder, world.Rooms[room.ID] = append(world.RoomOrder, bare), bare
			for way := range def.Directions {
				if exit := room.Exits[way]; exit != nil && open(exit) {
					bare.Exits[way], next = exit, append(next, defs.Rooms[exit.To])
				}
			}
		}
		ring = next
	}
	for _, room := range world.RoomOrder {
		for way, exit := range room.Exits {
			if world.Rooms[exit.To] == nil {
				delete(room.Exits, way)
			}
		}
	}
	return &world, furthestInLine(&world, world.Rooms[home.ID], distance)
}

// furthestInLine is the room at the end of the longest straight walk from home, of no more than distance steps.
func furthestInLine(world *def.Content, home *def.Room, distance int) def.RoomID {
	walks := [][]def.RoomID{{home.ID}}
	for way := range def.Directions {
		walk := []def.RoomID{home.ID}
		for exit := home.Exits[way]; len(walk) <= distance && exit != nil && exit.Climb == "" && !exit.OneWay; exit = world.Rooms[exit.To].Exits[way] {
			walk = append(walk, exit.To)
		}
		walks = append(walks, walk)
	}
	longest := slices.MaxFunc(walks, func(a, b []def.RoomID) int { return cmp.Compare(len(a), len(b)) })
	return longest[len(longest)-1]
}

// tilt stands an arena of two rooms on end, with the heroes' room on top.
func tilt(arena *def.Content, metres float64) {
	const easy = 40
	top, foot := arena.Rooms[arenaRoom(0)], arena.Rooms[arenaRoom(1)]
	top.Exits = map[def.Direction]*def.Exit{def.Down: {To: foot.ID, Climb: def.Rock, Difficulty: easy, Height: metres}}
	foot.Exits = map[def.Direction]*def.Exit{def.Up: {To: top.ID, Climb: def.Rock, Difficulty: easy, Height: metres}}
}
