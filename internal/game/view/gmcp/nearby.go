package gmcp

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/view/minimap"
	"cragwood/internal/model/def"
)

const (
	mapRadius = 3
	// maxMapped is how many creatures a room shows. Those who are fighting the viewer come first.
	maxMapped = 4
)

// nearby is the map. It has no rooms for the blind, or in the dark.
type nearby struct {
	Rooms     []mapRoom     `json:"rooms"`
	Creatures []mapCreature `json:"creatures"`
}

func (n *nearby) equal(other *nearby) bool {
	return slices.Equal(n.Rooms, other.Rooms) && slices.Equal(n.Creatures, other.Creatures)
}

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
	Z int `json:"z"`
}

// mapRoom has only its place and its exits while it is out of sight.
type mapRoom struct {
	point
	Exits    byWay[passage] `json:"exits"`
	Via      string         `json:"via,omitempty"`
	Name     string         `json:"name,omitempty"`
	Ground   def.Ground     `json:"ground,omitempty"`
	Fire     bool           `json:"fire,omitempty"`
	Smoke    bool           `json:"smoke,omitempty"`
	Dark     bool           `json:"dark,omitempty"`
	Scorched bool           `json:"scorched,omitempty"`
	Trap     bool           `json:"trap,omitempty"`
}

type mapCreature struct {
	point
	Name string `json:"name"`
	Kind kind   `json:"kind"`
	// Friendly marks an NPC that cannot be fought.
	Friendly bool `json:"friendly,omitempty"`
}

// kind is what a creature is to the viewer.
type kind string

const (
	foeKind    kind = "foe"
	npcKind    kind = "npc"
	playerKind kind = "player"
)

func nearbyOf(viewer *entity.Creature) *nearby {
	cells := minimap.Around(viewer, mapRadius)
	n := &nearby{Rooms: make([]mapRoom, 0, len(cells)), Creatures: []mapCreature{}}
	for _, cell := range cells {
		n.Rooms = append(n.Rooms, mapRoomOf(cell))
		n.addCreatures(viewer, cell)
	}
	return n
}

func mapRoomOf(cell minimap.Cell) mapRoom {
	room := mapRoom{point: point(cell.Point), Fire: cell.Fire, Smoke: cell.Smoke, Dark: cell.Dark, Trap: cell.Trap}
	if cell.Via != nil {
		room.Via = cell.Via.Short()
	}
	inView := cell.InSight && !cell.Smoke && !cell.Dark
	if inView {
		room.Name, room.Ground, room.Scorched = cell.Room.Def.Name, cell.Room.Def.Ground, cell.Room.Scorched()
	}
	for _, exit := range cell.Exits {
		room.Exits.set(exit, passageOf(exit, inView))
	}
	return room
}

func (n *nearby) addCreatures(viewer *entity.Creature, cell minimap.Cell) {
	space := maxMapped
	for _, wanted := range [...]kind{foeKind, npcKind, playerKind} {
		for _, c := range cell.Creatures {
			if space > 0 && kindOf(viewer, c) == wanted {
				n.Creatures = append(n.Creatures, mapCreature{point(cell.Point), c.Name, wanted, wanted == npcKind && !IsMonster(c)})
				space--
			}
		}
	}
}

func kindOf(viewer, c *entity.Creature) kind {
	switch {
	case viewer.Opponent() == c || c.Opponent() == viewer:
		return foeKind
	case c.NPC != nil:
		return npcKind
	default:
		return playerKind
	}
}
