package wizard

import (
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func moderateVerbs() []interp.Verb {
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
		Flags:  interp.FreeText | interp.Speech | interp.NoAbbreviation,
		Run:    runAnnounce,
	}, {
		Name:   "kick",
		Syntax: []string{"kick <player> [reason]"},
		Help:   "Put a player out of the game. They lose nothing, and can come straight back.",
		Role:   def.Moderator,
		Flags:  interp.FreeText | interp.NoAbbreviation,
		Run:    onAnother(runKick),
	}, {
		Name:   "mute",
		Syntax: []string{"mute <player> [time] [reason]"},
		Help:   "Stop a player from speaking or writing to others. The time is written as 30m, 12h, 7d or 2w; without one, it lasts until they are unmuted.",
		Role:   def.Moderator,
		Flags:  interp.FreeText | interp.NoAbbreviation,
		Run:    onAnother(runMute),
	}, {
		Name:   "unmute",
		Syntax: []string{"unmute <player>"},
		Help:   "Let a muted player speak again.",
		Role:   def.Moderator,
		Run:    lift(staff.Mute),
	}, {
		Name:   "freeze",
		Syntax: []string{"freeze <player> [reason]"},
		Help:   "Stop a player from doing anything but quit. It ends their fight, and lasts until they are unfrozen.",
		Role:   def.Moderator,
		Flags:  interp.FreeText | interp.NoAbbreviation,
		Run:    onAnother(runFreeze),
	}, {
		Name:     "unfreeze",
		Synonyms: []string{"thaw"},
		Syntax:   []string{"unfreeze <player>"},
		Help:     "Let a frozen player act again.",
		Role:     def.Moderator,
		Run:      lift(staff.Freeze),
	}, {
		Name:   "wizlock",
		Syntax: []string{"wizlock", "wizlock new", "wizlock on", "wizlock off"},
		Help:   "Close the game to new characters, or to all but the staff. Those who are in it stay, and the lock outlasts a restart.",
		Role:   def.Admin,
		Flags:  interp.NoAbbreviation,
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

func runMute(c *interp.Call, who *entity.Creature, rest string) error {
	term, reason, ok := text.CutDuration(rest)
	var until time.Time
	if term > 0 {
		until = c.World.Wall.Add(term).UTC()
	}
	err := impose(c, who, staff.Mute, until, reason)
	if err == nil && !ok {
		c.Me.Tell("That has no end. To give it one, mute them again with a time such as 30m, 12h, 7d or 2w.")
	}
	return err
}

func runFreeze(c *interp.Call, who *entity.Creature, reason string) error {
	return impose(c, who, staff.Freeze, time.Time{}, reason)
}

func impose(c *interp.Call, who *entity.Creature, s staff.Sanction, until time.Time, reason string) error {
	if err := s.Impose(who, c.Me.Role(), until); err != nil {
		return err
	}
	who.Tell(text.Warning.Paint("You have been " + string(s) + " by the staff" + record.Terms(until, reason) + "."))
	c.Me.Tellf("%s is %s%s.", who.Name, s, record.Terms(until, ""))
	return nil
}

// lift makes a verb that ends a sanction.
func lift(s staff.Sanction) func(*interp.Call) error {
	return onAnother(func(c *interp.Call, who *entity.Creature, _ string) error {
		if err := s.Lift(who, c.Me.Role()); err != nil {
			return err
		}
		who.Tellf("You are no longer %s.", s)
		c.Me.Tellf("%s is no longer %s.", who.Name, s)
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
