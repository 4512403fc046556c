package entity

import (
	"slices"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Spawn is one NPC or item that a room's definition places, and places again once it is gone.
type Spawn struct {
	Key     record.SpawnKey
	room    *Room
	npc     *def.NPC
	item    *def.Item
	fixture def.ItemID // the fixed container that the item is stock of
	respawn def.Ticks

	// The NPC or item that the spawn has placed, while it is still there.
	creature   ID
	placedItem *Item
	// timerAt is the tick that a timer has been set for.
	timerAt def.Ticks
}

func (s *Spawn) await(until def.Ticks) {
	w := s.room.World
	w.taken[s.Key] = until
	if s.timerAt != until {
		s.timerAt = until
		w.Schedule(until, Timer{Kind: RespawnTimer, Room: s.room.ID})
	}
}

// Take marks the spawn as killed or picked up, in this step's transaction.
func (s *Spawn) Take() {
	w := s.room.World
	if s.placedItem != nil {
		s.placedItem.spawn = nil
	}
	s.creature, s.placedItem = 0, nil
	s.await(w.Now + max(s.respawn, def.Tick))
	w.Write(record.Spawn{SpawnKey: s.Key, Until: w.taken[s.Key]})
}

// Spawn is the spawn that placed an NPC, or nil.
func (c *Creature) Spawn() *Spawn {
	if home := c.World.Room(c.Mind.Spawn.Room); home != nil {
		for _, s := range home.Spawns {
			if s.Key == c.Mind.Spawn {
				return s
			}
		}
	}
	return nil
}

// Populate places whatever the room lacks and is due, and returns the NPCs
// among it. With early set, nothing has to wait for its time.
func (r *Room) Populate(early bool) (appeared []*Creature) {
	w := r.World
	for _, s := range r.Spawns {
		if s.placedItem != nil || w.Creature(s.creature) != nil {
			continue
		}
		switch until := w.taken[s.Key]; {
		case until > w.Now && !early:
			s.await(until)
			continue
		case until > w.Now:
			w.Write(record.Spawn{SpawnKey: s.Key})
		}
		delete(w.taken, s.Key)
		switch {
		case s.item != nil:
			s.placeItem()
		case s.npc.Limit > 0 && w.population[s.npc.ID] >= s.npc.Limit:
			s.await(w.Now + max(s.respawn, def.Second))
		default:
			c := w.NewNPC(s.npc, r)
			c.Mind.Spawn, s.creature = s.Key, c.ID
			appeared = append(appeared, c)
		}
	}
	return appeared
}

func (s *Spawn) placeItem() {
	w, to := s.room.World, FloorOf(s.room)
	if s.fixture != "" {
		box := s.room.fixture(s.fixture)
		if box == nil {
			return
		}
		to = Inside(box)
		box.resetLid() // or one key would open it for ever
	}
	s.placedItem = w.newPlaced(s.item)
	s.placedItem.spawn = s
	s.placedItem.attach(to)
	if box := s.item.Container; box != nil && !s.item.Fixed {
		for _, stock := range box.Items {
			for range stock.Count {
				w.newPlaced(w.Defs.Items[stock.Item]).attach(Inside(s.placedItem))
			}
		}
	}
	s.placedItem.MadeUnder(s.room.Charter())
}

// newPlaced makes an item that comes back for free, and so sells for nothing unless its builder says so.
func (w *World) newPlaced(d *def.Item) *Item {
	it := w.NewItem(d)
	it.state.Worthless = !d.Treasure
	return it
}

// fixture is the fixed container of that kind which the room places, or nil.
func (r *Room) fixture(id def.ItemID) *Item {
	for _, it := range r.Items {
		if it.Serial == 0 && it.Def.ID == id && it.Def.Fixed && it.Def.Container != nil {
			return it
		}
	}
	return nil
}

// planSpawns makes the room's spawns match its definition. Those that stay keep
// what they placed, so nothing is doubled; what the others placed goes.
func (r *Room) planSpawns() {
	old := r.Spawns
	r.Spawns = nil
	add := func(s Spawn, what string, count int) {
		s.room, s.Key = r, record.SpawnKey{Room: r.ID, What: what}
		for _, other := range r.Spawns {
			if other.Key.What == what {
				s.Key.Index++
			}
		}
		for range count {
			planned := s
			if i := slices.IndexFunc(old, func(o *Spawn) bool { return o.Key == s.Key }); i >= 0 {
				planned.adopt(old[i])
			}
			r.Spawns = append(r.Spawns, &planned)
			s.Key.Index++
		}
	}
	defs := r.World.Defs
	for _, line := range r.Def.NPCs {
		d := defs.NPCs[line.NPC]
		add(Spawn{npc: d, respawn: d.Respawn}, "npc "+string(d.ID), line.Count)
	}
	for _, line := range r.Def.Items {
		d := defs.Items[line.Item]
		add(Spawn{item: d, respawn: line.Respawn}, "item "+string(d.ID), line.Count)
		if !d.Fixed || d.Container == nil {
			continue
		}
		for _, stock := range d.Container.Items {
			s := Spawn{item: defs.Items[stock.Item], fixture: d.ID, respawn: stock.Respawn}
			add(s, "item "+string(stock.Item)+" in "+string(d.ID), stock.Count)
		}
	}
	for _, s := range old {
		s.despawn()
	}
}

// adopt takes over what old placed. A loose item is not worth keeping: it is placed afresh.
func (s *Spawn) adopt(old *Spawn) {
	s.creature, old.creature = old.creature, 0
	if thing := old.placedItem; thing != nil && thing.Def.Fixed && s.item.Fixed && (thing.Def.Container == nil) == (s.item.Container == nil) {
		s.placedItem, old.placedItem = thing, nil
		thing.Def, thing.spawn = s.item, s
	}
}

// despawn removes what the spawn placed. What players have put in it falls to the floor.
func (s *Spawn) despawn() {
	if c := s.room.World.Creature(s.creature); c != nil {
		c.Remove()
	}
	if s.placedItem == nil {
		return
	}
	for _, inside := range slices.Clone(s.placedItem.Contents) {
		if inside.Serial != 0 {
			inside.MoveTo(FloorOf(s.room))
			inside.ExpireIn(s.room.World.Rules.Loot.Litter)
		}
	}
	s.placedItem.detach()
}
