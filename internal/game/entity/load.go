package entity

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// NewWorld builds a game from its definitions and what was saved. Every character starts absent.
func NewWorld(defs *def.Content, saved record.Saved, seed uint64, wall time.Time) *World {
	w := newEmptyWorld(defs, saved, seed, wall)
	*started.Of(w) = wall
	w.populate()
	w.furnish(w.Residents(), saved)
	return w
}

// newEmptyWorld has rooms and characters, and nothing in or on them.
func newEmptyWorld(defs *def.Content, saved record.Saved, seed uint64, wall time.Time) *World {
	w := &World{
		Now: saved.Counters.Now, Wall: wall,
		Dice: dice.NewSource(seed), Flavour: dice.NewSource(^seed),
		Bans: slices.Clone(saved.Bans),

		areas:      map[def.AreaID]*Area{},
		rooms:      make(map[def.RoomID]*Room, len(defs.Rooms)),
		creatures:  map[ID]*Creature{},
		characters: map[string]*Creature{},
		population: map[def.NPCID]int{},
		items:      make(map[record.Serial]*Item, len(saved.Items)),
		flags:      map[def.FlagID]formula.Value{},
		numbers:    map[def.RoomID]int{},
		taken:      map[record.SpawnKey]def.Ticks{},
		counters:   saved.Counters,
		timers:     map[def.Ticks][]Timer{},
		absent:     map[*Creature]bool{},
		claimed:    map[*Item]bool{},
		savable:    map[reflect.Type]bool{},
	}
	w.tables.world = w
	w.buildRooms(defs)
	for _, flag := range saved.Flags {
		w.flags[flag.ID] = flag.Value
	}
	for _, row := range saved.Rooms {
		w.numbers[row.Room] = row.Number
	}
	for _, spawn := range saved.Spawns {
		if spawn.Until > w.Now {
			w.taken[spawn.SpawnKey] = spawn.Until
		}
	}
	w.followSharedRows(defs.Renames)
	w.loadCharacters(saved)
	return w
}

// loadCharacters adds characters who have no items and no vitals yet, and what extensions have saved.
func (w *World) loadCharacters(saved record.Saved) (added []*Creature) {
	for _, row := range saved.Characters {
		added = append(added, w.addCharacter(row))
	}
	for _, profile := range saved.Profiles {
		if c := w.creatures[ID(profile.ID)]; c != nil {
			c.Player.profile = profile.Clone()
		}
	}
	for _, row := range saved.Tables {
		if row.Owner == 0 {
			w.tables.load(row)
		} else if c := w.creatures[ID(row.Owner)]; c != nil {
			c.Player.tables.load(row)
		}
	}
	for _, c := range added {
		c.Player.pending.scores = c.Scores()
		c.follow(w.Defs.Renames)
	}
	return added
}

// furnish loads the items, and the vitals of some characters. Rooms must be populated first, since an item may lie in a chest that a room places.
func (w *World) furnish(characters []*Creature, saved record.Saved) {
	w.loadItems(saved.Items)
	for _, row := range saved.Vitals {
		if c := w.creatures[ID(row.ID)]; c != nil {
			c.loadVitals(row)
		}
	}
	for _, c := range characters {
		c.RecalculateStats()
	}
}

func (c *Creature) loadVitals(row record.Vitals) {
	c.health, c.sap, c.gp = max(row.Health, 1), row.Sap, row.GP
	c.held, c.arrow = row.Held, cmp.Or(row.Arrow, def.NormalArrow)
	c.Player.lastRoom, c.Player.pending.vitals = row.Room, row
	c.followLastRoom(c.World.Defs.Renames)
	for _, e := range row.Effects {
		c.effects = append(c.effects, Effect{ID: e.ID, Until: c.World.Now + e.Left, By: ID(e.By)})
	}
	c.dropUndefinedEffects()
}

func (w *World) loadItems(rows []record.Item) {
	rows = slices.SortedStableFunc(slices.Values(rows), func(a, b record.Item) int { return cmp.Compare(a.State.Order, b.State.Order) })
	renamed := map[record.Serial]def.ItemID{}
	for i := range rows {
		row, changed := record.Follow(w.Defs.Renames, rows[i])
		if changed {
			renamed[row.Serial], rows[i] = rows[i].Def, row
		}
		w.items[row.Serial] = &Item{
			World: w, Serial: row.Serial, Def: w.ItemDef(row.Def), Traits: row.Traits, state: row.State, coin: row.Coin,
		}
		w.lastOrder = max(w.lastOrder, row.State.Order)
	}
	for _, row := range rows {
		it := w.items[row.Serial]
		it.attach(w.locate(row.At))
		it.noteClaim()
		it.ScheduleEnd()
		if owner := w.creatures[ID(it.state.SetBy)]; owner != nil {
			owner.Player.placed = append(owner.Player.placed, it)
		}
		if it.state.Expires != 0 {
			w.Schedule(it.state.Expires, Timer{Kind: ExpiryTimer, Item: it.Serial})
		}
	}
	for _, row := range rows {
		it := w.items[row.Serial]
		it.state.Keeper = cmp.Or(it.state.Keeper, it.Holder().CharacterID()) // schema 1 did not record it
		if was, changed := renamed[row.Serial]; changed {
			it.rewrite(was, row.Def)
		}
	}
}

// locate finds a saved place. An item is never dropped for want of one: the haven's floor is the last resort.
func (w *World) locate(at record.Location) Location {
	owner, box := w.creatures[ID(at.Character)], w.items[at.Container]
	switch {
	case owner != nil:
		return Location{Place: at.Place, Creature: owner}
	case box != nil:
		return Inside(box)
	case at.Room == "":
		return FloorOf(w.Haven())
	}
	room := w.roomOrPlaceholder(at.Room)
	if at.Place == record.InVault {
		return Location{Place: at.Place, Room: room}
	}
	if fixture := room.fixture(at.Fixture); fixture != nil {
		return Inside(fixture)
	}
	return FloorOf(room)
}
