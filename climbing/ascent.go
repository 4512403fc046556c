package climbing

import (
	"maps"

	"cragwood/internal/base/dice"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file follows a character up a named route, which is known by the room at its foot.

// weekOf is the week of a weekly route, and 0 for one that never changes.
func weekOf(foot *entity.Room) int {
	if len(foot.Def.Route.Weekly) == 0 {
		return 0
	}
	return foot.World.Rules.Climbing.RouteWeek(foot.World.Now)
}

// RouteName is what the route that begins in a room is called now.
func RouteName(foot *entity.Room) string {
	route := foot.Def.Route
	if week := weekOf(foot); week > 0 {
		return route.Name + ": " + route.Weekly[(week-1)%len(route.Weekly)]
	}
	return route.Name
}

// baseOf is a climb's difficulty this week. It is the same from either end.
func baseOf(exit *entity.Exit) float64 {
	d := exit.Def
	if d.Varies == 0 {
		return float64(d.Difficulty)
	}
	rules, ends := exit.From.World.Rules, min(exit.From.ID, exit.To.ID)+" "+max(exit.From.ID, exit.To.ID)
	luck := dice.Hash(int64(rules.Climbing.Seed), int64(rules.Climbing.RouteWeek(exit.From.World.Now)), string(ends))
	return float64(max(0, d.Difficulty-d.Varies+int(luck*float64(2*d.Varies+1))))
}

// Underway is the foot of the route that c is part of the way up, or nil.
func Underway(c *entity.Creature) *entity.Room {
	if c.Player == nil {
		return nil
	}
	ascent := c.Player.Profile().Ascent
	foot := c.World.Room(ascent.Foot)
	if foot == nil || foot.Def.Route == nil || ascent.At != c.Room.ID || foot == c.Room || ascent.Week != weekOf(foot) {
		return nil
	}
	return foot
}

// logOf is what c has done on a route as it now is.
func logOf(c *entity.Creature, foot *entity.Room) (log record.RouteLog, tried bool) {
	log, tried = c.Player.Profile().Routes[foot.ID]
	if log.Week != weekOf(foot) {
		return record.RouteLog{}, false
	}
	return log, tried
}

func setLog(c *entity.Creature, foot *entity.Room, best def.Ticks) {
	logs := map[def.RoomID]record.RouteLog{}
	maps.Copy(logs, c.Player.Profile().Routes)
	logs[foot.ID] = record.RouteLog{Week: weekOf(foot), Best: best}
	c.Player.EditProfile().Routes = logs
}

// advance counts a pitch that c is about to leave its room by. It returns the foot of the route that this finishes, or nil.
func (p pitch) advance() (finished *entity.Room) {
	c, from := p.climber, p.exit.From
	if c.Player == nil {
		return nil
	}
	foot := Underway(c)
	if foot == nil && from.Def.Route != nil && !from.Charter().Draft() {
		foot = from
		log, tried := logOf(c, foot)
		setLog(c, foot, log.Best)
		c.Player.EditProfile().Ascent = record.Ascent{Foot: foot.ID, Week: weekOf(foot), Started: c.World.Now, Style: record.Style{Practised: tried}}
	}
	if foot == nil {
		// Most climbs are on no route, and should not cost a save of the profile.
		if c.Player.Profile().Ascent.Foot != "" {
			c.Player.EditProfile().Ascent = record.Ascent{}
		}
		return nil
	}
	ascent := &c.Player.EditProfile().Ascent
	ascent.At = p.exit.To.ID
	ascent.Style.Belayed = ascent.Style.Belayed || p.belay().by != nil
	ascent.Style.Aided = ascent.Style.Aided || p.terrain != p.exit.Def.Climb || from.Piton() != nil
	if p.exit.To.ID != foot.Def.Route.To {
		return nil
	}
	return foot
}

// moveAscent keeps an ascent going for one who is about to lose ground, by a fall or a retreat.
func moveAscent(c *entity.Creature, to *entity.Room) {
	if Underway(c) != nil {
		ascent := &c.Player.EditProfile().Ascent
		ascent.At, ascent.Style.Practised = to.ID, true
	}
}
