package commands

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

func operateVerbs() []verb {
	return []verb{{
		name:   "reload",
		syntax: []string{"reload"},
		help:   "Read the areas and rules again. All of the changes are applied, or none.",
		role:   def.Builder,
		flags:  anyWords,
		run: func(c *call) error {
			c.world.RequestOnce(gameio.Reload{By: c.me.CharacterID()})
			return nil
		},
	}, {
		name:   "audit",
		syntax: []string{"audit", "audit <words>"},
		help:   "Search the log of wizard commands. It shows the latest that hold all of the words, which can be names, rooms, commands or dates such as 2030-06-01.",
		role:   def.Admin,
		run: func(c *call) error {
			c.world.RequestOnce(gameio.SearchAudit{By: c.me.CharacterID(), Words: c.args})
			return nil
		},
	}, {
		name:   "backup",
		syntax: []string{"backup"},
		help:   "Back the game up now. Play goes on meanwhile.",
		role:   def.Admin,
		flags:  wholeWord,
		run: func(c *call) error {
			return c.startJob("You start a backup.", gameio.Backup{By: c.me.CharacterID()})
		},
	}, {
		name:   "copyover",
		syntax: []string{"copyover"},
		help:   "Start the server's program afresh, keeping the players. The new program and the world's files are tried first, and if they would not start, this game carries on.",
		role:   def.Admin,
		flags:  wholeWord,
		run: func(c *call) error {
			return c.startJob("The new program is being tried on a copy of the game.", gameio.Copyover{By: c.me.CharacterID()})
		},
	}, {
		name:   "shutdown",
		syntax: []string{"shutdown [time] [reason]", "shutdown now [reason]", "shutdown cancel"},
		help:   "Save and stop the game, after a countdown. The time is written as 30s, 5m or 1h; without one, it is 30 seconds.",
		role:   def.Admin,
		flags:  freeText | wholeWord,
		run:    runShutdown,
	}}
}

// startJob refuses arguments, so that "copyover help" is not a copyover.
func (c *call) startJob(message string, request gameio.Request) error {
	if len(c.args) > 0 {
		return c.usage()
	}
	isNew := c.world.RequestOnce(request)
	if isNew {
		c.me.Tell(message)
	}
	return nil
}

func runShutdown(c *call) error {
	word, reason := firstWord(strings.TrimPrefix(c.rest, "in "))
	wait := 30 * def.Second
	switch word = strings.ToLower(word); word {
	case "":
	case "cancel", "off", "stop", "abort":
		if !staff.CancelCountdown(c.world) {
			return entity.Refusal("No shutdown is on its way.")
		}
		return nil
	case "now":
		wait = 0
	default:
		var err error
		if wait, err = def.ParseTicks(word); err != nil {
			unit, after := firstWord(reason)
			if wait, err = def.ParseTicks(word + " " + unit); err != nil {
				return entity.Refuse("Write the time as 30s, 5m or 1h. %s", c.usage())
			}
			reason = after
		}
	}
	if staff.StartCountdown(c.world, wait, reason); wait > 0 {
		c.me.Tellf("Type %s to call it off.", text.Command.Paint("shutdown cancel"))
	}
	return nil
}
