package importer

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// openShops gives each shop to its keeper, whose wares include what it is handed at a reset.
func (c *converter) openShops() {
	c.shopOf = map[*diku.Mob]*diku.Shop{}
	for _, s := range c.Shops {
		keeper := c.Mobs.Get(s.Keeper)
		if keeper == nil {
			c.Report.Note(badShop, s.At, "keeper #%d", s.Keeper)
			continue
		}
		wares := s.Wares
		if c.shopOf[keeper] == nil {
			c.shopOf[keeper], s.Wares = s, nil
		}
		for _, ware := range wares {
			if c.Objects.Get(ware) == nil {
				c.Report.Note(badShop, s.At, "ware #%d", ware)
			} else {
				stock(c.shopOf[keeper], ware)
			}
		}
	}
	for _, r := range c.Rooms.All {
		for _, spawned := range c.creatures[r] {
			if s := c.shopOf[spawned.Mob]; s != nil {
				for _, t := range spawned.carried {
					if t.worn {
						c.Report.Note(keepersGear, spawned.At, "#%d on #%d", t.Vnum, spawned.Vnum)
					} else {
						stock(s, t.Vnum)
					}
				}
				spawned.carried = nil
			}
		}
	}
}

func stock(s *diku.Shop, ware diku.Vnum) {
	if !slices.Contains(s.Wares, ware) {
		s.Wares = append(s.Wares, ware)
	}
}

func (c *converter) wares(keeper *diku.Mob) []*diku.Object {
	if s := c.shopOf[keeper]; s != nil {
		return lists.Map(s.Wares, c.Objects.Get)
	}
	return nil
}

// shop keeps every price above every offer, since all shops here buy all things. One with no trade left is nil.
func (c *converter) shop(keeper *diku.Mob) *def.Shop {
	s := c.shopOf[keeper]
	trade := &def.Shop{Markup: float64(match.Round(100 * match.Clamp(s.Markup, 1, 100)))}
	if s.Buys {
		trade.Pays = float64(match.Round(100 * match.Clamp(s.Pays, 0, 0.5)))
	}
	for _, o := range c.wares(keeper) {
		switch item := c.kinds.items[c.items.id(o, nil)]; {
		case item.Fixed:
			c.Report.Note(badShop, s.At, "ware #%d cannot be picked up", o.Vnum)
		case c.wanted[o] || isUseful(item):
			trade.Sells = append(trade.Sells, item.ID)
		default:
			c.Report.Note(uselessWare, s.At, "%s", item.ID)
		}
	}
	if len(trade.Sells) == 0 && trade.Pays == 0 {
		return nil
	}
	c.summary.Shops++
	return trade
}

func isUseful(it *def.Item) bool {
	return it.Slot != "" || it.Use != nil || it.Light || it.Container != nil || it.Text != "" || len(it.Triggers) > 0
}

// noteWants finds the objects that open a lock, cross water, or end a quest.
func (c *converter) noteWants() {
	want := func(v diku.Vnum) { c.wanted[c.Objects.Get(v)] = true }
	for _, r := range c.Rooms.All {
		for _, e := range r.Exits {
			if e != nil && e.Door {
				want(e.Key)
			}
		}
	}
	hasWater := slices.ContainsFunc(c.Rooms.All, func(r *diku.Room) bool { return r.Sector == diku.DeepWater })
	for _, o := range c.Objects.All {
		want(o.Key)
		c.wanted[o] = c.wanted[o] || o.Kind == diku.Boat && hasWater
	}
	for _, q := range c.Quests.All {
		want(q.Needs)
		if q.Goal == diku.FindObject || q.Goal == diku.ReturnObject {
			want(q.Target)
		}
	}
}
