package staff

import (
	"slices"

	"cragwood/internal/game/entity"
)

// DestroyTestItems destroys the test items that a character has outside their area.
func DestroyTestItems(c *entity.Creature) { destroyIfOutside(c, c.Belongings()...) }

func destroyIfOutside(c *entity.Creature, items ...*entity.Item) {
	for _, it := range items {
		if it.State().TestArea == "" || it.Holder() != c || c.Room == nil || c.Room.Def.Area.ID == it.State().TestArea {
			continue
		}
		for _, inside := range slices.Clone(it.Contents) {
			inside.MoveTo(entity.PackOf(c))
		}
		c.Tellf("%s was only a prop, and fades away.", it.The())
		it.Destroy("a prop, taken out of " + string(it.State().TestArea))
	}
}
