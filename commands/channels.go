package commands

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
)

func channelVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "channels",
		Syntax: []string{"channels"},
		Help:   "List the channels, which reach the whole game. Each is a verb: `chat hello` speaks, `chat` shows what was lately said, and `chat off` turns it off.",
		Run:    runChannels,
	}, {
		Name:   "socials",
		Syntax: []string{"socials"},
		Help:   "List the ready-made gestures. Each is a verb, and most take a target: `wave`, `wave ann`.",
		Run: func(c *interp.Call) error {
			c.Me.Page(text.Heading.Paint("Socials") + ": " + strings.Join(slices.Sorted(maps.Keys(c.World.Rules.Socials)), ", ") + ".")
			return nil
		},
	}}
}

func runChannels(c *interp.Call) error {
	var lines []string
	for _, channel := range social.Channels(c.Me) {
		state := " (" + text.OnOff(channel.Tuned(c.Me)) + "):"
		lines = append(lines, text.Labelled(16, text.Command.Paint(channel.Verb)+state, channel.About))
	}
	c.Me.Tell(cmp.Or(strings.Join(lines, "\n"), "This game has no channels."))
	return nil
}
