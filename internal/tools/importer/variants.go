package importer

import (
	"cmp"
	"fmt"

	"cragwood/internal/tools/importer/diku"
)

// variants tracks the ways in which copies of a mob are equipped, or of a
// container filled. Circle sets that for each copy, and this game for each
// definition, so where copies differ each way extends a bare definition.
type variants[R comparable, ID ~string] struct {
	loads map[R][]loadout
	ids   map[variant[R]]ID
}

// loadout is what one copy carries or holds.
type loadout struct {
	signature string
	things    []*thing
}

type variant[R comparable] struct {
	record    R
	signature string
}

// see records that a copy of r has these things.
func (v *variants[R, ID]) see(r R, things []*thing) {
	if v.ids == nil {
		v.loads, v.ids = map[R][]loadout{}, map[variant[R]]ID{}
	}
	key := variant[R]{r, signature(things)}
	if _, seen := v.ids[key]; !seen {
		v.ids[key] = ""
		v.loads[r] = append(v.loads[r], loadout{key.signature, things})
	}
}

// name gives ids to r and its variants, once every copy has been seen.
func (v *variants[R, ID]) name(r R, a *area, ids namer, bare string) {
	if len(v.loads[r]) == 0 {
		v.see(r, nil)
	}
	v.ids[variant[R]{r, ""}] = qualify[ID](a, bare)
	for _, l := range v.loads[r] {
		name := bare
		if l.signature != "" && len(v.loads[r]) > 1 {
			name = ids.unique(bare + "-with-" + cmp.Or(slug(l.things[0].Name), "more"))
		}
		v.ids[variant[R]{r, l.signature}] = qualify[ID](a, name)
	}
}

// id names the definition for a copy of r that has these things.
func (v *variants[R, ID]) id(r R, things []*thing) ID { return v.ids[variant[R]{r, signature(things)}] }

// split gives what r's own definition holds, and the loads that need one each.
func (v *variants[R, ID]) split(r R) (own []*thing, others [][]*thing) {
	if len(v.loads[r]) == 1 {
		return v.loads[r][0].things, nil
	}
	for _, l := range v.loads[r] {
		if l.signature != "" {
			others = append(others, l.things)
		}
	}
	return nil, others
}

// placed names the definition of the first copy that the world has.
func (v *variants[R, ID]) placed(r R) ID { return v.id(r, v.loads[r][0].things) }

// all lists the ids of r's own definition and of its variants.
func (v *variants[R, ID]) all(r R) []ID {
	ids := []ID{v.id(r, nil)}
	_, others := v.split(r)
	for _, things := range others {
		ids = append(ids, v.id(r, things))
	}
	return ids
}

// recordLoadouts records what every copy of every mob and object holds, and which objects a player can get.
func (c *converter) recordLoadouts() {
	c.obtainable, c.lying = map[*diku.Object]bool{}, map[*diku.Object]bool{}
	var count func(things []*thing, inReach, lying bool)
	count = func(things []*thing, inReach, lying bool) {
		for _, t := range things {
			c.obtainable[t.Object] = c.obtainable[t.Object] || inReach && t.Wear.Has(diku.Takeable)
			c.lying[t.Object] = c.lying[t.Object] || lying
			c.items.see(t.Object, t.contents)
			count(t.contents, inReach, lying)
		}
	}
	for _, r := range c.Rooms.All {
		count(c.things[r], true, true)
		for _, spawned := range c.creatures[r] {
			c.npcs.see(spawned.Mob, spawned.carried)
			sheltered := spawned.Unkillable || spawned.Sentinel && r.Peaceful
			count(spawned.carried, !sheltered, false)
		}
	}
	for _, m := range c.Mobs.All {
		for _, ware := range c.wares(m) {
			count([]*thing{{Object: ware}}, true, false)
		}
	}
}

// nameThings gives every id at the start, since definitions and scripts name one another.
func (c *converter) nameThings() {
	for _, o := range c.Objects.All {
		a := c.home(o.Header)
		c.items.name(o, a, a.itemIDs, a.itemIDs.id(title(o), fmt.Sprint("object-", o.Vnum)))
	}
	for _, m := range c.Mobs.All {
		a := c.home(m.Header)
		c.npcs.name(m, a, a.npcIDs, a.npcIDs.id(m.Name, fmt.Sprint("mob-", m.Vnum)))
	}
}
