package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

func (c *converter) nameRooms() {
	c.places = make(map[*diku.Room]*def.Room, len(c.Rooms.All))
	for _, r := range c.Rooms.All {
		a := c.home(r.Header)
		place := &def.Room{
			ID:    qualify[def.RoomID](a, a.roomIDs.id(r.Name, fmt.Sprint("room-", r.Vnum))),
			Exits: map[def.Direction]*def.Exit{},
		}
		c.places[r] = place
	}
}

func (c *converter) convertRooms() {
	hasNight := slices.ContainsFunc(c.Rules.Calendar.Periods, func(p def.Period) bool { return p.Name == "night" })
	for _, r := range c.Rooms.All {
		place := c.places[r]
		place.Number, place.Name = c.number(r.Header, r.Name), cmp.Or(diku.OneLine(r.Name), "An unnamed place")
		place.Description, place.Details, place.Ground = diku.Prose(r.Description), details(r), ground(r)
		place.Haven, place.NoNPCs, place.Dark = r.Peaceful && !r.Deadly, r.NoMob || r.Deadly, r.Dark
		if hasNight && !r.Dark && r.Sector > diku.City {
			place.DarkIf = match.Condition(`during("night")`)
		}
		place.Items, place.NPCs = c.itemSpawns(c.things[r]), c.npcSpawns(c.creatures[r])
		place.Bank = slices.ContainsFunc(c.things[r], func(t *thing) bool { return t.Bank }) ||
			slices.ContainsFunc(c.creatures[r], func(m *creature) bool { return slices.Contains(m.Procedures, "changer") })
		place.Board = slices.ContainsFunc(c.things[r], func(t *thing) bool { return t.Board })
		define(&c.home(r.Header).rooms, place.ID, place).remarks = c.remarksOn(r.Header)
		c.attach(r.Header, &place.Triggers)
		if r.Deadly {
			place.Triggers = append(place.Triggers, def.Trigger{On: def.OnEnter, If: match.Condition("not staff"), Do: []def.Action{{Damage: match.Expression("max_health")}}})
		}
		place.Triggers = append(place.Triggers, c.petShop(r)...)
	}
	c.convertExits()
	c.guardWater()
}

func ground(r *diku.Room) def.Ground {
	switch {
	case r.Sector == diku.Shallows, r.Sector == diku.DeepWater, r.Sector == diku.Underwater:
		return def.Water
	case r.Sector == diku.Inside, r.Sector == diku.City, r.Sector == diku.Mountain, r.Indoors:
		return def.Stone
	case r.Sector == diku.Field, r.Sector == diku.Hills:
		return def.Grass
	case r.Sector == diku.Forest:
		return def.Brush
	default:
		return def.Dirt
	}
}

// details gathers the extra descriptions and the view along each exit. A word
// names only the first that claims it; one left with no words joins that one.
func details(r *diku.Room) map[string]string {
	extras := slices.Clone(r.Extras)
	for way, e := range r.Exits {
		if e != nil && !e.Hidden && !e.Secret {
			extras = append(extras, diku.Extra{Keywords: def.Direction(way).String() + " " + e.Keywords, Text: e.Description})
		}
	}
	details, owners := map[string]string{}, map[string]string{}
	for _, x := range extras {
		words, seen := diku.Keywords(x.Keywords), diku.Prose(x.Text)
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
	const usual = 10 * def.Minute // the format's default, which keeps the lists short
	for _, t := range things {
		spawn := def.ItemSpawn{Item: c.items.id(t.Object, t.contents), Count: 1, Respawn: usual}
		if t.Wear.Has(diku.Takeable) && t.Kind != diku.Key {
			spawn.Respawn = respawn(t.zone)
		}
		if i := slices.IndexFunc(spawns, func(s def.ItemSpawn) bool { return s.Item == spawn.Item }); i >= 0 {
			spawns[i].Count++
		} else {
			spawns = append(spawns, spawn)
		}
	}
	return spawns
}

func (c *converter) npcSpawns(creatures []*creature) (spawns []def.NPCSpawn) {
	for _, spawned := range creatures {
		id := c.npcs.id(spawned.Mob, spawned.carried)
		if i := slices.IndexFunc(spawns, func(s def.NPCSpawn) bool { return s.NPC == id }); i >= 0 {
			spawns[i].Count++
		} else {
			spawns = append(spawns, def.NPCSpawn{NPC: id, Count: 1})
		}
	}
	return spawns
}

// petShop sells, under the verbs of any other shop, the mobs of the room behind it.
func (c *converter) petShop(r *diku.Room) (triggers []def.Trigger) {
	const goldPerLevel = 300
	list, taken := []def.Action{{Tell: "For sale as pets:"}}, map[string]bool{}
	for _, pet := range c.creatures[r.Pets] {
		name := diku.NounPhrase(pet.Name, "a creature")
		words := slices.DeleteFunc(diku.Keywords(pet.Keywords), func(word string) bool { return taken[word] || word == "pet" })
		if len(words) == 0 || taken[name] {
			continue
		}
		price, buy := match.Coin(goldPerLevel*max(1, pet.Level)), def.Trigger{On: def.OnVerb}
		for _, word := range append(words, name) {
			taken[word] = true
		}
		for _, word := range words {
			buy.Verb = append(buy.Verb, "buy "+word)
		}
		buy.Do = []def.Action{{Charge: match.Expression("%d", price)}, {Adopt: c.npcs.id(pet.Mob, nil)}}
		triggers = append(triggers, buy)
		list = append(list, def.Action{Tell: text.Template(match.Literal(fmt.Sprintf("%s, for %d: `%s`", name, price, buy.Verb[0])))})
	}
	if slices.ContainsFunc(c.creatures[r], func(m *creature) bool { return len(c.wares(m.Mob)) > 0 }) {
		list = append(list, def.Action{Proceed: true})
	}
	if len(triggers) == 0 {
		return nil
	}
	return append(triggers, def.Trigger{On: def.OnVerb, Verb: []string{"list"}, Do: list})
}

// guardWater keeps those who have no boat, and cannot fly, from setting out on deep water.
func (c *converter) guardWater() {
	routine := &def.Routine{Do: []def.Action{{If: match.Condition(`under("flight") or staff`), Then: []def.Action{{Stop: true}}}}}
	for _, o := range c.Objects.All {
		if o.Kind == diku.Boat && c.obtainable[o] {
			routine.Do = append(routine.Do, def.Action{If: match.Condition("has(%q)", c.items.id(o, nil)), Then: []def.Action{{Stop: true}}})
		}
	}
	hasBoats := len(routine.Do) > 1
	routine.Do = append(routine.Do, def.Action{Refuse: "The water is too deep to cross without a boat."})
	for _, r := range c.Rooms.All {
		if r.Sector == diku.MidAir || r.Sector == diku.Underwater || r.Sector == diku.DeepWater && !hasBoats {
			c.Report.Note(needsWings, r.At, "%s", c.places[r].ID)
		}
		for way := range def.Directions {
			there := c.destination(r.Exits[way])
			if there == nil || !hasBoats || there.Sector != diku.DeepWater || r.Sector == diku.DeepWater || r.Sector == diku.Underwater {
				continue
			}
			if a := c.home(c.start.Header); routine.ID == "" {
				routine.ID = qualify[def.RoutineID](a, a.otherIDs.unique("needs-boat"))
				define(&a.routines, routine.ID, routine)
			}
			c.places[r].Triggers = append(c.places[r].Triggers, def.Trigger{On: def.OnLeave, Way: way.Way(), Do: []def.Action{{Call: routine.ID}}})
		}
	}
}
