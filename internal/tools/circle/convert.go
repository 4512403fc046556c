package circle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/model/def"
)

// stockStart is where mortals start in a stock world.
const stockStart vnum = 3001

// Options fit an imported world into a game.
type Options struct {
	// Reserved are ids that no imported area may take.
	Reserved []def.AreaID
	// Join, if set, is a room of the game that gets an exit to the imported world.
	Join *def.Room
}

// Result is a converted world.
type Result struct {
	Files                     []File
	Rooms, NPCs, Items, Shops int
	// Start is the best room to begin in.
	Start def.RoomID
	// Way leads from Options.Join to Start.
	Way def.Direction
}

// File is one area as YAML.
type File struct {
	Area def.AreaID
	YAML []byte
}

// area gathers what one file will define.
type area struct {
	def.Area
	source                   string
	rooms, npcs, items       []entry
	roomIDs, npcIDs, itemIDs namer
}

// entry is one definition: a *def.Room, *def.NPC or *def.Item.
type entry struct {
	id         string
	vnum       vnum
	definition any
}

// qualify prefixes a bare name with its area's id.
func qualify[ID ~string](a *area, name string) ID { return ID(string(a.ID) + ":" + name) }

type converter struct {
	*World
	population
	areaIDs namer
	areas   []*area
	areaOf  map[string]*area // by source

	zonesByTop []*zone
	places     map[*room]*def.Room
	shopOf     map[*mob]*shop
	obtainable map[vnum]bool // objects that a player can find, win or buy
	npcs       variants[*mob, def.NPCID]
	items      variants[*object, def.ItemID]
}

// Convert turns the world into areas, and adds what it loses to the Report. Call it once.
func (w *World) Convert(options Options, progress Progress) (*Result, error) {
	if len(w.rooms.all) == 0 {
		return nil, errors.New("the world has no rooms to import")
	}
	c := &converter{World: w, population: w.populate(), areaIDs: namer{}, areaOf: map[string]*area{}}
	for _, id := range options.Reserved {
		c.areaIDs.unique(string(id))
	}
	c.zonesByTop = slices.SortedStableFunc(slices.Values(w.zones.all), func(a, b *zone) int { return cmp.Compare(a.top, b.top) })

	c.nameRooms()
	c.openShops()
	c.recordLoadouts()
	c.convertObjects()
	c.convertMobs()
	c.convertRooms()

	start := c.places[c.start()]
	result := &Result{Start: start.ID, Shops: len(c.shopOf), Rooms: len(w.rooms.all), NPCs: len(w.mobs.all), Items: len(w.objects.all)}
	if options.Join != nil {
		var err error
		if result.Way, err = join(options.Join, start); err != nil {
			return nil, err
		}
	}
	for i, a := range c.areas {
		progress(i, len(c.areas), string(a.ID))
		data, err := a.encode()
		if err != nil {
			return nil, fmt.Errorf("writing area %s: %w", a.ID, err)
		}
		result.Files = append(result.Files, File{a.ID, data})
	}
	return result, nil
}

// home is the area for a record: that of the zone whose range holds its
// number, or else of the zone that its file is named for, or else of its file.
func (c *converter) home(h header) *area {
	i, _ := slices.BinarySearchFunc(c.zonesByTop, h.vnum, func(z *zone, v vnum) int { return cmp.Compare(z.top, v) })
	z := c.zones.byVnum[fileNumber(h.at.File)]
	if i < len(c.zonesByTop) && c.zonesByTop[i].bottom <= h.vnum && (z == nil || h.vnum < z.bottom || h.vnum > z.top || z.bottom == 0) {
		z = c.zonesByTop[i]
	}
	source := "zone " + oneLine(stem(h.at.File))
	if z != nil {
		source = fmt.Sprint("zone ", z.vnum)
	}
	if c.areaOf[source] == nil {
		c.areaOf[source] = c.newArea(source, cmp.Or(z, new(zone)))
	}
	return c.areaOf[source]
}

func (c *converter) newArea(source string, z *zone) *area {
	a := &area{source: source, roomIDs: namer{}, npcIDs: namer{}, itemIDs: namer{}}
	a.Name = cmp.Or(oneLine(z.name), "Z"+source[1:])
	a.ID = def.AreaID(c.areaIDs.id(a.Name, slug(source)))
	var about []string
	if z.minLevel > 0 && z.maxLevel >= z.minLevel {
		about = append(about, fmt.Sprintf("For skills of about %d to %d.", scaleLevel(z.minLevel), scaleLevel(z.maxLevel)))
	}
	if builders := strings.TrimSuffix(oneLine(z.builders), "."); builders != "" && !strings.EqualFold(builders, "none") {
		about = append(about, "Built by "+builders+".")
	}
	a.About = strings.Join(about, " ")
	c.areas = append(c.areas, a)
	return a
}

// start picks the stock temple, or else the first room that can be left, a peaceful one for choice.
func (c *converter) start() *room {
	rank := func(r *room) int {
		switch {
		case !slices.ContainsFunc(r.exits[:], func(e *exit) bool { return c.destination(e) != nil }):
			return 3
		case r.vnum == stockStart:
			return 0
		case r.flags.has(peacefulRoom):
			return 1
		default:
			return 2
		}
	}
	return slices.MinFunc(c.rooms.all, func(a, b *room) int { return rank(a) - rank(b) })
}

// join links the game to the imported world by a direction that is free at both ends.
func join(from, start *def.Room) (def.Direction, error) {
	for number := range int(def.Directions) {
		way, _ := direction(number) // Circle's order leaves the diagonals until last
		_, taken := start.Exits[way.Opposite()]
		if existing := from.Exits[way]; !taken && (existing == nil || existing.To == start.ID) {
			start.Exits[way.Opposite()] = &def.Exit{To: from.ID}
			return way, nil
		}
	}
	return 0, fmt.Errorf("%s has no free direction by which to reach %s: join another room", from.ID, start.ID)
}
