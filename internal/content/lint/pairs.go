package lint

import (
	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
)

// pair is an exchange that gives several kinds of thing, done some number of times, and one that uses more than one of them.
// Priced one at a time, each of those would bear the whole cost of the first.
type pair struct {
	first, second def.Exchange
	times         int
}

// pairsOf has, for each kind that two exchanges share, a pair in which the first gives enough of it.
func pairsOf(exchanges []def.Exchange) (pairs []pair) {
	users := lists.Filter(exchanges, func(x def.Exchange) bool { return len(x.Takes) > 1 })
	for _, first := range lists.Filter(exchanges, func(x def.Exchange) bool { return len(x.Gives) > 1 }) {
		kinds := lists.SortedKeys(first.Gives)
		for _, second := range users {
			shared := lists.Filter(kinds, func(id def.ItemID) bool { return first.Gives[id] > 0 && second.Takes[id] > 0 })
			if len(shared) < 2 {
				continue
			}
			for _, id := range shared {
				pairs = append(pairs, pair{first, second, (second.Takes[id] + first.Gives[id] - 1) / first.Gives[id]})
			}
		}
	}
	return pairs
}

// combined is the pair as one exchange.
func (p pair) combined() def.Exchange {
	x := def.Exchange{
		At: p.second.At, Name: p.first.Name + " and then " + p.second.Name, Coin: p.times*p.first.Coin + p.second.Coin,
		Takes: map[def.ItemID]int{}, Gives: map[def.ItemID]int{},
	}
	between := map[def.ItemID]int{}
	add := func(to, items map[def.ItemID]int, times int) {
		for id, n := range items {
			to[id] += times * n
		}
	}
	add(x.Takes, p.first.Takes, p.times)
	add(between, p.first.Gives, p.times)
	add(between, p.second.Takes, -1)
	add(x.Gives, p.second.Gives, 1)
	for id, n := range between {
		if n > 0 {
			x.Gives[id] += n
		} else if n < 0 {
			x.Takes[id] -= n
		}
	}
	return x
}
