package wizard

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func moderateVerbs() []interp.Verb {
	muted := func(s *record.Standing) (*bool, *def.Role) { return &s.Muted, &s.MuteRank }
	frozen := func(s *record.Standing) (*bool, *def.Role) { return &s.Frozen, &s.FreezeRank }
	return []interp.Verb{{
		Name:   "echo",
		Syntax: []string{"echo <words>"},
		Help:   "Show a line to everyone in the room, with no name on it.",
		Role:   def.Builder,
		Flags:  interp.FreeText | interp.Speech,
		Run:    inMyArea(runEcho),
	}, {
		Name:   "announce",
		Syntax: []string{"announce <words>"},
		Help:   "Tell everyone in the game.",
		Role:   def.Moderator,
		Flags:  interp.FreeText | interp.Speech | interp.WholeWord,
		Run:    runAnnounce,
	}, {
		Name:   "kick",
		Syntax: []string{"kick <player> [reason]"},
		Help:   "Put a player out of the game. They lose nothing, and can come straight back.",
		Role:   def.Moderator,
		Flags:  interp.FreeText | interp.WholeWord,
		Run:    onAnother(runKick),
	}, {
		Name:   "mute",
		Syntax: []string{"mute <player> [reason]"},
		Help:   "Stop a player from speaking or writing to others. It lasts until they are unmuted.",
		Role:   def.Moderator,
		Flags:  interp.FreeText | interp.WholeWord,
		Run:    impose("muted", muted),
	}, {
		Name:   "unmute",
		Syntax: []string{"unmute <player>"},
		Help:   "Let a muted player speak again.",
		Role:   def.Moderator,
		Run:    lift("muted", muted),
	}, {
		Name:   "freeze",
		Syntax: []string{"freeze <player> [reason]"},
		Help:   "Stop a player from doing anything but quit. It ends their fight, and lasts until they are unfrozen.",
		Role:   def.Moderator,
		Flags:  interp.FreeText | interp.WholeWord,
		Run:    impose("frozen", frozen),
	}, {
		Name:     "unfreeze",
		Synonyms: []string{"thaw"},
		Syntax:   []string{"unfreeze <player>"},
		Help:     "Let a frozen player act again.",
		Role:     def.Moderator,
		Run:      lift("frozen", frozen),
	}, {
		Name:   "wizlock",
		Syntax: []string{"wizlock", "wizlock new", "wizlock on", "wizlock off"},
		Help:   "Close the game to new characters, or to all but the staff. Those who are in it stay, and the lock outlasts a restart.",
		Role:   def.Admin,
		Flags:  interp.WholeWord,
		Run:    runWizlock,
	}}
}

func runEcho(c *interp.Call) error {
	if c.Rest == "" {
		return c.Usage()
	}
	rooms.Echo(c.Me.Room, c.Rest)
	return nil
}

func runAnnounce(c *interp.Call) error {
	if c.Rest == "" {
		return c.Usage()
	}
	staff.Announce(c.World, "Announcement: "+c.Rest)
	return nil
}

// because ends a sentence, with its reason if it has one.
func because(reason string) string {
	if reason == "" {
		return "."
	}
	return " (" + reason + ")."
}

func runKick(c *interp.Call, who *entity.Creature, reason string) error {
	absent := who.Room == nil
	staff.Expel(who, "You have been put out of the game by the staff"+because(reason))
	if absent {
		c.Me.Tellf("%s is already out of the game. To keep them out, type %s.", who.Name, text.Command.Paint("ban "+strings.ToLower(who.Name)))
		return nil
	}
	c.Me.Tellf("You put %s out of the game.", who.Name)
	return nil
}

// sanction picks out whether a player is under one, and the role that imposed it.
type sanction func(*record.Standing) (imposed *bool, rank *def.Role)

// impose makes a verb that puts a player under a sanction, and lift one that ends it.
func impose(state string, pick sanction) func(*interp.Call) error {
	return onAnother(func(c *interp.Call, who *entity.Creature, reason string) error {
		imposed, rank := pick(&who.Player.EditProfile().Standing)
		// An admin can take over a moderator's sanction, so that it stays.
		if *imposed && max(*rank, def.Moderator) >= c.Me.Role() {
			return entity.Refuse("%s is already %s.", who.Name, state)
		}
		*imposed, *rank = true, c.Me.Role()
		if who.Player.Standing().Frozen && who.Room != nil {
			staff.EndFights(who)
			staff.StopSnooping(who)
			social.LoseLeader(who)
		}
		who.Tell(text.Warning.Paint("You have been " + state + " by the staff" + because(reason)))
		c.Me.Tellf("%s is %s.", who.Name, state)
		return nil
	})
}

func lift(state string, pick sanction) func(*interp.Call) error {
	return onAnother(func(c *interp.Call, who *entity.Creature, _ string) error {
		imposed, rank := pick(&who.Player.EditProfile().Standing)
		if !*imposed {
			return entity.Refuse("%s is not %s.", who.Name, state)
		}
		if *rank > c.Me.Role() {
			return entity.Refuse("%s was %s by someone who outranks you.", who.Name, state)
		}
		*imposed, *rank = false, def.Player
		who.Tellf("You are no longer %s.", state)
		c.Me.Tellf("%s is no longer %s.", who.Name, state)
		return nil
	})
}

func runWizlock(c *interp.Call) error {
	if len(c.Args) > 0 {
		lock, ok := map[string]staff.Lock{"off": staff.Open, "new": staff.NoNewcomers, "on": staff.StaffOnly}[strings.Join(c.Args, " ")]
		if !ok {
			return c.Usage()
		}
		staff.SetLock(c.World, lock)
	}
	c.Me.Tellf("The game is %s.", staff.LockOf(c.World))
	if len(c.Args) == 0 {
		c.Me.Tell(c.Usage().Error())
	}
	return nil
}
