package commands

import (
	"cragwood/internal/entity"
	"cragwood/internal/text"
	"cragwood/rooms"
)

func speechVerbs() []verb {
	return []verb{{
		name:     "say",
		synonyms: []string{"'"},
		syntax:   []string{"say <words>", "'<words>"},
		help:     "Speak to everyone in the room.",
		flags:    freeText | speech,
		run:      runSay,
	}, {
		name:   "who",
		syntax: []string{"who"},
		help:   "List who is playing.",
		run:    runWho,
	}}
}

func runSay(c *call) error {
	if c.rest == "" {
		return c.usage()
	}
	rooms.Scene{Actor: c.me, Text: `{actor} [say], "{1}"`, Words: []string{c.rest}, Style: text.Speech, Heard: true}.Play()
	c.world.Raise(entity.Said{Who: c.me, Words: c.rest})
	return nil
}

func runWho(c *call) error {
	const mostListed = 200
	seen := 0
	for _, other := range c.world.Online {
		if rooms.Hidden(c.me, other) {
			continue
		}
		if seen++; seen <= mostListed {
			c.me.Tell("  " + titled(other))
		}
	}
	c.me.Page(text.Count(seen, "player") + " in the game.")
	return nil
}
