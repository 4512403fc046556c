package crafts

import (
	"slices"

	"cragwood/ext"
)

// toldAt is the skill at which a character was last told of new recipes.
const toldAt = ext.Saved[int]("crafts.told_at")

// announce tells a player of the recipes that their skill has opened.
func announce(e ext.Progressed) {
	me, game := e.Player, e.Player.Game()
	before, skill := toldAt.Get(me), craftSkill(me)
	opened := func(r *Recipe) bool { return before < r.Skill && r.Skill <= skill }
	if !me.Connected() || !anyRecipe(game, opened) {
		return
	}
	*toldAt.Of(me) = skill
	b := bookOf(game)
	var names []string
	products := slices.DeleteFunc(b.products(), func(id ext.ItemID) bool { return !opened(b[id]) })
	for _, id := range slices.Backward(products) {
		names = append(names, game.Kind(id).Name)
	}
	if len(names) > 0 {
		me.Tell("%s Type %s.", ext.Good.Paint("You now have the skill to make "+list(names, len(names), "and")+"."), ext.Command.Paint("recipes"))
	}
}

// anyRecipe spares each gain of skill the making of a book.
func anyRecipe(game ext.Game, test func(*Recipe) bool) bool {
	for _, recipes := range Recipes.All(game) {
		for _, r := range recipes {
			if test(r) {
				return true
			}
		}
	}
	return false
}
