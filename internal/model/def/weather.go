package def

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/text"
)

// WeatherRules turn the game's ticks into weather. Like the calendar, they keep no state and set no timer.
type WeatherRules struct {
	Seed    int      `yaml:"seed" doc:"Another number gives other weather."`
	Spell   Ticks    `yaml:"spell" min:"1" doc:"How long the wind and the rain stay as they are."`
	Warning Ticks    `yaml:"warning" doc:"How long ahead players are warned of a change, and of the tide."`
	Winds   []Wind   `yaml:"winds" doc:"The winds, from the weakest. A wind's force is its place in the list, from 0."`
	Rain    float64  `yaml:"rain" min:"0" max:"100" doc:"The chance that a spell is wet."`
	Wet     float64  `yaml:"wet" min:"0" doc:"Taken from the climbing tests on wet rock."`
	Night   string   `yaml:"night" text:"words" doc:"The period of the calendar in which sight is short."`
	Sight   int      `yaml:"sight" min:"1" doc:"How many rooms can be seen at night, except toward a light or a fire."`
	Tide    Ticks    `yaml:"tide" doc:"How long from one high tide to the next. At 0 there is none."`
	Flood   Ticks    `yaml:"flood" doc:"How long the tide stays in."`
	Fixed   []string `yaml:"fixed" text:"words" doc:"Weather that never changes: any of a wind's name, the compass point that it comes from, rain, night and high-tide."`
	// Held is Fixed, once it has been read.
	Held *Weather `yaml:"-"`
}

// Wind is one strength of wind.
type Wind struct {
	Name  string  `yaml:"name" text:"words" required:"true" doc:"One word for it: gale."`
	Text  string  `yaml:"text" text:"line" required:"true" doc:"What it is called in a sentence: a gale."`
	Odds  float64 `yaml:"odds" default:"1" min:"0" doc:"Its share of the spells."`
	Aim   float64 `yaml:"aim" min:"0" doc:"Taken from the chance to hit, for each room that an arrow flies straight across it. Half as much is taken at a slant."`
	Climb float64 `yaml:"climb" min:"0" doc:"Taken from the tests on an exposed climb."`
	Lee   int     `yaml:"lee" min:"0" max:"4" doc:"How many compass points fire cannot spread toward: 1 is straight upwind, and each more adds one on either side."`
	Reach int     `yaml:"reach" min:"0" max:"10" doc:"Rooms added to a fire's reach."`
	Drift int     `yaml:"drift" min:"0" max:"4" doc:"Rooms downwind that smoke fills too."`
}

// Weather is the sky at one moment. The zero value is a still, dry day, with the tide out.
type Weather struct {
	Wind  Wind
	Force int
	// From is the compass point that the wind comes from.
	From                  Direction
	Rain, Night, HighTide bool
}

// Toward is the way that the wind blows.
func (w Weather) Toward() Direction { return w.From.Opposite() }

// Fans reports whether the wind lets fire spread that way.
func (w Weather) Fans(way Direction) bool { return !way.Level() || way.Apart(w.From) >= w.Wind.Lee }

// Crosswind is what an arrow loses of its chance to hit, for a room's flight that way.
func (w Weather) Crosswind(way Direction) float64 {
	if !way.Level() {
		return 0
	}
	apart := way.Apart(w.From)
	return w.Wind.Aim * float64(min(apart, 4-apart)) / 2
}

// WeatherAt is the weather at a tick, wherever there is any.
func (r *Rules) WeatherAt(now Ticks) Weather {
	rules := &r.Weather
	if rules.Held != nil {
		return *rules.Held
	}
	luck := func(about string) float64 { return dice.Hash(int64(rules.Seed), int64(now/rules.Spell), about) }
	w := Weather{
		Rain:     luck("rain")*100 < rules.Rain,
		Night:    r.NightAt(now),
		HighTide: rules.Tide > 0 && now%rules.Tide >= rules.Tide-rules.Flood,
	}
	w.Force, w.Wind = rules.pickWind(luck("wind"))
	if w.Force > 0 {
		w.From = Direction(luck("from") * float64(Compass))
	}
	return w
}

// NightAt is WeatherAt's Night alone.
func (r *Rules) NightAt(now Ticks) bool {
	if held := r.Weather.Held; held != nil {
		return held.Night
	}
	return r.Weather.Night != "" && strings.EqualFold(r.Calendar.At(now).Period, r.Weather.Night)
}

func (r *WeatherRules) pickWind(luck float64) (force int, wind Wind) {
	total := 0.0
	for _, wind := range r.Winds {
		total += wind.Odds
	}
	left := luck * total
	for force, wind := range r.Winds {
		if left < wind.Odds {
			return force, wind
		}
		left -= wind.Odds
	}
	return 0, Wind{}
}

// Fix holds the weather to what the words say. What they leave out is still, dry, by day and at low tide.
func (r *WeatherRules) Fix(words []string) error {
	w := Weather{}
	if len(r.Winds) > 0 {
		w.Wind = r.Winds[0]
	}
	for _, word := range words {
		way, isWay := ParseDirection(word)
		force := slices.IndexFunc(r.Winds, func(wind Wind) bool { return wind.Name == word })
		switch {
		case force >= 0:
			w.Force, w.Wind = force, r.Winds[force]
		case isWay && way.Level():
			w.From = way
		case word == "rain":
			w.Rain = true
		case word == "night":
			w.Night = true
		case word == "high-tide":
			w.HighTide = true
		default:
			return r.unknown(word)
		}
	}
	r.Held = &w
	return nil
}

func (r *WeatherRules) unknown(word string) error {
	var known []string
	for _, wind := range r.Winds {
		known = append(known, wind.Name)
	}
	known = append(known, "rain", "night", "high-tide")
	return fmt.Errorf("unknown weather %q%s", word, cmp.Or(text.DidYouMean(word, known), "; use "+strings.Join(known, ", ")+" or a compass point"))
}
