package trigger

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

func aboutTime(d def.Date, q formula.Query) (_ formula.Value, known bool) {
	number, words := formula.NumberValue[int], formula.TextValue
	switch q.Fact {
	case formula.During:
		return formula.TruthValue(d.During(q.Name)), true
	case formula.Clock:
		return words(d.Clock()), true
	case formula.Hour:
		return number(d.Hour), true
	case formula.Minute:
		return number(d.Minute), true
	case formula.Period:
		return words(d.Period), true
	case formula.Day:
		return number(d.Day), true
	case formula.Today:
		return number(d.Today), true
	case formula.Weekday:
		return words(d.Weekday), true
	case formula.Month:
		return words(d.Month), true
	case formula.Season:
		return words(d.Season), true
	case formula.Year:
		return number(d.Year), true
	default:
		return formula.Value{}, false
	}
}

func aboutWeather(sky def.Weather, q formula.Query) (_ formula.Value, known bool) {
	switch q.Fact {
	case formula.Wind:
		return formula.NumberValue(sky.Force), true
	case formula.WindFrom:
		if sky.Force == 0 {
			return formula.Value{}, true
		}
		return formula.TextValue(sky.From.String()), true
	case formula.WindTo:
		if sky.Force == 0 {
			return formula.Value{}, true
		}
		return formula.TextValue(sky.Toward().String()), true
	case formula.Raining:
		return formula.TruthValue(sky.Rain), true
	case formula.HighTide:
		return formula.TruthValue(sky.HighTide), true
	default:
		return formula.Value{}, false
	}
}
