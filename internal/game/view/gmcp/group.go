package gmcp

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// member has what the group command shows: only a name, for one who is not to be seen.
type member struct {
	Name   string `json:"name"`
	Leader bool   `json:"leader"`
	Seen   bool   `json:"seen"`
	bearing
}

type bearing struct {
	Health    int    `json:"hp"`
	MaxHealth int    `json:"maxhp"`
	Sap       int    `json:"mp"`
	MaxSap    int    `json:"maxmp"`
	Room      string `json:"room"`
	Here      bool   `json:"here"`
}

func groupOf(c *entity.Creature) (members []member) {
	for i, other := range c.World.Hooks.Group(c) {
		if other.Player.Wizinvis() && other.Role() > c.Role() {
			continue
		}
		m := member{Name: other.Name, Leader: i == 0, Seen: rooms.Discerns(c, other)}
		if m.Seen {
			m.bearing = bearing{other.Health(), other.Stat(def.Health), other.Sap(), other.Stat(def.Sap), rooms.Title(c, other.Room), other.Room == c.Room}
		}
		members = append(members, m)
	}
	return members
}
