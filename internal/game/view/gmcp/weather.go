package gmcp

import "cragwood/internal/game/entity"

// weather is what reaches a room.
type weather struct {
	Wind     string `json:"wind,omitempty"`
	Force    int    `json:"force"`
	From     string `json:"from,omitempty"`
	Rain     bool   `json:"rain"`
	Night    bool   `json:"night"`
	HighTide bool   `json:"high_tide"`
}

// offerWeather sends nothing until there has been some weather to tell of, so that a game with none never hears of it.
func (f *Feed) offerWeather(c *entity.Creature) {
	if !f.weather.sent && !c.Room.Def.Area.Weather {
		return
	}
	sky := c.Room.Weather()
	body := weather{Force: sky.Force, Rain: sky.Rain, Night: sky.Night, HighTide: sky.HighTide}
	if sky.Force > 0 {
		body.Wind, body.From = sky.Wind.Name, sky.From.Short()
	}
	f.weather.offer(c, "Room.Weather", body)
}
