package rooms

import (
	"cmp"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// WindName is "a gale from the west", or what the rules call no wind at all.
func WindName(sky def.Weather) string {
	if sky.Force == 0 {
		return cmp.Or(sky.Wind.Text, "no wind")
	}
	return sky.Wind.Text + " from " + sky.From.Place()
}

// InSentence is a room's name as it reads in the middle of a sentence: "the rock pools".
func InSentence(room *entity.Room) string {
	first, rest, _ := strings.Cut(room.Def.Name, " ")
	if first == "The" || first == "A" || first == "An" {
		return strings.ToLower(first) + " " + rest
	}
	return room.Def.Name
}

// TideWarning is for a room that the tide is about to cover, or one beside it.
func TideWarning(room *entity.Room) string {
	if room.Def.FloodsTo != "" {
		return "The tide is coming in, and will soon be over this place!"
	}
	return "The tide is coming in."
}

// appendWeather says nothing of a still, dry day.
func appendWeather(notes []string, room *entity.Room) []string {
	if !room.Def.Area.Weather {
		return notes
	}
	sky := room.Weather()
	var parts []string
	if sky.Night {
		parts = append(parts, "It is night.")
	}
	switch {
	case sky.Rain && sky.Force > 0:
		parts = append(parts, "Rain is blowing in on "+WindName(sky)+".")
	case sky.Rain:
		parts = append(parts, "It is raining.")
	case sky.Force > 0:
		parts = append(parts, "There is "+WindName(sky)+".")
	}
	if len(parts) > 0 {
		notes = append(notes, text.Faint.Paint(strings.Join(parts, " ")))
	}
	if w := room.World; room.Def.FloodsTo != "" && room.WeatherAt(w.Now+w.Rules.Weather.Warning).HighTide {
		notes = append(notes, text.Warning.Paint(TideWarning(room)))
	}
	return notes
}
