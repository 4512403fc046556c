package gmcp

import (
	"slices"
	"strconv"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// maxListed bounds the items of one packet, with those in containers.
const maxListed = 200

// itemList is Char.Items.List, in the shape that Iron Realms' games gave it.
type itemList struct {
	Location string `json:"location"`
	Items    []item `json:"items"`
}

type item struct {
	// ID is what to type for it.
	ID        string     `json:"id"`
	Name      string     `json:"name"`
	Attrib    string     `json:"attrib"`
	Kind      def.ItemID `json:"kind"`
	Slot      string     `json:"slot,omitempty"`
	Quickslot int        `json:"quickslot,omitempty"`
	Contents  []item     `json:"contents,omitempty"`
}

// itemState is all that an item's entry depends on. It is cheap to take, since that is done at every update.
type itemState struct {
	item                    *entity.Item
	def                     *def.Item
	name                    string
	serial, arrows, slotted int
	worn, held, inside      bool
}

// latestItems is the items that a location was last sent with.
type latestItems struct {
	sent, now []itemState
	begun     bool
}

func (l *latestItems) offer(c *entity.Creature, location string, lists ...[]*entity.Item) {
	l.now = l.now[:0]
	held, sighted := c.InHand(), rooms.Sighted(c)
	for _, items := range lists {
		for _, it := range items[:min(len(items), maxListed)] {
			l.add(it, it == held, false)
			if sighted && !it.Closed() {
				for _, inside := range it.Contents[:min(len(it.Contents), maxListed-len(l.now))] {
					l.add(inside, false, true)
				}
			}
		}
	}
	if l.begun && slices.Equal(l.now, l.sent) {
		return
	}
	l.sent, l.now, l.begun = l.now, l.sent, true
	post(c, "Char.Items.List", encode(itemList{location, itemsOf(l.sent)}))
}

func (l *latestItems) add(it *entity.Item, held, inside bool) {
	if len(l.now) < maxListed {
		worn := it.Holder() != nil && it.At() == entity.WornBy(it.Holder())
		l.now = append(l.now, itemState{it, it.Def, it.Name(), int(it.Serial), it.Arrows(), it.Quickslot(), worn, held, inside})
	}
}

func itemsOf(states []itemState) []item {
	items := []item{}
	for _, s := range states {
		if s.inside {
			box := &items[len(items)-1]
			box.Contents = append(box.Contents, s.entry())
		} else {
			items = append(items, s.entry())
		}
	}
	return items
}

func (s itemState) entry() item {
	it := s.item
	entry := item{ID: s.name, Name: gear.Label(it), Kind: s.def.ID, Slot: it.World.Rules.SlotName(it.Traits.Slot), Quickslot: s.slotted}
	if s.serial != 0 {
		entry.ID = "#" + strconv.Itoa(s.serial)
	}
	mark := func(letter string, is bool) {
		if is {
			entry.Attrib += letter
		}
	}
	mark("w", s.worn)
	mark("W", !s.worn && entry.Slot != "")
	mark("l", s.held)
	mark("c", s.def.Container != nil)
	mark("d", s.def.ID == entity.CorpseItem)
	mark("e", s.def.Use != nil)
	mark("t", !s.def.Fixed && it.Holder() == nil)
	return entry
}
