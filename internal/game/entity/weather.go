package entity

import "cragwood/internal/model/def"

// Outdoors reports whether wind, rain and night reach the room.
func (r *Room) Outdoors() bool { return r.Def.Area.Weather && !r.Def.Sheltered }

// Weather is what reaches the room now.
func (r *Room) Weather() def.Weather { return r.WeatherAt(r.World.Now) }

// WeatherAt is what reaches the room at a tick. Under shelter, only the tide does.
func (r *Room) WeatherAt(when def.Ticks) def.Weather {
	if !r.Def.Area.Weather {
		return def.Weather{}
	}
	sky := r.World.Rules.WeatherAt(when)
	if r.Def.Sheltered {
		return def.Weather{HighTide: sky.HighTide}
	}
	winds := r.World.Rules.Weather.Winds
	if least := min(r.Def.LeastWind, len(winds)-1); sky.Force < least {
		sky.Force, sky.Wind = least, winds[least]
	}
	return sky
}

// Flooded reports whether the tide has closed the room.
func (r *Room) Flooded() bool { return r.Def.FloodsTo != "" && r.Weather().HighTide }

// LostInNight reports whether the night hides the room from one who is that many rooms away.
func (r *Room) LostInNight(distance int) bool {
	rules := r.World.Rules
	return distance > rules.Weather.Sight && r.Outdoors() && rules.NightAt(r.World.Now) && !r.shines()
}
