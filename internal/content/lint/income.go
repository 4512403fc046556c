package lint

import (
	"cmp"
	"iter"
	"slices"

	"cragwood/internal/model/def"
)

// Source is something that pays again and again: treasure where it lies, or a quest that can be repeated.
type Source struct {
	Area def.AreaID `json:"area"`
	// What is the id of an item or a quest, and Where that of the item's room.
	What  string     `json:"what"`
	Where def.RoomID `json:"where,omitempty"`
	// Coin is what it brings each time, at the shop that pays best. Hourly is that, if it is taken the moment that it returns.
	Coin   int     `json:"coin"`
	Hourly float64 `json:"coin_an_hour"`
	// Shared is set if all players compete for it. Otherwise each can have it.
	Shared bool `json:"shared"`
}

// Income lists a world's sources, by area.
func Income(world *def.Content) (sources []Source) {
	var bestPay float64
	for _, npc := range world.NPCs {
		if npc.Shop != nil {
			bestPay = max(bestPay, npc.Shop.Pays)
		}
	}
	hourly := func(coin int, every def.Ticks) float64 {
		return float64(coin) * float64(60*def.Minute) / float64(max(every, def.Tick))
	}
	for room, spawn := range placed(world) {
		item := world.Items[spawn.Item]
		if coin := spawn.Count * int(float64(item.Value)*bestPay/100); coin > 0 && item.Treasure && !item.Quest && !item.Fixed {
			sources = append(sources, Source{Area: room.Area.ID, What: string(item.ID), Where: room.ID, Coin: coin, Hourly: hourly(coin, spawn.Respawn), Shared: true})
		}
	}
	for _, quest := range sorted(world.Quests) {
		if area, _ := def.Split(quest.ID); quest.Repeat > 0 && quest.Reward.Coin > 0 {
			sources = append(sources, Source{Area: area, What: string(quest.ID), Coin: quest.Reward.Coin, Hourly: hourly(quest.Reward.Coin, quest.Repeat)})
		}
	}
	slices.SortStableFunc(sources, func(a, b Source) int { return cmp.Compare(a.Area, b.Area) })
	return sources
}

// Unsellable lists the items that have a value and no use, and that will disappoint whoever finds them, since they are not treasure.
func Unsellable(world *def.Content) (ids []def.ItemID) {
	for _, spawn := range placed(world) {
		it := world.Items[spawn.Item]
		useless := it.Slot == "" && !it.Consumable() && it.Use == nil && it.Anchor == "" && it.Container == nil && it.Text == "" && len(it.Triggers) == 0
		if it.Value > 0 && useless && !it.Treasure && !it.Quest && !it.Fixed {
			ids = append(ids, it.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// placed yields what each room places, and what is in that. What is in a bag comes back with the bag.
func placed(world *def.Content) iter.Seq2[*def.Room, def.ItemSpawn] {
	return func(yield func(*def.Room, def.ItemSpawn) bool) {
		for _, room := range world.RoomOrder {
			spawns := slices.Clone(room.Items)
			for _, outer := range room.Items {
				box := world.Items[outer.Item]
				if box.Container == nil {
					continue
				}
				for _, inner := range box.Container.Items {
					if !box.Fixed {
						inner.Count, inner.Respawn = inner.Count*outer.Count, outer.Respawn
					}
					spawns = append(spawns, inner)
				}
			}
			for _, spawn := range spawns {
				if !yield(room, spawn) {
					return
				}
			}
		}
	}
}
