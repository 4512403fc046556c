package commands

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func moderateVerbs() []verb {
	muted := func(s *record.Standing) (*bool, *def.Role) { return &s.Muted, &s.MuteRank }
	frozen := func(s *record.Standing) (*bool, *def.Role) { return &s.Frozen, &s.FreezeRank }
	return []verb{{
		name:   "echo",
		syntax: []string{"echo <words>"},
		help:   "Show a line to everyone in the room, with no name on it.",
		role:   def.Builder,
		flags:  freeText | speech,
		run:    inMyArea(runEcho),
	}, {
		name:   "announce",
		syntax: []string{"announce <words>"},
		help:   "Tell everyone in the game.",
		role:   def.Moderator,
		flags:  freeText | speech | wholeWord,
		run:    runAnnounce,
	}, {
		name:   "kick",
		syntax: []string{"kick <player> [reason]"},
		help:   "Put a player out of the game. They lose nothing, and can come straight back.",
		role:   def.Moderator,
		flags:  freeText | wholeWord,
		run:    onAnother(runKick),
	}, {
		name:   "mute",
		syntax: []string{"mute <player> [reason]"},
		help:   "Stop a player from speaking or writing to others. It lasts until they are unmuted.",
		role:   def.Moderator,
		flags:  freeText | wholeWord,
		run:    impose("muted", muted),
	}, {
		name:   "unmute",
		syntax: []string{"unmute <player>"},
		help:   "Let a muted player speak again.",
		role:   def.Moderator,
		run:    lift("muted", muted),
	}, {
		name:   "freeze",
		syntax: []string{"freeze <player> [reason]"},
		help:   "Stop a player from doing anything but quit. It ends their fight, and lasts until they are unfrozen.",
		role:   def.Moderator,
		flags:  freeText | wholeWord,
		run:    impose("frozen", frozen),
	}, {
		name:     "unfreeze",
		synonyms: []string{"thaw"},
		syntax:   []string{"unfreeze <player>"},
		help:     "Let a frozen player act again.",
		role:     def.Moderator,
		run:      lift("frozen", frozen),
	}, {
		name:   "wizlock",
		syntax: []string{"wizlock", "wizlock new", "wizlock on", "wizlock off"},
		help:   "Close the game to new characters, or to all but the staff. Those who are in it stay, and the lock outlasts a restart.",
		role:   def.Admin,
		flags:  wholeWord,
		run:    runWizlock,
	}}
}

func runEcho(c *call) error {
	if c.rest == "" {
		return c.usage()
	}
	rooms.Echo(c.me.Room, c.rest)
	return nil
}

func runAnnounce(c *call) error {
	if c.rest == "" {
		return c.usage()
	}
	staff.Announce(c.world, "Announcement: "+c.rest)
	return nil
}

// because ends a sentence, with its reason if it has one.
func because(reason string) string {
	if reason == "" {
		return "."
	}
	return " (" + reason + ")."
}

func runKick(c *call, who *entity.Creature, reason string) error {
	absent := who.Room == nil
	staff.Expel(who, "You have been put out of the game by the staff"+because(reason))
	if absent {
		c.me.Tellf("%s is already out of the game. To keep them out, type %s.", who.Name, text.Command.Paint("ban "+strings.ToLower(who.Name)))
		return nil
	}
	c.me.Tellf("You put %s out of the game.", who.Name)
	return nil
}

// sanction picks out whether a player is under one, and the role that imposed it.
type sanction func(*record.Standing) (imposed *bool, rank *def.Role)

// impose makes a verb that puts a player under a sanction, and lift one that ends it.
func impose(state string, pick sanction) func(*call) error {
	return onAnother(func(c *call, who *entity.Creature, reason string) error {
		imposed, rank := pick(&who.Player.Standing)
		// An admin can take over a moderator's sanction, so that it stays.
		if *imposed && max(*rank, def.Moderator) >= c.me.Role() {
			return entity.Refuse("%s is already %s.", who.Name, state)
		}
		*imposed, *rank = true, c.me.Role()
		who.SaveProfile()
		if who.Player.Standing.Frozen && who.Room != nil {
			staff.EndFights(who)
			staff.StopSnooping(who)
			who.Player.Following = 0
		}
		who.Tell(text.Warning.Paint("You have been " + state + " by the staff" + because(reason)))
		c.me.Tellf("%s is %s.", who.Name, state)
		return nil
	})
}

func lift(state string, pick sanction) func(*call) error {
	return onAnother(func(c *call, who *entity.Creature, _ string) error {
		imposed, rank := pick(&who.Player.Standing)
		if !*imposed {
			return entity.Refuse("%s is not %s.", who.Name, state)
		}
		if *rank > c.me.Role() {
			return entity.Refuse("%s was %s by someone who outranks you.", who.Name, state)
		}
		*imposed, *rank = false, def.Player
		who.SaveProfile()
		who.Tellf("You are no longer %s.", state)
		c.me.Tellf("%s is no longer %s.", who.Name, state)
		return nil
	})
}

func runWizlock(c *call) error {
	if len(c.args) > 0 {
		lock, ok := map[string]staff.Lock{"off": staff.Open, "new": staff.NoNewcomers, "on": staff.StaffOnly}[strings.Join(c.args, " ")]
		if !ok {
			return c.usage()
		}
		staff.SetLock(c.world, lock)
	}
	c.me.Tellf("The game is %s.", staff.LockOf(c.world))
	if len(c.args) == 0 {
		c.me.Tell(c.usage().Error())
	}
	return nil
}
