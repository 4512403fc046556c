package lint

import (
	"cmp"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// prices reports the loops that make coin from nothing. Shops do not buy
// starting kit, litter or gifts, so those matter only to a script that pays for them.
func (c *checker) prices() {
	var shops []*def.NPC
	for _, npc := range sorted(c.world.NPCs) {
		if npc.Shop != nil {
			shops = append(shops, npc)
		} else if npc.Behaviour == def.Passive && (npc.Coin.Max() > 0 || len(npc.Loot) > 0) {
			c.warn(npc, "%s is passive, so its coin and loot come for nothing; make it defensive, or take them away", npc.ID)
		}
	}
	c.resale(shops)
	costs := c.costs(shops)
	for _, s := range repeatable(c.world) {
		if s.event != def.OnDeath && !guarded(s) && !usesExtension(s) {
			c.payments(s, costs)
		}
	}
}

func (c *checker) resale(shops []*def.NPC) {
	if len(shops) == 0 {
		return
	}
	buyer := slices.MaxFunc(shops, func(a, b *def.NPC) int { return cmp.Compare(a.Shop.Pays, b.Shop.Pays) })
	for _, seller := range shops {
		i := slices.IndexFunc(seller.Shop.Sells, func(id def.ItemID) bool { return c.world.Items[id].Value > 0 && !c.world.Items[id].Quest })
		if i < 0 || seller.Shop.Markup >= buyer.Shop.Pays {
			continue
		}
		// The blame goes to the price that strays from the item's value.
		at := c.places.OfKey(seller.Shop, "markup")
		if seller.Shop.Markup >= 100 {
			at = c.places.OfKey(buyer.Shop, "pays")
		}
		c.problems.Warnf(at, "players can make coin from nothing: %s sells %s at %s%% of its value, and %s buys it at %s%%",
			seller.ID, seller.Shop.Sells[i], formula.Number(seller.Shop.Markup), buyer.ID, formula.Number(buyer.Shop.Pays))
	}
}

// costs has the lowest price of each item that can be had again and again with no fight.
func (c *checker) costs(shops []*def.NPC) map[def.ItemID]float64 {
	costs := map[def.ItemID]float64{}
	for _, npc := range shops {
		for _, id := range npc.Shop.Sells {
			price := float64(c.world.Items[id].Value) * npc.Shop.Markup / 100
			if lowest, ok := costs[id]; !ok || price < lowest {
				costs[id] = price
			}
		}
	}
	for _, room := range c.world.RoomOrder {
		for _, spawn := range room.Items {
			costs[spawn.Item] = 0
		}
	}
	for _, class := range c.world.Rules.Classes {
		for _, id := range class.Kit {
			costs[id] = 0
		}
	}
	return costs
}

// guarded reports whether s tests something and changes something, and so may stop itself from running twice.
func guarded(s script) bool {
	return slices.ContainsFunc(s.actions, func(a def.Action) bool {
		return slices.ContainsFunc(s.condition.Queries(), func(q formula.Query) bool {
			switch q.Fact {
			case formula.Flag, formula.World, formula.Step, formula.Done:
				return a.Set != nil || a.SetWorld != nil || a.Start != "" || a.Advance != ""
			case formula.Under:
				return a.Effect != ""
			case formula.Here:
				return a.Spawn != ""
			case formula.Coin:
				return a.Pay > 0
			default:
				return false
			}
		})
	})
}

// usesExtension reports whether s uses an extension, which may well ask a price or set a limit.
func usesExtension(s script) bool {
	return slices.ContainsFunc(s.actions, func(a def.Action) bool { return a.Extension != nil }) ||
		slices.ContainsFunc(s.condition.Queries(), func(q formula.Query) bool { return q.Fact == formula.Added })
}

// payments reports the action at which s has paid out more than it has taken in.
func (c *checker) payments(s script, costs map[def.ItemID]float64) {
	var spent float64
	earned := func(id def.ItemID) bool {
		cost, easy := costs[id]
		spent += cost
		return id != "" && !easy
	}
	if earned(s.item) {
		return
	}
	for i, action := range s.actions {
		if earned(action.Take) {
			return
		}
		spent += float64(action.Charge - action.Pay)
		if spent < 0 {
			c.warn(&s.actions[i], "players can make coin from nothing: this pays more than it costs them, as often as they like; "+
				"test a flag and set it, or make it a quest's reward")
			return
		}
	}
}
