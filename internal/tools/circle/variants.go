package circle

import (
	"cmp"

	"cragwood/internal/model/def"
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
			name = ids.unique(bare + "-with-" + cmp.Or(slug(l.things[0].name), "more"))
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

// recordLoadouts records what every copy of every mob and object holds, and which objects a player can get.
func (c *converter) recordLoadouts() {
	c.obtainable = map[vnum]bool{}
	var count func(things []*thing, inReach bool)
	count = func(things []*thing, inReach bool) {
		for _, t := range things {
			if inReach && t.wear.has(takeable) {
				c.obtainable[t.vnum] = true
			}
			c.items.see(t.object, t.contents)
			count(t.contents, inReach)
		}
	}
	for _, r := range c.rooms.all {
		count(c.things[r], true)
		for _, spawned := range c.creatures[r] {
			c.npcs.see(spawned.mob, spawned.carried)
			sheltered := spawned.flags.has(unkillable) || spawned.flags.has(sentinel) && r.flags.has(peacefulRoom)
			count(spawned.carried, !sheltered)
		}
	}
	for _, m := range c.mobs.all {
		if s := c.shopOf[m]; s != nil {
			for _, ware := range s.wares {
				count([]*thing{{object: c.objects.byVnum[ware]}}, true)
			}
		}
	}
}

// define adds a definition to its area's list.
func define[ID ~string](list *[]entry, id ID, h header, definition any) {
	_, name := def.Split(id)
	*list = append(*list, entry{name, h.vnum, definition})
}
