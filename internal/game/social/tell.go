package social

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

const tellsKept = 20

// Tell speaks to one character, wherever they are. They must be in the game.
func Tell(c, to *entity.Creature, words string) error {
	if err := wouldListen(c, to); err != nil {
		return err
	}
	name, talker := nameFor(c, to), nameFor(to, c)
	if !to.Connected() {
		return entity.Refuse("%s has lost their link, and would not read it. %s", name, text.Try("mail"))
	}
	if name == someone {
		name = "someone"
	}
	keepTell(c, c.Name, "You tell "+name+quote(words))
	keepTell(to, talker, talker+" tells you"+quote(words))
	to.Player.ReplyTo, to.Player.ReplyHidden = c.ID, rooms.Hidden(to, c)
	if away := to.Player.Away; away != "" {
		c.Tellf("%s is away: %s", name, away)
	}
	return nil
}

func keepTell(c *entity.Creature, talker, line string) {
	line = text.Private.Paint(line)
	hear(c, "tell", talker, line)
	c.Player.Tells = appendKeeping(c.Player.Tells, line, tellsKept)
}

// appendKeeping appends, and forgets the oldest past a limit.
func appendKeeping[T any](list []T, latest T, most int) []T {
	return append(list[max(0, len(list)+1-most):], latest)
}
