package menus

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/shop"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// These bound the work of naming each thing apart from the rest.
const (
	maxCreatures = 24
	maxLying     = 24
	maxCarried   = 100
	maxWares     = 100
)

// scene is all that the menus depend on. It is cheap to take and to compare, as the menus are not.
type scene struct {
	standpoint
	// creatures is nearest first, as the verbs count them.
	creatures         []sighted
	lying, pack, worn []noticed
	keepers           []*entity.Creature
	moves             []usable
	techniques        []learnt
}

type standpoint struct {
	defs              *def.Content
	room              *entity.Room
	fighting, resting bool
}

type sighted struct {
	who  *entity.Creature
	name string
	line rooms.Sighting
	foe  bool
}

type noticed struct {
	item         *entity.Item
	name         string
	closed, full bool
}

func sceneOf(c *entity.Creature) scene {
	s := scene{
		standpoint: standpoint{c.World.Defs, c.Room, c.Opponent() != nil, c.Resting},
		lying:      notice(rooms.VisibleItems(c), maxLying), pack: notice(c.Pack, maxCarried), worn: notice(c.Worn, maxCarried),
		moves: movesOf(c), techniques: techniquesOf(c),
	}
	s.look(c, rooms.Sighting{Room: c.Room})
	for _, line := range rooms.Sight(c.Room) {
		s.look(c, line)
	}
	if slices.ContainsFunc(c.Room.NPCs, func(npc *entity.Creature) bool { return npc.NPC.Shop != nil }) {
		s.keepers, _ = shop.Keepers(c) // with none to be seen, nothing is for sale
	}
	return s
}

func (s *scene) look(viewer *entity.Creature, line rooms.Sighting) {
	for _, who := range line.Room.Creatures {
		if len(s.creatures) == maxCreatures {
			return
		}
		if who != viewer && rooms.Discerns(viewer, who) {
			s.creatures = append(s.creatures, sighted{who, who.Name, line, viewer.Opponent() == who || who.Opponent() == viewer})
		}
	}
}

func notice(items []*entity.Item, most int) []noticed {
	list := make([]noticed, min(len(items), most))
	for i := range list {
		it := items[i]
		list[i] = noticed{it, it.Name(), it.Closed(), !it.Closed() && len(it.Contents) > 0}
	}
	return list
}

func (s scene) equal(other scene) bool {
	return s.standpoint == other.standpoint && slices.Equal(s.creatures, other.creatures) && slices.Equal(s.keepers, other.keepers) &&
		slices.Equal(s.lying, other.lying) && slices.Equal(s.pack, other.pack) && slices.Equal(s.worn, other.worn) &&
		slices.Equal(s.moves, other.moves) && slices.Equal(s.techniques, other.techniques)
}
