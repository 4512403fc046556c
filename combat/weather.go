package combat

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// crosswind is what the wind takes from an arrow's chance to hit. It is the wind at the mark that counts.
func crosswind(line rooms.Sighting) (points float64) {
	sky := line.Room.Weather()
	for _, way := range line.Path() {
		points += sky.Crosswind(way)
	}
	return points
}

// spreads reports whether a fire that broke out in a room at that tick takes an exit. A change of wind since then does not turn it on the unwarned.
func spreads(exit *entity.Exit, brokeOut def.Ticks) bool {
	return exit.Open() && exit.From.WeatherAt(brokeOut).Fans(exit.Way) && catches(exit.From, exit.To)
}

// driftSmoke carries smoke downwind, but not to where its maker would not be allowed to throw it.
func driftSmoke(by *entity.Creature, room *entity.Room, lasts def.Ticks) {
	sky := room.Weather()
	for _, line := range rooms.Straight(room, sky.Toward(), sky.Wind.Drift) {
		next := line.Room
		if next.Def.Haven || !next.Outdoors() || maySmoke(by, next) != nil {
			return
		}
		rooms.Echo(next, "Thick smoke blows in from "+sky.From.Place()+".")
		next.SmokeUntil = max(next.SmokeUntil, scheduleGround(next, lasts))
	}
}

// douse ends the effects on c that water ends.
func douse(c *entity.Creature) {
	endEffectsWhere(c, func(e entity.Effect) bool { return c.World.Rules.Effects[e.ID].Doused })
}
