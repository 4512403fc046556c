package ext

import (
	"fmt"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/def"
)

// More words of the files that the value of a [Key] can hold. The loader checks them against the rules.
type (
	// SkillID names a skill.
	SkillID = def.SkillID
	// Slot names a place where things are worn.
	Slot = def.Slot
)

// Make destroys things that the player carries, and puts new ones in their pack, which show who made them. It does all or nothing,
// and refuses what they could not then carry. If no shop would buy one of the parts, because it came for free, none will buy
// what is made. The deed goes into the history of each: "made into a bow by Ann".
func (p Player) Make(products []ItemID, parts []Item, deed string) error {
	kinds, err := p.kinds(products)
	if err != nil {
		return err
	}
	return gear.Make(p.c, kinds, unwrap(parts), deed)
}

// MayMake gives the refusal that Make would, and changes nothing.
func (p Player) MayMake(products []ItemID, parts []Item) error {
	kinds, err := p.kinds(products)
	if err != nil {
		return err
	}
	return gear.CanMake(p.c, kinds, unwrap(parts))
}

func (p Player) kinds(ids []ItemID) (kinds []*def.Item, err error) {
	for _, id := range ids {
		d := p.c.World.Defs.Items[id]
		if d == nil {
			return nil, fmt.Errorf("no area defines the item %q", id)
		}
		kinds = append(kinds, d)
	}
	return kinds, nil
}

func unwrap(items []Item) []*entity.Item {
	return lists.Map(items, func(i Item) *entity.Item { return i.it })
}

// Fighting reports whether the player has a foe, or is being attacked.
func (p Player) Fighting() bool {
	return p.c.Room != nil && (p.c.Opponent() != nil || len(combat.Assailants(p.c)) > 0)
}

// Powers says in a few phrases what a kind of item does, as examining one would: "3d6+2 damage, sword skill".
func (g Game) Powers(id ItemID) []string { return gear.Powers(g.w.NewItem(g.w.ItemDef(id))) }
