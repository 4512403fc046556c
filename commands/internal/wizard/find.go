package wizard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// search gathers the rows that find shows.
type search struct {
	*interp.Call
	phrase interp.Selector
	// words has each of the arguments once.
	words []string
	// numbered has the ids of all that has the arguments as its number.
	numbered []string
	rows     []string
}

func newSearch(c *interp.Call, words []string) *search {
	defs, phrase := c.World.Defs, strings.Join(words, " ")
	return &search{
		Call: c, words: slices.Compact(slices.Sorted(slices.Values(words))), phrase: interp.Literal(phrase),
		numbered: slices.Concat(lists.Strings(numbered(defs.Rooms, phrase)), lists.Strings(numbered(defs.NPCs, phrase)), lists.Strings(numbered(defs.Items, phrase))),
	}
}

// kinds lists the kinds of item that match.
func (s *search) kinds() []def.ItemID {
	items := s.World.Defs.Items
	return lists.Filter(lists.SortedKeys(items), func(id def.ItemID) bool { return s.matches(string(id), items[id].Name) })
}

func (s *search) matches(id, name string) bool {
	if kind, _, _ := strings.Cut(id, " #"); slices.Contains(s.numbered, kind) {
		return true
	}
	known := strings.ToLower(id + " " + name)
	return !slices.ContainsFunc(s.words, func(word string) bool { return !strings.Contains(known, word) }) || s.phrase.Fit("", name, nil) >= interp.NameFit
}

func (s *search) add(kind, id, name, where string) {
	if s.wants(id, name) {
		s.rows = append(s.rows, kind+"\t"+id+"\t"+cmp.Or(where, name))
	}
}

func runFind(c *interp.Call) error {
	if len(c.Args) == 0 {
		return c.Usage()
	}
	s := newSearch(c, c.Args)
	if err := bringInItem(c, c.Args); err != nil {
		return err
	}
	if err := s.players(); err != nil {
		return err
	}
	s.world()
	if err := s.storedItems(); err != nil {
		return err
	}
	if err := s.lostItems(); err != nil {
		return err
	}
	c.Me.Page(firstColumns(c, "What\tId\tName or place", s.rows, "match"))
	return nil
}

func (s *search) players() error {
	if s.Me.Role() < def.Moderator {
		return nil
	}
	found, err := entity.Ask(s.World, record.Roster{Words: s.Args, NamesOnly: true, Viewer: s.Me.Role(), Limit: maxRows + 1})
	for _, who := range lists.Filter(found, func(who record.Summary) bool { return who.Role <= s.Me.Role() }) {
		where := "in " + string(cmp.Or(s.World.Room(who.Room), s.World.Haven()).ID) + ", absent"
		if resident := s.World.Resident(who.Name); resident != nil {
			where = "in " + string(resident.LastRoom().ID) + when(resident.Room == nil, ", absent")
		}
		s.add("player", who.Name, "", where)
	}
	return err
}

// wants reports whether something matches and would be shown, so that a large world is not worded for nothing.
func (s *search) wants(id, name string) bool { return len(s.rows) <= maxRows && s.matches(id, name) }

// world searches the definitions, and what is in memory.
func (s *search) world() {
	c, w := s.Call, s.World
	known := func(id string) bool { return mayKnow(c, id) }
	for _, id := range lists.Filter(idsOf(w.Defs.NPCs), known) {
		s.add("NPC kind", id, w.Defs.NPCs[def.NPCID(id)].Name, "")
	}
	for _, id := range lists.Filter(idsOf(w.Defs.Items), known) {
		s.add("item kind", id, w.Defs.Items[def.ItemID(id)].Name, "")
	}
	var lying []*entity.Item
	var npcs []*entity.Creature
	for _, d := range w.Defs.RoomOrder {
		if worksIn(c, d.Area.ID) {
			room := w.Room(d.ID)
			s.add("room", string(d.ID), d.Name, "")
			lying, npcs = append(lying, room.Items...), append(npcs, room.NPCs...)
		}
	}
	npcs = lists.Filter(npcs, func(who *entity.Creature) bool { return s.wants(string(who.NPC.ID), who.Name) })
	slices.SortFunc(npcs, func(a, b *entity.Creature) int { return cmp.Compare(b.ID, a.ID) })
	for _, who := range npcs {
		s.add("NPC", string(who.NPC.ID), who.Name, "in "+string(who.Room.ID))
	}
	unminted := slices.DeleteFunc(lying, func(it *entity.Item) bool { return it.Serial != 0 })
	for _, it := range append(unminted, w.Items()...) {
		if tag := itemTag(it); s.wants(tag, it.Name()) && mayHandle(c, it) == nil {
			s.add("item", tag, it.Name(), placeOf(it))
		}
	}
}

// storedItems searches what those who are not in memory have, by its kind. None of them is on the staff.
func (s *search) storedItems() error {
	w, kinds := s.World, s.kinds()
	if s.Me.Role() < def.Moderator || len(kinds) == 0 {
		return nil
	}
	held, err := entity.Ask(w, record.HeldItems{Defs: def.WithFormer(w.Defs.Renames, kinds), Limit: maxRows + 1})
	for _, h := range lists.Filter(held, func(h record.Holding) bool { return w.Resident(h.HolderName) == nil }) {
		where := heldBy(h.HolderName, h.Place)
		if h.Bag != "" {
			where = "in " + w.ItemDef(h.Bag).Name + ", " + where
		}
		s.add("item", fmt.Sprint(h.Def, " #", h.Serial), w.ItemDef(h.Def).Name, where)
	}
	return err
}

// lostItems searches the destroyed items that can still be brought back, by kind or by serial.
func (s *search) lostItems() error {
	var query record.QueryFor[[]record.LostItem]
	switch kinds := s.kinds(); {
	case s.Me.Role() < def.Moderator:
		return nil
	case s.phrase.Serial != 0:
		query = record.FindLost{Serial: s.phrase.Serial}
	case len(kinds) > 0:
		query = record.LostOfKinds{Defs: def.WithFormer(s.World.Defs.Renames, kinds), Limit: maxRows + 1}
	default:
		return nil
	}
	lost, err := entity.Ask(s.World, query)
	for _, it := range lost {
		s.add("lost item", fmt.Sprint(it.Def, " #", it.Serial), s.World.ItemDef(it.Def).Name, dated(it.When)+", "+it.Why)
	}
	return err
}
