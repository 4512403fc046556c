package ext

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
)

// Item is one thing.
type Item struct{ it *entity.Item }

// ID is that of its kind in the area files: "gear:rope".
func (i Item) ID() ItemID { return i.it.Def.ID }

// Name is as it reads in a sentence: "a coil of rope".
func (i Item) Name() string { return i.it.Name() }

// Destroy ends the item, and its history says why. Whatever was in it stays with its holder.
func (i Item) Destroy(why string) {
	if holder := i.it.Holder(); holder != nil {
		gear.Surrender(holder, i.it, why)
	} else if i.it.At().Vault() != "" {
		i.it.Destroy(why)
	}
}

// Carried lists the items of one kind that the player carries, in bags too, but does not wear.
func (p Player) Carried(id ItemID) (items []Item) {
	for _, it := range p.c.Carried(id) {
		if it.At() != entity.WornBy(p.c) {
			items = append(items, Item{it})
		}
	}
	return items
}

// Kind is what the area files say of a kind of item.
type Kind struct {
	Name string
	// Value is what shops' prices are worked out from.
	Value int
	// Slot is where it is worn, or empty.
	Slot string
	// Fixed is set if it cannot be carried.
	Fixed bool
}

// Kind looks up a kind of item. For one that no area defines, it has a name and nothing else.
func (g Game) Kind(id ItemID) Kind {
	d := g.w.ItemDef(id)
	return Kind{Name: d.Name, Value: d.Value, Slot: string(d.Slot), Fixed: d.Fixed}
}

// Sellable is false for a quest's item, and for one that came for free: starting kit, a gift, or something left lying about.
func (i Item) Sellable() bool { return !i.it.State().Worthless && !i.it.Def.Quest }
