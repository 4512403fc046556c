package gmcp

import (
	"cmp"
	"encoding/json"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// byWay is sent as an object with the short name of each direction that has a value. Unlike a map, it can be compared.
type byWay[Value comparable] [def.Directions]Value

func (b byWay[Value]) MarshalJSON() ([]byte, error) {
	var none Value
	object := map[string]Value{}
	for way, value := range b {
		if value != none {
			object[def.Direction(way).Short()] = value
		}
	}
	return json.Marshal(object)
}

// roomInfo begins with the keys that clients' mappers read.
type roomInfo struct {
	Num         int            `json:"num"`
	Name        string         `json:"name"`
	Area        string         `json:"area"`
	Environment def.Ground     `json:"environment"`
	Exits       byWay[int]     `json:"exits"`
	Passages    byWay[passage] `json:"passages"`
	Haven       bool           `json:"haven"`
	PvP         bool           `json:"pvp"`
	Cling       bool           `json:"cling"`
}

func roomInfoOf(room *entity.Room) roomInfo {
	d := room.Def
	info := roomInfo{
		Num: room.Number(), Name: d.Name, Area: cmp.Or(d.Area.Name, string(d.Area.ID)), Environment: d.Ground,
		Haven: d.Haven, PvP: room.PvP() && !d.Haven, Cling: d.Cling,
	}
	for exit := range room.Ways() {
		if !exit.Concealed {
			info.Exits[exit.Way], info.Passages[exit.Way] = exit.To.Number(), passageOf(exit, !room.Smoky())
		}
	}
	return info
}

// passage is how an exit is got through.
type passage string

const (
	walk   passage = "walk"
	closed passage = "closed"
	climb  passage = "climb"
)

// passageOf tells whether a door is shut only if it is in view.
func passageOf(exit *entity.Exit, inView bool) passage {
	switch {
	case exit.Closed && inView:
		return closed
	case exit.IsClimb():
		return climb
	default:
		return walk
	}
}
