package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

const (
	// hubWay leads to the hub, from the start and from each entrance.
	hubWay def.Way = "crossroads"
	// waysInRoom keeps a room's list of exits short enough to read.
	waysInRoom = 12
	// worthAWay is the fewest rooms for which a zone that has a way in gets another. Smaller pockets are cells, storerooms and the like.
	worthAWay = 8
)

// forStaff matches the names of the zones that were never meant for players.
var forStaff = regexp.MustCompile(`(?i)\b(limbo|immortals?|immort|god simplex|gods? complex|staff|void|internal)\b`)

// buildHub joins the zones that nobody can walk to. Their games reached them by a teleporter, by spells, or not yet.
func (c *converter) buildHub() {
	for _, o := range c.Objects.All {
		if item := c.kinds.items[c.items.id(o, nil)]; isTeleporter(item) && (c.teleporter == nil || o.Zone == c.start.Zone) {
			c.teleporter = item
		}
	}
	c.findEntrances()
	first := c.places[c.start]
	if len(c.entrances) > 0 {
		first = c.layOutHub()
	}
	if c.teleporter == nil {
		return
	}
	// Its game gave one to each new character, and listed the places in its help.
	first.Items = append(first.Items, def.ItemSpawn{Item: c.teleporter.ID, Count: 1, Respawn: 10 * def.Second})
	for _, t := range lists.Filter(c.teleporter.Triggers, func(t def.Trigger) bool { return t.On == def.OnVerb }) {
		var places []string
		for a := range def.AllActions(t.Do) {
			if m := placeName.FindStringSubmatch(a.If.String()); m != nil {
				places = append(places, m[1])
			}
		}
		if verb, _, _ := strings.Cut(t.Verb[0], " "); len(places) > 0 {
			c.teleporter.Text += fmt.Sprintf("\nType `%s %s`, or name another place: %s.", verb, places[0], strings.Join(places[1:], ", "))
		}
	}
	c.teleporter.Text, c.teleporter.Treasure = strings.TrimPrefix(c.teleporter.Text, "\n"), false
}

var placeName = regexp.MustCompile(`\$words.* (?:== |in \[)"([\w']+)"`)

func (c *converter) findEntrances() {
	e := c.newExplorer(false)
	e.explore(c.start)
	var zones []*diku.Zone
	rooms := map[*diku.Zone][]*diku.Room{}
	for _, r := range c.Rooms.All {
		rooms[r.Zone] = append(rooms[r.Zone], r)
		if len(rooms[r.Zone]) == 1 {
			zones = append(zones, r.Zone)
		}
	}
	// Where the teleporter lands is where a zone's builder meant players to come in.
	landings := lists.Map(destinations(cmp.Or(c.teleporter, new(def.Item))), func(id def.RoomID) *diku.Room { return e.byID[id] })
	for _, zone := range lists.Filter(zones, func(z *diku.Zone) bool { return !forStaff.MatchString(z.Name) }) {
		for {
			entered := slices.ContainsFunc(rooms[zone], func(r *diku.Room) bool { return e.reached[r] })
			entrance, gain := e.bestEntrance(rooms[zone])
			if i := slices.IndexFunc(landings, func(r *diku.Room) bool { return r.Zone == zone && !e.reached[r] && !r.Deadly }); i >= 0 {
				entrance = landings[i]
			} else if gain < 2 || entered && gain < worthAWay {
				break
			}
			c.entrances = append(c.entrances, entrance)
			e.explore(entrance)
		}
	}
}

// bestEntrance is the room from which the most new rooms of its zone can be walked to. Of a group that all lead to one another, it is the first.
func (e *explorer) bestEntrance(rooms []*diku.Room) (best *diku.Room, gain int) {
	covered := map[*diku.Room]bool{}
	for _, r := range rooms {
		if e.reached[r] || covered[r] || r.Deadly || r.StaffOnly {
			continue
		}
		found, seen := []*diku.Room{r}, map[*diku.Room]bool{r: true}
		for i := 0; i < len(found); i++ {
			covered[found[i]] = true
			for _, exit := range found[i].Exits {
				if next := e.destination(exit); next != nil && next.Zone == r.Zone && !exit.Secret && !found[i].Deadly && !seen[next] && !e.reached[next] {
					found, seen[next] = append(found, next), true
				}
			}
		}
		if len(found) > gain {
			best, gain = r, len(found)
		}
	}
	return best, gain
}

// layOutHub makes a row of rooms, with a way to each entrance in the order of their areas' names. It returns the first.
func (c *converter) layOutHub() (first *def.Room) {
	a := c.newArea("nowhere: it joins the zones that nothing else leads to", "The Crossroads")
	a.About = "Ways to the lands that no road reaches. From " + c.places[c.start].Name + ", go by the crossroads."
	entrances := slices.SortedStableFunc(slices.Values(c.entrances), func(x, y *diku.Room) int { return cmp.Compare(c.areaOf[x.Zone].ID, c.areaOf[y.Zone].ID) })
	var previous *def.Room
	names := namer{}
	for group := range slices.Chunk(entrances, waysInRoom) {
		room := &def.Room{
			ID: qualify[def.RoomID](a, a.roomIDs.unique("crossroads")), Name: "The Crossroads", Ground: def.Stone, Haven: true, NoNPCs: true,
			Exits: map[def.Direction]*def.Exit{},
		}
		lines := []string{"Stone arches stand along an old road, each with a name cut over it. Type one to go through."}
		for _, entrance := range group {
			to := c.areaOf[entrance.Zone]
			way := wayName(to.ID, names)
			room.AddExit(way, &def.Exit{To: c.Room(entrance), Back: hubWay})
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("`%s`: %s. %s", way, diku.Sentence(strings.TrimSuffix(to.Name, ".")), to.About)))
		}
		if len(entrances) > waysInRoom {
			room.Name += fmt.Sprintf(", %s to %s", initial(c.areaOf[group[0].Zone].ID), initial(c.areaOf[group[len(group)-1].Zone].ID))
		}
		room.Description = strings.Join(lines, "\n")
		if previous == nil {
			first, c.summary.Hub = room, room.ID
			room.AddExit("out", &def.Exit{To: c.Start(), Back: hubWay})
		} else {
			previous.Exits[def.East] = &def.Exit{To: room.ID}
		}
		define(&a.rooms, room.ID, room)
		previous = room
	}
	return first
}

func initial(id def.AreaID) string { return text.Capitalise(string(id[:1])) }

// wayName is up to two words of an area's id, as the name of an exit. One that could be taken for a direction or a verb gets a third.
func wayName(id def.AreaID, taken namer) def.Way {
	words := lists.Filter(strings.Split(string(id), "-"), func(word string) bool {
		return word != "" && word[0] > '9' && !slices.Contains([]string{"of", "the", "and", "for", "in", "to"}, word)
	})
	name := strings.Join(words[:min(2, len(words))], " ")
	var way def.Way
	if way.UnmarshalText([]byte(name)) != nil || !way.Thing() || len(name) < 5 {
		name = strings.TrimSpace(fmt.Sprintf("%.20s arch", name))
	}
	return def.Way(taken.unique(name))
}
