package wizard

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

func operateVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "reload",
		Syntax: []string{"reload"},
		Help:   "Read the areas and rules again. All of the changes are applied, or none.",
		Role:   def.Builder,
		Flags:  interp.IgnoresArgs | interp.OncePerLine,
		Run: func(c *interp.Call) error {
			c.World.Request(gameio.Reload{By: c.Me.CharacterID()})
			return nil
		},
	}, {
		Name:   "audit",
		Syntax: []string{"audit", "audit <words>"},
		Help:   "Search the log of wizard commands. It shows the latest that hold all of the words, which can be names, rooms, commands or dates such as 2030-06-01.",
		Role:   def.Admin,
		Flags:  interp.OncePerLine,
		Run: func(c *interp.Call) error {
			c.World.Request(gameio.SearchAudit{By: c.Me.CharacterID(), Words: c.Args})
			return nil
		},
	}, {
		Name:   "backup",
		Syntax: []string{"backup"},
		Help:   "Back the game up now. Play goes on meanwhile.",
		Role:   def.Admin,
		Flags:  interp.NoAbbreviation | interp.OncePerLine,
		Run: func(c *interp.Call) error {
			return startJob(c, "You start a backup.", gameio.Backup{By: c.Me.CharacterID()})
		},
	}, {
		Name:   "copyover",
		Syntax: []string{"copyover"},
		Help:   "Start the server's program afresh, keeping the players. The new program and the world's files are tried first, and if they would not start, this game carries on.",
		Role:   def.Admin,
		Flags:  interp.NoAbbreviation | interp.OncePerLine,
		Run: func(c *interp.Call) error {
			return startJob(c, "The new program is being tried on a copy of the game.", gameio.Copyover{By: c.Me.CharacterID()})
		},
	}, {
		Name:   "shutdown",
		Syntax: []string{"shutdown [time] [reason]", "shutdown now [reason]", "shutdown cancel"},
		Help:   "Save and stop the game, after a countdown. The time is written as 30s, 5m or 1h; without one, it is 30 seconds.",
		Role:   def.Admin,
		Flags:  interp.FreeText | interp.NoAbbreviation,
		Run:    runShutdown,
	}}
}

// startJob refuses arguments, so that "copyover help" is not a copyover.
func startJob(c *interp.Call, message string, request gameio.Request) error {
	if len(c.Args) > 0 {
		return c.Usage()
	}
	c.World.Request(request)
	c.Me.Tell(message)
	return nil
}

func runShutdown(c *interp.Call) error {
	word, reason := interp.CutWord(strings.TrimPrefix(c.Rest, "in "))
	wait := 30 * def.Second
	word = strings.ToLower(word)
	switch word {
	case "":
	case "cancel", "off", "stop", "abort":
		if !staff.CancelCountdown(c.World) {
			return entity.Refusal("No shutdown is on its way.")
		}
		return nil
	case "now":
		wait = 0
	default:
		var err error
		if wait, err = def.ParseTicks(word); err != nil {
			unit, after := interp.CutWord(reason)
			if wait, err = def.ParseTicks(word + " " + unit); err != nil {
				return entity.Refuse("Write the time as 30s, 5m or 1h. %s", c.Usage())
			}
			reason = after
		}
	}
	staff.StartCountdown(c.World, wait, reason)
	if wait > 0 {
		c.Me.Tellf("Type %s to call it off.", text.Command.Paint("shutdown cancel"))
	}
	return nil
}
