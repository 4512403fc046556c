package weather

import (
	"fmt"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// spellsAhead is how far the forecast goes.
const spellsAhead = 3

// Forecast is what the weather is, what that does, and what comes next. It is never wrong.
func Forecast(c *entity.Creature) (string, error) {
	w := c.World
	if !anyArea(w, func(area *def.Area) bool { return area.Weather }) {
		return "", entity.Refusal("This world has no weather to speak of.")
	}
	sky := w.Rules.WeatherAt(w.Now)
	lines := []string{text.Heading.Paint("Now") + ": " + summary(sky) + "."}
	for _, effect := range effects(w.Rules, sky) {
		lines = append(lines, "  "+effect)
	}
	if !c.Room.Outdoors() {
		lines = append(lines, text.Faint.Paint("You are out of the weather here."))
	}
	if w.Rules.Weather.Held != nil {
		return text.JoinLines(append(lines, "It is not going to change.")...), nil
	}
	spell := w.Rules.Weather.Spell
	for i := range def.Ticks(spellsAhead) {
		starts := (w.Now/spell + i + 1) * spell
		lines = append(lines, text.Heading.Paint("In "+roughly(starts-w.Now))+": "+summary(w.Rules.WeatherAt(starts))+".")
	}
	return text.JoinLines(append(lines, nightfall(w), tide(c))...), nil
}

func anyArea(w *entity.World, fits func(*def.Area) bool) bool {
	for _, area := range w.Defs.Areas {
		if fits(area) {
			return true
		}
	}
	return false
}

func summary(sky def.Weather) string {
	if sky.Rain {
		return rooms.WindName(sky) + ", with rain"
	}
	return rooms.WindName(sky) + ", and dry"
}

// effects says what the weather does to the rules, leaving out what the game does without.
func effects(rules *def.Rules, sky def.Weather) (lines []string) {
	wind, climbs := sky.Wind, !rules.Off("climb")
	if wind.Aim > 0 && !rules.Off("shoot") {
		lines = append(lines, fmt.Sprintf("Shots %s or %s lose %s a room from their chance; those along the wind lose nothing.",
			sky.From.Turn(2), sky.From.Turn(-2), formula.Number(wind.Aim)))
	}
	if wind.Climb > 0 && climbs {
		lines = append(lines, "Exposed climbs lose "+formula.Number(wind.Climb)+" from their chance.")
	}
	if sky.Rain && rules.Weather.Wet > 0 && climbs {
		lines = append(lines, "Wet rock loses "+formula.Number(rules.Weather.Wet)+" from its chance.")
	}
	switch {
	case sky.Rain:
		lines = append(lines, "The ground will not burn, and whoever is alight is soon put out.")
	case wind.Reach > 0:
		lines = append(lines, fmt.Sprintf("Fire runs %s, and %s further.", sky.Toward(), text.Count(wind.Reach, "room")))
	case wind.Lee > 0:
		lines = append(lines, fmt.Sprintf("Fire will not spread %s.", sky.From))
	}
	if wind.Drift > 0 {
		lines = append(lines, fmt.Sprintf("Smoke drifts %s %s.", text.Count(wind.Drift, "room"), sky.Toward()))
	}
	if sky.Night {
		lines = append(lines, "It is night: you can see "+text.Count(rules.Weather.Sight, "room")+", or further toward a light or a fire.")
	}
	return lines
}

func nightfall(w *entity.World) string {
	calendar, night := &w.Rules.Calendar, w.Rules.NightAt(w.Now)
	if calendar.Day == 0 {
		return ""
	}
	// Periods begin on the hour, so only the start of each hour need be looked at.
	hours := def.Ticks(calendar.Hours)
	for i := range hours {
		hour := w.Now*hours/calendar.Day + i + 1
		starts := (hour*calendar.Day + hours - 1) / hours
		switch {
		case w.Rules.NightAt(starts) == night:
		case night:
			return "The night ends in " + roughly(starts-w.Now) + "."
		default:
			return "Night falls in " + roughly(starts-w.Now) + "."
		}
	}
	return ""
}

// tide is told only in an area that it reaches.
func tide(c *entity.Creature) string {
	rules, now := &c.World.Rules.Weather, c.World.Now
	var covered []string
	for _, room := range c.Room.Area.Rooms {
		if room.Def.FloodsTo != "" && !slices.Contains(covered, rooms.InSentence(room)) {
			covered = append(covered, rooms.InSentence(room))
		}
	}
	if len(covered) == 0 || !c.Room.Def.Area.Weather || rules.Tide == 0 || rules.Flood == 0 {
		return ""
	}
	const mostNamed = 4
	if len(covered) > mostNamed {
		covered = append(covered[:mostNamed], "more")
	}
	ebbsIn := rules.Tide - now%rules.Tide
	if ebbsIn <= rules.Flood {
		return fmt.Sprintf("The tide is over %s, and goes out in %s.", text.List(covered, "and"), roughly(ebbsIn))
	}
	return fmt.Sprintf("The tide covers %s in %s, for %s.", text.List(covered, "and"), roughly(ebbsIn-rules.Flood), roughly(rules.Flood))
}

// roughly rounds down, so that a plan made by it is in time.
func roughly(span def.Ticks) string {
	if span < 2*def.Minute {
		return text.Count(int(span/def.Second), "second")
	}
	return text.Count(int(span/def.Minute), "minute")
}
