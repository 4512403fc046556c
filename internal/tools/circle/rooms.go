package circle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/model/def"
)

// Room flags.
const (
	deathRoom    flags = 1 << 1
	indoorRoom   flags = 1 << 3
	peacefulRoom flags = 1 << 4
	// Dark, no-mob, soundproof, no-track, no-magic, tunnel, private and gods only.
	unmatchedRoomFlags flags = 0b111_1110_0101
)

// Sectors.
const (
	inside = iota
	city
	field
	forest
	hills
	mountain
	shallows
	deepWater
	midAir
	underwater
)

// itemRespawn is the format's default, which keeps the lists of items short.
const itemRespawn = 10 * def.Minute

func (c *converter) nameRooms() {
	c.places = make(map[*room]*def.Room, len(c.rooms.all))
	for _, r := range c.rooms.all {
		a := c.home(r.header)
		place := &def.Room{
			ID:    qualify[def.RoomID](a, a.roomIDs.id(r.name, fmt.Sprint("room-", r.vnum))),
			Exits: map[def.Direction]*def.Exit{},
		}
		c.places[r] = place
		define(&a.rooms, place.ID, r.header, place)
	}
}

func (c *converter) convertRooms() {
	for _, r := range c.rooms.all {
		place := c.places[r]
		place.Name = cmp.Or(oneLine(r.name), "An unnamed place")
		place.Description = prose(r.description)
		place.Ground = r.ground()
		place.Haven = r.flags.has(peacefulRoom)
		place.Details = r.details()
		place.Items = c.itemSpawns(c.things[r])
		place.NPCs = c.npcSpawns(c.creatures[r])

		if r.flags.has(deathRoom) {
			c.Report.note(deathTrap, r.at, "%s", place.ID)
		}
		if r.flags.has(unmatchedRoomFlags) {
			c.Report.note(roomFlags, r.at, "%s", place.ID)
		}
		if r.sector >= deepWater && r.sector <= underwater {
			c.Report.note(needsBoat, r.at, "%s", place.ID)
		}
	}
	c.convertExits()
}

func (r *room) ground() def.Ground {
	switch {
	case r.sector == shallows, r.sector == deepWater, r.sector == underwater:
		return def.Water
	case r.sector == inside, r.sector == city, r.sector == mountain, r.flags.has(indoorRoom):
		return def.Stone
	case r.sector == field, r.sector == hills:
		return def.Grass
	case r.sector == forest:
		return def.Brush
	default:
		return def.Dirt
	}
}

// details gathers the extra descriptions and the view along each exit. A word
// names only the first that claims it; one left with no words joins that one.
func (r *room) details() map[string]string {
	extras := slices.Clone(r.extras)
	for way, e := range r.exits {
		if e != nil && !e.hidden {
			extras = append(extras, extra{def.Direction(way).String() + " " + e.keywords, e.description})
		}
	}
	details, owners := map[string]string{}, map[string]string{}
	for _, x := range extras {
		words, seen := keywords(x.keywords), prose(x.text)
		if len(words) == 0 || seen == "" {
			continue
		}
		owner := owners[words[0]]
		words = slices.DeleteFunc(words, func(word string) bool { return owners[word] != "" })
		if len(words) == 0 {
			details[owner] += "\n" + seen
			continue
		}
		key := strings.Join(words, " ")
		details[key] = seen
		for _, word := range words {
			owners[word] = key
		}
	}
	return details
}

func (c *converter) itemSpawns(things []*thing) (spawns []def.ItemSpawn) {
	for _, t := range things {
		id := c.items.id(t.object, t.contents)
		if i := slices.IndexFunc(spawns, func(s def.ItemSpawn) bool { return s.Item == id }); i >= 0 {
			spawns[i].Count++
		} else {
			spawns = append(spawns, def.ItemSpawn{Item: id, Count: 1, Respawn: itemRespawn})
		}
	}
	return spawns
}

func (c *converter) npcSpawns(creatures []*creature) (spawns []def.NPCSpawn) {
	for _, spawned := range creatures {
		id := c.npcs.id(spawned.mob, spawned.carried)
		if i := slices.IndexFunc(spawns, func(s def.NPCSpawn) bool { return s.NPC == id }); i >= 0 {
			spawns[i].Count++
		} else {
			spawns = append(spawns, def.NPCSpawn{NPC: id, Count: 1})
		}
	}
	return spawns
}
