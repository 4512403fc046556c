package social

import (
	"cmp"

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
	theirs := companyState.Of(to)
	theirs.ReplyTo, theirs.ReplyHidden = c.ID, rooms.Hidden(to, c)
	if away := theirs.Away; away != "" {
		c.Tellf("%s is away: %s", name, away)
	}
	return nil
}

// Reply is Tell to whoever last sent c one, even if c could not see who it was.
func Reply(c *entity.Creature, words string) error {
	own := companyState.Of(c)
	switch to := c.World.Creature(own.ReplyTo); {
	case own.ReplyTo == 0:
		return entity.Refuse("You have no tell to answer. %s", text.Try("tell <player> <words>"))
	case to == nil, to.Room == nil, !Present(c, to) && !own.ReplyHidden:
		return entity.Refuse("They are not in the game. %s", text.Try("mail <player> <words>"))
	default:
		return Tell(c, to, words)
	}
}

// Tells is the latest that c has sent and received, oldest first.
func Tells(c *entity.Creature) []string { return companyState.Of(c).Tells }

// GoAway marks c as away, with a message for those who send a tell.
func GoAway(c *entity.Creature, message string) {
	const longest = 120
	companyState.Of(c).Away = cmp.Or(text.Shorten(message, longest), "back soon.")
	c.Tell("You are away until you next type something.")
}

// IsAway reports whether c has marked themselves as away.
func IsAway(c *entity.Creature) bool {
	own := companyState.Peek(c)
	return own != nil && own.Away != ""
}

// ComeBack undoes GoAway, and reports whether c was away.
func ComeBack(c *entity.Creature) bool {
	if !IsAway(c) {
		return false
	}
	companyState.Of(c).Away = ""
	c.Tell("You are back.")
	return true
}

func keepTell(c *entity.Creature, talker, line string) {
	line = text.Private.Paint(line)
	hear(c, "tell", talker, line)
	own := companyState.Of(c)
	own.Tells = appendKeeping(own.Tells, line, tellsKept)
}

// appendKeeping appends, and forgets the oldest past a limit.
func appendKeeping[T any](list []T, latest T, most int) []T {
	return append(list[max(0, len(list)+1-most):], latest)
}
