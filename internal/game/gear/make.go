package gear

import (
	"cmp"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// CanMake says why c cannot turn parts into products, if there is a reason. The parts give up their weight and their places first.
func CanMake(c *entity.Creature, products []*def.Item, parts []*entity.Item) error {
	pack, consumables, kg := len(c.Pack), Consumables(c), 0.0
	for i, part := range parts {
		if part.Holder() != c || part.Outermost().At() != entity.PackOf(c) || slices.Contains(parts[:i], part) {
			return entity.Refuse("You must have %s in your pack.", part.The())
		}
		kg -= part.Def.Weight
		pack += len(part.Contents)
		if part.At() == entity.PackOf(c) {
			pack--
			if part.Def.Consumable() {
				consumables--
			}
		}
	}
	for _, d := range products {
		kg += d.Weight
		pack++
		if d.Consumable() {
			consumables++
		}
		switch {
		case d.Fixed:
			return entity.Refuse("%s can't be carried.", d.Name)
		case d.Consumable() && consumables > c.Quickslots():
			return noQuickslot(c, d)
		case pack > c.World.Rules.Loot.Pack:
			return packIsFull(c)
		case kg > 0 && c.Load()+kg > c.Capacity()+weightSlack:
			return entity.Refuse("You could not carry %s: you have %s of %s kg already.", d.Name, formula.Number(c.Load()), formula.Number(c.Capacity()))
		}
	}
	return nil
}

// Make turns parts into products, all or nothing. Whatever limits the sale or the use of a part passes to each product, so that nothing is laundered.
func Make(c *entity.Creature, products []*def.Item, parts []*entity.Item, deed string) error {
	if err := CanMake(c, products, parts); err != nil {
		return err
	}
	for _, d := range products {
		it := c.World.NewItem(d).Mint(deed)
		state := it.Edit()
		state.Made = true
		for _, part := range parts {
			from := part.State()
			state.Worthless = state.Worthless || from.Worthless
			state.TestArea, state.MadeIn = cmp.Or(state.TestArea, from.TestArea), cmp.Or(state.MadeIn, from.MadeIn)
		}
		it.MoveTo(entity.PackOf(c))
	}
	for _, part := range parts {
		Surrender(c, part, deed)
	}
	return nil
}
