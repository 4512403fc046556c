// Package importer turns a world that package diku has read into area files.
//
// It plays each zone's reset once to see what is where, puts the numbers on this game's
// scale, translates the scripts, and joins what nothing leads to. Whatever has no
// counterpart here is counted in the world's Report.
package importer

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// stockStart is where mortals start in a stock world of either family.
const stockStart diku.Vnum = 3001

// Options fit an imported world into a game.
type Options struct {
	Rules *def.Rules
	// Reserved are ids that no imported area may take.
	Reserved []def.AreaID
	// Join, if set, is a room of the game that gets an exit to the imported world.
	Join *def.Room
	// Habits puts the rule file for the old game's habits in force.
	Habits bool
}

// Result is a converted world.
type Result struct {
	Summary
	Files []File
	// Way leads from Options.Join to Start.
	Way def.Direction
}

// Summary is what came across. Rooms that the importer makes itself are not counted.
type Summary struct {
	Areas int `json:"areas"`
	Rooms int `json:"rooms"`
	// Reachable counts from Start, ignoring locks.
	Reachable int `json:"reachable_rooms"`
	NPCs      int `json:"npcs"`
	Items     int `json:"items"`
	Shops     int `json:"shops"`
	Quests    int `json:"quests"`
	// Scripts counts those that are attached to something, and Translated those of them that came across whole.
	Scripts    int `json:"scripts"`
	Translated int `json:"scripts_translated"`
	// Start is the best room to begin in, and Hub the first of those that lead to what else could not be walked to.
	Start  def.RoomID   `json:"start"`
	Hub    def.RoomID   `json:"hub,omitempty"`
	Broken int          `json:"broken_records"`
	Losses []diku.Tally `json:"losses"`
}

// File is one area, or with no Area a rule file. Its Path is within the game's folder.
type File struct {
	Path string
	Area def.AreaID
	YAML []byte
}

// area gathers what one file will define.
type area struct {
	def.Area
	source                               string
	rooms, npcs, items, quests, routines []entry
	roomIDs, npcIDs, itemIDs, otherIDs   namer
	// untranslated has the scripts that are kept as comments.
	untranslated []string
}

// entry is one definition: a *def.Room, *def.NPC and so on.
type entry struct {
	id         string
	definition reflect.Value
	remarks
}

// qualify prefixes a bare name with its area's id.
func qualify[ID ~string](a *area, name string) ID { return ID(string(a.ID) + ":" + name) }

// define adds a definition to its area's list.
func define[ID ~string, Def any](list *[]entry, id ID, definition *Def) *entry {
	_, name := def.Split(id)
	*list = append(*list, entry{id: name, definition: reflect.ValueOf(definition)})
	return &(*list)[len(*list)-1]
}

type converter struct {
	*diku.World
	Options
	population
	summary Summary
	start   *diku.Room

	areaIDs namer
	areas   []*area
	areaOf  map[*diku.Zone]*area

	places map[*diku.Room]*def.Room
	npcs   variants[*diku.Mob, def.NPCID]
	items  variants[*diku.Object, def.ItemID]
	// kinds has the definitions of the NPCs and the items, once they are made.
	kinds struct {
		npcs  map[def.NPCID]*def.NPC
		items map[def.ItemID]*def.Item
	}
	shopOf map[*diku.Mob]*diku.Shop
	// obtainable has the objects that a player can find, win or buy, lying those that can be found, and wanted those that something asks for.
	obtainable, lying, wanted map[*diku.Object]bool
	scripting
	// entrances are the rooms that the hub leads to, and teleporter is the item that it has for the taking.
	entrances  []*diku.Room
	teleporter *def.Item
}

