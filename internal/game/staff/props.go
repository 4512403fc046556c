package staff

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// MakeProp turns a new item into one that is only for trying out: it sells for
// nothing, and cannot be taken out of its area.
func MakeProp(it *entity.Item, area def.AreaID) {
	it.Worthless, it.PropOf = true, area
	it.Save()
}

// StrikeProps destroys the props that a character has outside their area.
func StrikeProps(c *entity.Creature) { strike(c, c.Belongings()...) }

func strike(c *entity.Creature, items ...*entity.Item) {
	for _, it := range items {
		if it.PropOf == "" || it.Holder() != c || c.Room == nil || c.Room.Def.Area.ID == it.PropOf {
			continue
		}
		for _, inside := range slices.Clone(it.Contents) {
			inside.MoveTo(entity.PackOf(c))
		}
		c.Tellf("%s was only a prop, and fades away.", it.The())
		it.Destroy("a prop, taken out of " + string(it.PropOf))
	}
}
