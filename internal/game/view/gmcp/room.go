package gmcp

import (
	"cmp"
	"encoding/json"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// byWay is sent as an object with a key for each exit: a direction's short name, or an exit's own. Unlike a map, it can be compared.
type byWay[Value comparable] struct {
	sides [def.Directions]Value
	// named is the members for the exits with names, as JSON, each after a comma.
	named string
}

func (b *byWay[Value]) set(exit *entity.Exit, value Value) {
	if exit.Named() {
		b.named += "," + string(encode(exit.Name())) + ":" + string(encode(value))
	} else {
		b.sides[exit.Way] = value
	}
}

func (b byWay[Value]) MarshalJSON() ([]byte, error) {
	var none Value
	object := map[string]Value{}
	for way, value := range b.sides {
		if value != none {
			object[def.Direction(way).Short()] = value
		}
	}
	sides, err := json.Marshal(object)
	if err != nil || b.named == "" {
		return sides, err
	}
	return []byte("{" + strings.TrimPrefix(string(sides[1:len(sides)-1])+b.named, ",") + "}"), nil
}

// roomInfo begins with the keys that clients' mappers read.
type roomInfo struct {
	Num         int            `json:"num"`
	Name        string         `json:"name"`
	Area        string         `json:"area"`
	Environment def.Ground     `json:"environment"`
	Exits       byWay[int]     `json:"exits"`
	Coords      coords         `json:"coords"`
	Passages    byWay[passage] `json:"passages"`
	Haven       bool           `json:"haven"`
	PvP         bool           `json:"pvp"`
	Cling       bool           `json:"cling"`
}

type coords struct {
	Sheet int `json:"sheet"`
	X     int `json:"x"`
	Y     int `json:"y"`
	Z     int `json:"z"`
}

func roomInfoOf(room *entity.Room) roomInfo {
	d := room.Def
	info := roomInfo{
		Num: room.Number(), Name: d.Name, Area: cmp.Or(d.Area.Name, string(d.Area.ID)), Environment: d.Ground,
		Coords: coords(room.Place()), Haven: d.Haven, PvP: room.PvP() && !d.Haven, Cling: d.Cling,
	}
	for exit := range room.Ways() {
		if !exit.Concealed {
			info.Exits.set(exit, exit.To.Number())
			info.Passages.set(exit, passageOf(exit, !room.Smoky()))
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
