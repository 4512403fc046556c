package randomplay

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/feature/crafts"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// recipes is empty in a game whose key of that name is not the stock one.
func recipes(defs *def.Content) map[def.ItemID]*crafts.Recipe {
	all := map[def.ItemID]*crafts.Recipe{}
	for _, area := range defs.Extended {
		if own, ok := area.Extra[string(crafts.Recipes)].(*map[def.ItemID]*crafts.Recipe); ok {
			maps.Copy(all, *own)
		}
	}
	return all
}

// craft has the first of a party start to make something, and may take the means away before it is done.
func (tr *troop) craft(party []string) {
	g, maker := tr.game, party[0]
	book := recipes(g.world().Defs)
	product := def.ItemID(pickID(tr.typist, book))
	if product == "" {
		return
	}
	var part string
	for _, id := range lists.SortedKeys(book[product].Parts) {
		part = tr.supply(maker, id, book[product].Parts[id])
	}
	if bench := pick(tr.typist, book[product].At); bench != "" {
		tr.gather(g.world().Room(bench))
	}
	tr.as(admin, "setstat %s sword %d", maker, book[product].Skill)
	tr.as(maker, "make %s", product)
	if tr.oneIn(2) {
		tr.as(maker, "%s", tr.oneOf("market sell "+part+" for 9", "drop "+part, "give "+part+" to "+party[1], "deposit all", "clan deposit all", "make "+string(product)))
	}
	tr.upset(maker)
	g.wait(6 * def.Second)
	tr.as(maker, "salvage %s confirm", tr.supply(maker, pick(tr.typist, []def.ItemID{product, tr.goods()}), tr.IntN(2)))
}

// forage has a party gather from one spot.
func (tr *troop) forage(party []string) {
	g := tr.game
	spot := pick(tr.typist, lists.Filter(g.world().Defs.ExtendedRooms, func(d *def.Room) bool { return d.Extra[string(crafts.Spots)] != nil }))
	if spot == nil {
		return
	}
	tr.gather(g.world().Room(spot.ID))
	g.race("gather", tr.connected(party)...)
	tr.upset(party[0])
	g.wait(6 * def.Second)
}

// checkCrafts checks that whatever was made used up just its recipe's parts and fee, and that nothing free became something to sell.
func (a audit) checkCrafts() error {
	used, made := map[string][]*entity.Item{}, map[string][]*entity.Item{}
	for _, line := range a.history() {
		if deed, ok := strings.CutPrefix(line.What, "destroyed: "); ok && isCraft(deed) {
			if i := slices.IndexFunc(a.items, func(it stocked) bool { return it.Serial == line.Serial }); i >= 0 {
				used[deed] = append(used[deed], a.items[i].Item)
			}
		} else if it := a.world.Item(line.Serial); it != nil {
			if deed, ok := strings.CutPrefix(line.What, "minted: "+it.Name()+", "); ok && isCraft(deed) {
				made[deed] = append(made[deed], it)
			}
		}
	}
	free := func(it *entity.Item) bool { return it.State().Worthless }
	for _, deed := range lists.SortedKeys(made) {
		switch product := made[deed][0]; {
		case len(used[deed]) == 0:
			return fmt.Errorf("%s came from nothing: %s", product.Name(), deed)
		case slices.ContainsFunc(used[deed], free) && !free(product):
			return fmt.Errorf("%s can be sold, and a part of it could not", product.Name())
		case strings.HasPrefix(deed, madeInto):
			if err := a.checkRecipe(made[deed], used[deed]); err != nil {
				return err
			}
		}
	}
	return nil
}

// These begin the lines of history that the crafts write.
const madeInto, salvagedBy = "made into ", "salvaged by "

func isCraft(deed string) bool {
	return strings.HasPrefix(deed, madeInto) || strings.HasPrefix(deed, salvagedBy)
}

func (a audit) checkRecipe(products, parts []*entity.Item) error {
	product, counts := products[0], map[def.ItemID]int{}
	recipe := recipes(a.world.Defs)[product.Def.ID]
	if recipe == nil {
		return nil
	}
	for _, part := range parts {
		counts[part.Def.ID]++
	}
	paid := slices.ContainsFunc(a.events, func(event entity.Event) bool {
		e, ok := event.(entity.Paid)
		return ok && e.Who == product.Holder() && e.Coin == -recipe.Fee
	})
	if len(products) != 1 || !maps.Equal(counts, recipe.Parts) || recipe.Fee > 0 && !paid {
		return fmt.Errorf("%d of %s took %v (fee paid: %t), and the recipe is %v and %d", len(products), product.Name(), counts, paid, recipe.Parts, recipe.Fee)
	}
	return nil
}
