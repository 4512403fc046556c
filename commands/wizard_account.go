package commands

import (
	"net/netip"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

func accountVerbs() []verb {
	return []verb{{
		name:   "grant",
		syntax: []string{"grant <player> builder|moderator|admin", "grant <player> area <area>"},
		help:   "Give someone a role, or an area to build in. A player who is given an area becomes a builder.",
		role:   def.Admin,
		flags:  wholeWord,
		run:    onCharacter(runGrant),
	}, {
		name:   "revoke",
		syntax: []string{"revoke <player>", "revoke <player> area <area>"},
		help:   "Take away someone's role and areas, or one area. It takes effect at once.",
		role:   def.Admin,
		flags:  wholeWord,
		run:    onCharacter(runRevoke),
	}, {
		name:   "rename",
		syntax: []string{"rename <player> <new name>"},
		help:   "Change a character's name. They keep their password and all that they have.",
		role:   def.Moderator,
		flags:  wholeWord,
		run:    onCharacter(runRename),
	}, {
		name:   "delete",
		syntax: []string{"delete <player>", "delete <player> confirm"},
		help:   "Delete a character for good, with their items, coin and mail. The first form only says what would be lost.",
		role:   def.Admin,
		flags:  wholeWord,
		run:    onAnother(runDelete),
	}, {
		name:   "setpassword",
		syntax: []string{"setpassword <player> <new password>"},
		help:   "Reset a character's password. It puts out whoever is playing them, and removes their SSH keys, in case someone else added one.",
		role:   def.Admin,
		flags:  freeText | secret | wholeWord,
		run:    runSetpassword,
	}}
}

// changeRole refuses to leave the game without an admin who can act.
func (c *call) changeRole(who *entity.Creature, role def.Role) error {
	canStepIn := func(other *entity.Creature) bool {
		return other != who && other.Role() == def.Admin && staff.CanAct(other)
	}
	switch {
	case role == who.Role():
		return entity.Refuse("%s is already %s.", who.Name, text.A(role.String()))
	case who.Role() == def.Admin && !slices.ContainsFunc(c.world.Characters(), canStepIn):
		return entity.Refusal("That would leave the game with no admin. Grant the role to someone else first.")
	}
	if staff.SetRole(who, role); who != c.me {
		c.me.Tellf("%s is now %s.", who.Name, text.A(role.String()))
	}
	return nil
}

func runGrant(c *call, who *entity.Creature, _ string) error {
	what := c.args[1:]
	var role def.Role
	if len(what) == 1 && role.UnmarshalText([]byte(what[0])) == nil {
		return c.changeRole(who, role)
	}
	if what = skip(what, "area"); len(what) != 1 {
		return c.usage()
	}
	area, standing := def.AreaID(what[0]), &who.Player.Standing
	switch {
	case c.world.Defs.Areas[area] == nil:
		choices := append(role.Choices(), idsOf(c.world.Defs.Areas)...)
		return entity.Refuse("There is no role or area %q. There are %s.", text.Shorten(what[0], 40), text.Shorten(text.List(choices, "and"), 400))
	case slices.Contains(standing.Areas, area):
		return entity.Refuse("%s already has %s.", who.Name, area)
	}
	staff.SetRole(who, max(who.Role(), def.Builder))
	standing.Areas = append(standing.Areas, area)
	c.tellAreas(who)
	return nil
}

func runRevoke(c *call, who *entity.Creature, _ string) error {
	what := c.args[1:]
	if len(what) == 0 || len(what) == 1 && what[0] == who.Role().String() {
		return c.changeRole(who, def.Player)
	}
	if what = skip(what, "area"); len(what) != 1 {
		return c.usage()
	}
	standing := &who.Player.Standing
	i := slices.Index(standing.Areas, def.AreaID(what[0]))
	if i < 0 {
		return entity.Refuse("%s has no role or area %q. Their role is %s; their areas, %s.", who.Name, text.Shorten(what[0], 40), who.Role(), areasOf(who))
	}
	if standing.Areas = slices.Delete(standing.Areas, i, i+1); len(standing.Areas) == 0 {
		standing.Areas = nil
	}
	c.tellAreas(who)
	return nil
}

func (c *call) tellAreas(who *entity.Creature) {
	who.SaveProfile()
	who.Tellf("Your areas are now: %s. %s", areasOf(who), text.Try("wizhelp"))
	if who != c.me {
		c.me.Tellf("%s is %s, and their areas are now: %s.", who.Name, text.A(who.Role().String()), areasOf(who))
	}
}

func runRename(c *call, who *entity.Creature, rest string) error {
	if rest == "" {
		return c.usage()
	}
	name, err := record.CheckName(strings.TrimPrefix(rest, "to "))
	_, banned := staff.BanOn(c.world, name, netip.Addr{})
	switch {
	case err != nil:
		return entity.Refuse("That will not do: %v.", err)
	case c.world.Character(name) != nil:
		return entity.Refuse("The name %s is taken.", name)
	case banned:
		return entity.Refuse("The name %s is banned.", name)
	}
	c.me.Tellf("%s is now called %s.", who.Name, name)
	if staff.Rename(who, name); who != c.me {
		who.Tell(text.Warning.Paint("The staff have changed your name to " + name + ". Use that to log in from now on."))
	}
	return nil
}

func runDelete(c *call, who *entity.Creature, rest string) error {
	if !strings.EqualFold(rest, "confirm") {
		return entity.Refuse("That would destroy %s, %s with %s and %s, and cannot be undone. To go ahead, type %s.",
			who.Name, text.A(who.Role().String()), text.Count(len(who.Belongings()), "item"), text.Count(who.Player.Coin+who.Player.Bank, "coin"),
			text.Command.Paint("delete "+who.Keywords()[0]+" confirm"))
	}
	staff.Delete(who, c.me)
	c.me.Tellf("%s is deleted.", who.Name)
	return nil
}

func runSetpassword(c *call) error {
	// The first word is not repeated in a refusal: with the name left out, it is the password.
	if name, password := firstWord(c.rest); password == "" || c.world.Character(name) == nil && !strings.EqualFold(name, "me") {
		return entity.Refuse("Give a character's whole name, and then the password. %s", c.usage())
	}
	return onCharacter(func(c *call, who *entity.Creature, password string) error {
		c.world.Request(gameio.HashPassword{By: c.me.CharacterID(), For: who.CharacterID(), Asker: c.asker(), New: password})
		return nil
	})(c)
}
