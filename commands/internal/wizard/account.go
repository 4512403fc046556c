package wizard

import (
	"cmp"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

func accountVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "grant",
		Syntax: []string{"grant <player> builder|moderator|admin", "grant <player> area <area>"},
		Help:   "Give someone a role, or an area to build in. A player who is given an area becomes a builder. The area need not exist yet.",
		Role:   def.Admin,
		Flags:  interp.NoAbbreviation,
		Run:    onCharacter(runGrant),
	}, {
		Name:   "revoke",
		Syntax: []string{"revoke <player>", "revoke <player> area <area>"},
		Help:   "Take away someone's role and areas, or one area. It takes effect at once.",
		Role:   def.Admin,
		Flags:  interp.NoAbbreviation,
		Run:    onCharacter(runRevoke),
	}, {
		Name:   "rename",
		Syntax: []string{"rename <player> <new name>"},
		Help:   "Change a character's name. They keep their password and all that they have.",
		Role:   def.Moderator,
		Flags:  interp.NoAbbreviation,
		Run:    onCharacter(runRename),
	}, {
		Name:   "delete",
		Syntax: []string{"delete <player>", "delete <player> confirm"},
		Help:   "Delete a character for good, with their items, ${currency} and mail. The first form only says what would be lost.",
		Role:   def.Admin,
		Flags:  interp.NoAbbreviation,
		Run:    onAnother(runDelete),
	}, {
		Name:   "setpassword",
		Syntax: []string{"setpassword <player> <new password>"},
		Help:   "Reset a character's password. It puts out whoever is playing them, and removes their SSH keys, in case someone else added one.",
		Role:   def.Admin,
		Flags:  interp.FreeText | interp.Secret | interp.NoAbbreviation,
		Run:    runSetpassword,
	}}
}

func changeRole(c *interp.Call, who *entity.Creature, role def.Role) error {
	err := staff.SetRole(who, role)
	if err == nil && who != c.Me {
		c.Me.Tellf("%s is now %s.", who.Name, text.A(role.String()))
	}
	return err
}

func runGrant(c *interp.Call, who *entity.Creature, _ string) error {
	what := c.Args[1:]
	var role def.Role
	if len(what) == 1 && role.UnmarshalText([]byte(what[0])) == nil {
		return changeRole(c, who, role)
	}
	what = interp.SkipWord(what, "area")
	if len(what) != 1 {
		return c.Usage()
	}
	area := def.Current(c.World.Defs.Renames, def.AreaID(what[0]))
	// Without the word area, an unknown word is more likely a misspelt role.
	isNew := c.World.Defs.Areas[area] == nil
	if isNew && (len(c.Args) < 3 || !def.CanStartArea(area)) {
		choices := append(role.Choices(), idsOf(c.World.Defs.Areas)...)
		return entity.Refuse("There is no role or area %q. There are %s.", text.Shorten(what[0], 40), text.Shorten(text.List(choices, "and"), 400))
	}
	if err := staff.GrantArea(who, area); err != nil {
		return err
	}
	tellAreas(c, who)
	if isNew {
		start := text.Command.Paint("edit room " + string(area) + ":start name <its name>")
		who.Tellf("There is no area %s yet. To start it, type %s.", area, start)
		if who != c.Me {
			c.Me.Tellf("There is no area %s yet%s", area, cmp.Or(text.DidYouMean(string(area), idsOf(c.World.Defs.Areas)), "."))
		}
	}
	return nil
}

func runRevoke(c *interp.Call, who *entity.Creature, _ string) error {
	what := c.Args[1:]
	if len(what) == 0 || len(what) == 1 && what[0] == who.Role().String() {
		return changeRole(c, who, def.Player)
	}
	what = interp.SkipWord(what, "area")
	if len(what) != 1 {
		return c.Usage()
	}
	had := staff.RevokeArea(who, def.AreaID(what[0]))
	if !had {
		return entity.Refuse("%s has no role or area %q. Their role is %s; their areas, %s.", who.Name, text.Shorten(what[0], 40), who.Role(), areasOf(who))
	}
	tellAreas(c, who)
	return nil
}

func tellAreas(c *interp.Call, who *entity.Creature) {
	who.Tellf("Your areas are now: %s. %s", areasOf(who), text.Try("wizhelp"))
	if who != c.Me {
		c.Me.Tellf("%s is %s, and their areas are now: %s.", who.Name, text.A(who.Role().String()), areasOf(who))
	}
}

func runRename(c *interp.Call, who *entity.Creature, rest string) error {
	if rest == "" {
		return c.Usage()
	}
	old := who.Name
	if err := staff.Rename(who, strings.TrimPrefix(rest, "to ")); err != nil {
		return err
	}
	c.Me.Tellf("%s is now called %s.", old, who.Name)
	if who != c.Me {
		who.Tell(text.Warning.Paint("The staff have changed your name to " + who.Name + ". Use that to log in from now on."))
	}
	return nil
}

func runDelete(c *interp.Call, who *entity.Creature, rest string) error {
	if !strings.EqualFold(rest, "confirm") {
		return entity.Refuse("That would destroy %s, %s with %s and %s, and cannot be undone. To go ahead, type %s.",
			who.Name, text.A(who.Role().String()), text.Count(len(who.Belongings()), "item"), c.World.Money(who.Player.Coin()+who.Player.Bank()),
			text.Command.Paint("delete "+who.Keywords()[0]+" confirm"))
	}
	staff.Delete(who, c.Me.Name)
	c.Me.Tellf("%s is deleted.", who.Name)
	return nil
}

func runSetpassword(c *interp.Call) error {
	// The first word is not repeated in a refusal: with the name left out, it is the password.
	name, password := interp.CutWord(c.Rest)
	who, err := c.World.FindCharacter(name)
	if err != nil {
		return err
	}
	if password == "" || who == nil && !strings.EqualFold(name, "me") {
		return entity.Refuse("Give a character's whole name, and then the password. %s", c.Usage())
	}
	return onCharacter(func(c *interp.Call, who *entity.Creature, password string) error {
		c.World.Request(gameio.HashPassword{By: c.Me.CharacterID(), For: who.CharacterID(), Asker: c.Asker(), New: password})
		return nil
	})(c)
}
