package commands

import (
	"cragwood/internal/game/interp"
	"cragwood/internal/game/weather"
)

func weatherVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "weather",
		Synonyms: []string{"forecast"},
		Syntax:   []string{"weather"},
		Help: "Say what the weather is doing to you, and what it will do next. The forecast is never wrong, and wind and rain change every ${weather.spell}. " +
			"Wind steers fire and smoke${on.shoot , and spoils shots across it|}. ${on.climb It makes exposed climbs harder, as rain does rock.|} Nothing burns in the rain. " +
			"At night you see ${weather.sight room}, unless you look toward a light or a fire, so a light gives you away. " +
			"The tide closes low places, with ${weather.warning} of warning.",
		Flags: interp.IgnoresArgs | interp.Yields,
		Run:   runWeather,
	}}
}

func runWeather(c *interp.Call) error {
	forecast, err := weather.Forecast(c.Me)
	if err == nil {
		c.Me.Tell(forecast)
	}
	return err
}
