package wizard

import (
	"regexp"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

func banVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "ban",
		Syntax: []string{"ban <player> [time] [reason]", "ban <address or range> [time] [reason]"},
		Help: "Keep a name, an address or a range out of the game. Those who are in it are put out, and are shown the reason. It never holds a higher role than yours. " +
			"The time is written as 30m, 12h, 7d or 2w; without one, the ban lasts until it is lifted. A range is written as 192.0.2.0/24.",
		Role:  def.Moderator,
		Flags: interp.FreeText | interp.NoAbbreviation,
		Run:   runBan,
	}, {
		Name:   "unban",
		Syntax: []string{"unban <player>", "unban <address or range>"},
		Help:   "Lift a ban, unless a higher role made it.",
		Role:   def.Moderator,
		Run:    runUnban,
	}, {
		Name:   "bans",
		Syntax: []string{"bans"},
		Help:   "List the bans that are in force.",
		Role:   def.Moderator,
		Run:    runBans,
	}}
}

var nameForm = regexp.MustCompile(`^[a-z]{3,16}$`)

// banTarget spells a name, an address or a range as the list of bans does.
func banTarget(c *interp.Call, word string) (string, error) {
	switch addrs := record.ParseRange(word); {
	case word == "":
		return "", c.Usage()
	case addrs.IsValid():
		return addrs.String(), nil
	case interp.ParseSelector(word).IsMe():
		return c.Me.Keywords()[0], nil
	case nameForm.MatchString(word):
		return word, nil
	default:
		return "", entity.Refuse("%q is not a name, an address such as 192.0.2.7, or a range such as 192.0.2.0/24.", text.Shorten(word, 50))
	}
}

// mayBan refuses a ban that would fall on me, name a higher role, or replace one of theirs. A range
// that holds a higher role's address is allowed and spares them: a refusal would give the address away.
func mayBan(c *interp.Call, ban record.Ban) error {
	if ban.Covers(c.Me.Name, staff.Address(c.Me)) {
		return entity.Refusal("That would ban you too.")
	}
	return mayChangeBan(c, ban.Target)
}

func mayChangeBan(c *interp.Call, target string) error {
	who, err := c.World.FindCharacter(target)
	if who != nil {
		err = mayActOn(c, who)
	}
	ban, banned := banWith(c, target)
	if err != nil || !banned {
		return err
	}
	rank, err := rankOf(c, ban)
	if err == nil && rank > c.Me.Role() {
		return entity.Refuse("%s was banned by someone who outranks you.", bannedName(target))
	}
	return err
}

// banWith finds the ban in force with exactly that target.
func banWith(c *interp.Call, target string) (record.Ban, bool) {
	for _, ban := range c.World.Bans {
		if ban.Target == target && ban.InForce(c.World.Wall) {
			return ban, true
		}
	}
	return record.Ban{}, false
}

// rankOf is the least role that can lift a ban. Where none was recorded, it goes by its author's present one.
func rankOf(c *interp.Call, ban record.Ban) (def.Role, error) {
	if ban.Rank != def.Player {
		return ban.Rank, nil
	}
	author, err := c.World.FindCharacter(ban.By)
	if author == nil {
		return def.Admin, err
	}
	return author.Role(), nil
}

func runBan(c *interp.Call) (err error) {
	word, rest := interp.CutWord(c.Rest)
	ban := record.Ban{By: c.Me.Name, Rank: c.Me.Role(), Since: c.World.Wall}
	if ban.Target, err = banTarget(c, strings.ToLower(word)); err != nil {
		return err
	}
	term, reason, ok := text.CutDuration(rest)
	if !ok {
		// A reason that starts like a time must not turn a short ban into an endless one.
		return entity.Refusal("Write the time as 30m, 12h, 7d or 2w, or leave it out for a ban with no end.")
	}
	ban.Reason = reason
	if term > 0 {
		ban.Until = ban.Since.Add(term)
	}
	if err := mayBan(c, ban); err != nil {
		return err
	}
	expelled := staff.Ban(c.World, ban)
	c.Me.Tellf("%s is banned%s.", bannedName(ban.Target), ban.Terms())
	switch {
	case len(expelled) > 0:
		c.Me.Tellf("That puts %s out of the game.", text.Count(len(expelled), "player"))
	case nameForm.MatchString(ban.Target) && c.World.Resident(ban.Target) == nil:
		c.Me.Tellf("No character has that name, and now none can. If it was a slip, type %s.", text.Command.Paint("unban "+ban.Target))
	}
	return nil
}

// bannedName is a ban's target as it is read: "Bob", "192.0.2.7" or "192.0.2.0/24".
func bannedName(target string) string {
	switch addrs := record.ParseRange(target); {
	case addrs.IsSingleIP():
		return addrs.Addr().String()
	case addrs.IsValid():
		return target
	default:
		return text.Capitalise(target)
	}
}

func runUnban(c *interp.Call) error {
	target, err := banTarget(c, strings.Join(c.Args, " "))
	if err != nil {
		return err
	}
	if _, ok := banWith(c, target); !ok {
		return entity.Refuse("There is no ban on %s. %s", bannedName(target), text.Try("bans"))
	}
	if err := mayChangeBan(c, target); err != nil {
		return err
	}
	staff.Unban(c.World, target)
	c.Me.Tellf("The ban on %s is lifted.", bannedName(target))
	return nil
}

func runBans(c *interp.Call) error {
	var lines []string
	for _, ban := range c.World.Bans {
		if ban.InForce(c.World.Wall) {
			lines = append(lines, "  "+bannedName(ban.Target)+", by "+ban.By+" on "+ban.Since.UTC().Format(time.DateOnly)+ban.Terms())
		}
	}
	c.Me.Page(strings.Join(append(lines, text.Count(len(lines), "ban")+" in force."), "\n"))
	return nil
}
