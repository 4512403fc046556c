package crafts

import (
	"slices"

	"cragwood/ext"
)

// check tells "mud check" of every way in which the feature turns one thing into another, and finds the mistakes that are its own.
func check(survey ext.Survey) {
	game := survey.Game()
	portable := func(at any, id ext.ItemID) {
		if game.Kind(id).Fixed {
			survey.Warn(at, "%s is fixed, so nobody can be given it", id)
		}
	}
	for room, spots := range Spots.Rooms(game) {
		for i, s := range spots {
			portable(&spots[i], s.Item)
			if slices.ContainsFunc(spots[:i], func(earlier Spot) bool { return earlier.Item == s.Item }) {
				survey.Warn(&spots[i], "this room has a spot for %s already; raise its yield instead", s.Item)
			}
			survey.Allow(ext.Exchange{At: &spots[i], Name: "gathering " + string(s.Item), Gives: one(s.Item), Where: []ext.RoomID{room.ID()}, Incidental: true})
		}
	}
	b := bookOf(game)
	for _, recipes := range Recipes.All(game) {
		for _, id := range sortedIDs(recipes) {
			r := recipes[id]
			if r != b[id] {
				survey.Warn(r, "this has no effect, because an area whose id sorts later has a recipe for %s too", id)
				continue
			}
			portable(r, id)
			survey.Allow(ext.Exchange{At: r, Name: "making " + string(id), Takes: r.Parts, Coin: r.Fee, Gives: one(id), Where: r.At})
		}
	}
	for _, rules := range Salvages.All(game) {
		for i, s := range rules {
			portable(&rules[i], s.Gives)
		}
	}
	for _, id := range survey.Items() {
		if gives, rule := salvageOf(game, id); rule != nil {
			survey.Allow(ext.Exchange{At: rule, Name: "salvaging " + string(id), Takes: one(id), Gives: gives, Incidental: true})
		}
	}
}

func one(id ext.ItemID) map[ext.ItemID]int { return map[ext.ItemID]int{id: 1} }
