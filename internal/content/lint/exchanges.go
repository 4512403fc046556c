package lint

import (
	"cmp"
	"maps"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// survey runs the extensions' own checks, and learns their exchanges.
func (c *checker) survey() {
	for _, term := range c.world.Vocabulary {
		if term.Survey == nil {
			continue
		}
		findings := term.Survey(c.world)
		for _, w := range findings.Warnings {
			c.warn(w.At, "%s", w.Message)
		}
		c.exchanges = append(c.exchanges, findings.Exchanges...)
	}
}

func (e *explorer) allow(x def.Exchange) {
	var dependencies []any
	for id := range x.Takes {
		dependencies = append(dependencies, id)
	}
	for _, id := range x.Where {
		dependencies = append(dependencies, id)
	}
	e.when(func() bool { return len(e.lacks(x)) == 0 && e.venue(x) != nil }, func() {
		for _, id := range lists.SortedKeys(x.Gives) {
			if e.world.Items[id] != nil {
				e.find(id, e.venue(x))
			}
		}
	}, dependencies...)
}

func (e *explorer) lacks(x def.Exchange) []def.ItemID {
	return lists.Filter(lists.SortedKeys(x.Takes), func(id def.ItemID) bool { return !e.held[id] })
}

// venue is a room that has been reached in which x can be done, or nil.
func (e *explorer) venue(x def.Exchange) *def.Room {
	if len(x.Where) == 0 {
		return e.world.Rooms[e.world.Rules.World.Haven]
	}
	if i := slices.IndexFunc(x.Where, func(id def.RoomID) bool { return e.reached[id] }); i >= 0 {
		return e.world.Rooms[x.Where[i]]
	}
	return nil
}

// impossible reports the exchanges whose parts cannot be had. A room that cannot be reached is reported for itself.
func (c *checker) impossible(e *explorer) {
	for _, x := range c.exchanges {
		if lacking := e.lacks(x); len(lacking) > 0 && !x.Incidental {
			c.warn(x.At, "%s is impossible: there is no way to get %s", x.Name, text.List(lists.Strings(lacking), "or"))
		}
	}
}

// market has what items cost, at the least, and what they fetch, at the most.
type market struct {
	world *def.Content
	pays  float64
	costs map[def.ItemID]float64
}

// won is the cost of what must be fought for or found. It is finite, so that a loop which multiplies such a thing can wear it down.
const won = 1e12

func (m market) fetches(id def.ItemID) float64 {
	if item := m.world.Items[id]; item != nil && !item.Quest {
		return float64(int(float64(item.Value) * m.pays / 100))
	}
	return 0
}

// cost is never less than selling the item would bring, so that only the step which makes a profit is blamed for it.
func (m market) cost(id def.ItemID) float64 {
	if cost, known := m.costs[id]; known {
		return max(cost, m.fetches(id))
	}
	return won
}

func total(items map[def.ItemID]int, each func(def.ItemID) float64) (sum float64) {
	for _, id := range lists.SortedKeys(items) {
		sum += float64(items[id]) * each(id)
	}
	return sum
}

func (m market) outlay(x def.Exchange) float64 { return total(x.Takes, m.cost) + float64(x.Coin) }

// cheapen lowers the cost of each thing that x gives to what it comes to when all the rest is sold.
func (m market) cheapen(x def.Exchange) (changed bool) {
	const penny = 0.01
	loss := max(0, m.outlay(x)-total(x.Gives, m.fetches))
	for id, n := range x.Gives {
		if cost := m.fetches(id) + loss/float64(max(n, 1)); cost < m.cost(id)-penny {
			m.costs[id], changed = cost, true
		}
	}
	return changed
}

// profits reports the exchanges that give more than they take, and returns what each item costs with their help.
// What is free counts for nothing here, since what is made from it cannot be sold either.
func (c *checker) profits(shops []*def.NPC, prices map[def.ItemID]float64) map[def.ItemID]float64 {
	m := market{world: c.world, costs: maps.Clone(prices)}
	if len(shops) > 0 {
		m.pays = slices.MaxFunc(shops, func(a, b *def.NPC) int { return cmp.Compare(a.Shop.Pays, b.Shop.Pays) }).Shop.Pays
	}
	pairs := pairsOf(c.exchanges)
	all := slices.Concat(c.exchanges, lists.Map(pairs, pair.combined))
	// Only a loop that multiplies things takes more than a few rounds.
	for budget, changed := 500_000, true; changed && budget > 0; budget -= len(all) {
		changed = false
		for _, x := range all {
			changed = m.cheapen(x) || changed
		}
	}
	// A pair is blamed only if neither half of it has been.
	blamed := map[string]bool{}
	report := func(x def.Exchange, culprit string) {
		if outlay, takings := m.outlay(x), total(x.Gives, m.fetches); takings > outlay && !c.isTreasure(x) {
			blamed[culprit] = true
			c.warn(x.At, "players can make coin from nothing: %s can cost as little as %s, and shops pay %s for what it gives",
				x.Name, formula.Number(outlay), formula.Number(takings))
		}
	}
	for _, x := range c.exchanges {
		report(x, x.Name)
	}
	for _, p := range pairs {
		if !blamed[p.first.Name] && !blamed[p.second.Name] {
			report(p.combined(), p.second.Name)
		}
	}
	return m.costs
}

// isTreasure reports whether x only hands out what its builder means to be found and sold.
func (c *checker) isTreasure(x def.Exchange) bool {
	return len(x.Takes) == 0 && x.Coin == 0 && !slices.ContainsFunc(lists.SortedKeys(x.Gives), func(id def.ItemID) bool {
		return c.world.Items[id] != nil && !c.world.Items[id].Treasure
	})
}
