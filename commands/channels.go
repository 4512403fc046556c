package commands

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/social"
)

func channelVerbs() []verb {
	return []verb{{
		name:   "channels",
		syntax: []string{"channels"},
		help:   "List the channels, which reach the whole game. Each is a verb: `chat hello` speaks, `chat` shows what was lately said, and `chat off` turns it off.",
		run:    runChannels,
	}, {
		name:   "socials",
		syntax: []string{"socials"},
		help:   "List the ready-made gestures. Each is a verb, and most take a target: `wave`, `wave ann`.",
		run: func(c *call) error {
			c.me.Page(text.Heading.Paint("Socials") + ": " + strings.Join(slices.Sorted(maps.Keys(c.world.Rules.Socials)), ", ") + ".")
			return nil
		},
	}}
}

func runChannels(c *call) error {
	var lines []string
	for _, name := range channelNames(c.me) {
		state := " (" + onOff(social.Tuned(c.me, name)) + "):"
		lines = append(lines, row(16, text.Command.Paint(name)+state, c.world.Rules.Channels[name].About))
	}
	c.me.Tell(cmp.Or(strings.Join(lines, "\n"), "This game has no channels."))
	return nil
}
