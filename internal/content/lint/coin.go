package lint

import (
	"cmp"
	"math"
	"slices"

	"cragwood/internal/base/dice"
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
		if s.event != def.OnDeath && s.event != def.OnSpawn && s.event != def.OnExpire && !c.guarded(s) {
			c.payments(s, costs)
			c.lessons(s)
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
	costs = c.profits(shops, costs)
	for _, room := range c.world.RoomOrder {
		for _, spawn := range room.Items {
			costs[spawn.Item] = 0
		}
	}
	for _, id := range c.world.Rules.StartingKit() {
		costs[id] = 0
	}
	return costs
}

// guarded reports whether s may stop itself from running twice. It may if it tests something and changes
// something, removes its owner, or uses an extension, which may well ask a price or set a limit.
func (c *checker) guarded(s script) bool {
	actions, tested := slices.Collect(s.walk(c.world)), s.condition.Queries()
	for _, a := range actions {
		tested = append(tested, a.If.Queries()...)
	}
	return slices.ContainsFunc(actions, func(a *def.Action) bool {
		change, _ := a.FlagChange()
		return a.Extension != nil || a.Purge != nil || slices.ContainsFunc(tested, func(q formula.Query) bool {
			switch q.Fact {
			case formula.Flag, formula.World, formula.Own, formula.Room, formula.Step, formula.Done, formula.CanStart:
				return change != nil || a.Start != "" || a.Advance != ""
			case formula.Under:
				return a.Effect != ""
			case formula.Here:
				return a.Spawn != ""
			case formula.Coin:
				return !a.Pay.IsZero()
			default:
				return q.Fact == formula.Added
			}
		})
	})
}

// payments reports the action at which s has paid out more than it has taken in. Of choices at random it takes the average, as a gambler would.
func (c *checker) payments(s script, costs map[def.ItemID]float64) {
	if s.event == def.OnPay {
		return // what it takes in is up to the player
	}
	l := ledger{world: c.world, costs: costs, calling: map[def.RoutineID]bool{}}
	spent, easy := costs[s.item]
	if s.item != "" && !easy {
		return
	}
	for i := range s.actions {
		spent += l.cost(&s.actions[i])
		if spent < 0 {
			c.warn(&s.actions[i], "players can make coin from nothing: this pays more than it costs them, as often as they like; "+
				"test a flag and set it, or make it a quest's reward")
			return
		}
	}
}

// lessons reports training that costs nothing.
func (c *checker) lessons(s script) {
	for a := range s.walk(c.world) {
		switch {
		case s.item != "", s.event == def.OnPay, a.Take != "", !a.Charge.IsZero():
			return
		case a.Train != nil:
			c.warn(a, "players can raise a skill for nothing, as often as they like; ask a price, or test a flag and set it")
			return
		}
	}
}

// ledger works out what actions cost a player. What is unknown counts in the builder's favour, so that a warning is a real fault.
type ledger struct {
	world   *def.Content
	costs   map[def.ItemID]float64
	calling map[def.RoutineID]bool
}

func (l ledger) sum(actions []def.Action) (total float64) {
	for i := range actions {
		total += l.cost(&actions[i])
	}
	return total
}

func (l ledger) cost(a *def.Action) float64 {
	const priceless = 1e18
	switch {
	case a.Take != "":
		if cost, easy := l.costs[a.Take]; easy {
			return cost
		}
		return priceless
	case len(a.OneOf) > 0:
		return l.sum(slices.Concat(a.OneOf...)) / float64(len(a.OneOf))
	case a.Check != nil, !a.If.IsZero() && slices.ContainsFunc(a.If.Queries(), isLuck):
		return max(l.sum(a.Then), l.sum(a.Else))
	case !a.If.IsZero():
		return min(l.sum(a.Then), l.sum(a.Else))
	case a.Call != "" && !l.calling[a.Call]:
		// Each routine counts once, so that a web of calls cannot waste time.
		l.calling[a.Call] = true
		return l.sum(l.world.Routines[a.Call].Do)
	}
	_, charge := a.Charge.Range(atLeastNothing)
	pay, _ := a.Pay.Range(atLeastNothing)
	return max(charge, 0) - max(pay, 0) + l.sum(a.Do)
}

func isLuck(q formula.Query) bool {
	return q.Fact == formula.Chance || q.Fact == formula.Luck || q.Fact == formula.Roll
}

func atLeastNothing(q formula.Query) (low, high float64) {
	var d dice.Dice
	switch {
	case q.Fact == formula.Luck:
		return 0, 1
	case q.Fact == formula.Roll && d.UnmarshalText([]byte(q.Name)) == nil:
		return float64(d.Min()), float64(d.Max())
	default:
		return 0, math.Inf(1)
	}
}