// Convert turns a world into areas, and adds what it loses to the world's Report. Call it once for each.
func Convert(w *diku.World, options Options, progress diku.Progress) (*Result, error) {
	if len(w.Rooms.All) == 0 {
		return nil, errors.New("the world has no rooms to import")
	}
	c := &converter{World: w, Options: options, population: populate(w), areaIDs: namer{}, areaOf: map[*diku.Zone]*area{}}
	for _, id := range options.Reserved {
		c.areaIDs.unique(string(id))
	}
	c.nameRooms()
	c.start = c.bestStart()
	c.openShops()
	c.recordLoadouts()
	c.nameThings()
	c.translateScripts()
	c.noteWants()
	c.convertObjects()
	c.convertMobs()
	c.convertQuests()
	c.convertRooms()
	c.buildHub()

	result := new(Result)
	if options.Join != nil {
		var err error
		if result.Way, err = join(options.Join, c.places[c.start]); err != nil {
			return nil, err
		}
	}
	c.countReachable()
	c.shareActions()
	for i, a := range c.areas {
		progress(i, len(c.areas), string(a.ID))
		data, err := a.encode()
		if err != nil {
			return nil, fmt.Errorf("writing area %s: %w", a.ID, err)
		}
		result.Files = append(result.Files, File{"areas/" + string(a.ID) + ".yaml", a.ID, data})
	}
	result.Files, result.Summary = append(result.Files, c.ruleFiles()...), c.summary
	result.Areas, result.Rooms, result.NPCs, result.Items = len(c.areas), len(w.Rooms.All), len(w.Mobs.All), len(w.Objects.All)
	result.Start, result.Broken, result.Losses = c.Start(), len(w.Broken), w.Report.Tallies()
	return result, nil
}

// home is the area for a record.
func (c *converter) home(h diku.Header) *area {
	z := h.Zone
	if c.areaOf[z] != nil {
		return c.areaOf[z]
	}
	a := c.newArea(z.Source, cmp.Or(diku.OneLine(z.Name), strings.Replace(z.Source, "zone", "Zone", 1)))
	var about []string
	if z.MinLevel > 0 && z.MaxLevel >= z.MinLevel {
		about = append(about, fmt.Sprintf("For skills of about %d to %d.", match.Skill(z.MinLevel), match.Skill(z.MaxLevel)))
	}
	if builders := strings.TrimSuffix(diku.OneLine(z.Builders), "."); builders != "" && slug(builders) != "none" {
		about = append(about, "Built by "+builders+".")
	}
	a.About, c.areaOf[z] = diku.Sentence(strings.Join(about, " ")), a
	return a
}

func (c *converter) newArea(source, name string) *area {
	a := &area{source: source, roomIDs: namer{}, npcIDs: namer{}, itemIDs: namer{}, otherIDs: namer{}}
	a.Name, a.ID = name, def.AreaID(c.areaIDs.id(name, cmp.Or(slug(source), "area")))
	c.areas = append(c.areas, a)
	return a
}

// bestStart picks the stock temple, or else the first room that can be left, a peaceful one for choice.
func (c *converter) bestStart() *diku.Room {
	rank := func(r *diku.Room) int {
		switch {
		case r.Deadly:
			return 5
		case !slices.ContainsFunc(r.Exits[:], func(e *diku.Exit) bool { return c.destination(e) != nil }):
			return 4
		case r.Vnum == stockStart:
			return 0
		case r.StaffOnly || forStaff.MatchString(r.Zone.Name):
			return 3
		case r.Peaceful:
			return 1
		default:
			return 2
		}
	}
	return slices.MinFunc(c.Rooms.All, func(a, b *diku.Room) int { return rank(a) - rank(b) })
}

// join links the game to the imported world by a direction that is free at both ends.
func join(from, start *def.Room) (def.Direction, error) {
	for number := range int(def.Directions) {
		way, _ := diku.Direction(number) // Circle's order leaves the diagonals until last
		_, taken := start.Exits[way.Opposite()]
		if existing := from.Exits[way]; !taken && (existing == nil || existing.To == start.ID) {
			start.Exits[way.Opposite()] = &def.Exit{To: from.ID}
			return way, nil
		}
	}
	return 0, fmt.Errorf("%s has no free direction by which to reach %s: join another room", from.ID, start.ID)
}

// number is a record's vnum, for its definition. It also counts the colour that its name loses.
func (c *converter) number(h diku.Header, name string) *int {
	if diku.Plain(name) != name {
		c.Report.Note(nameColour, h.At, "#%d", h.Vnum)
	}
	return new(int(h.Vnum))
}
