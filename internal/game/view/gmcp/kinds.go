package gmcp

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// IsMonster reports whether c is an NPC that can be fought, as the map in the text shows.
func IsMonster(c *entity.Creature) bool {
	return c.NPC != nil && !c.Is(def.Peaceful) && c.NPC.Shop == nil
}

// consumable is what a thing in a quickslot is for.
type consumable string

const (
	bomb   consumable = "bomb"
	smoke  consumable = "smoke"
	trap   consumable = "trap"
	remedy consumable = "remedy"
	tonic  consumable = "tonic"
)

func consumableOf(d *def.Item) consumable {
	switch {
	case d.Bomb != nil && d.Bomb.Smoke > 0 && d.Bomb.Damage.IsZero():
		return smoke
	case d.Bomb != nil:
		return bomb
	case d.Trap != nil:
		return trap
	case d.Use != nil && (!d.Use.Health.IsZero() || len(d.Use.Cures) > 0):
		return remedy
	default:
		return tonic
	}
}
