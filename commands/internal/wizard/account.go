package wizard

import (
	"net/netip"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

func accountVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "grant",
		Syntax: []string{"grant <player> builder|moderator|admin", "grant <player> area <area>"},
		Help:   "Give someone a role, or an area to build in. A player who is given an area becomes a builder.",
		Role:   def.Admin,
		Flags:  interp.WholeWord,
		Run:    onCharacter(runGrant),
	}, {
		Name:   "revoke",
		Syntax: []string{"revoke <player>", "revoke <player> area <area>"},
		Help:   "Take away someone's role and areas, or one area. It takes effect at once.",
		Role:   def.Admin,
		Flags:  interp.WholeWord,
		Run:    onCharacter(runRevoke),
	}, {
		Name:   "rename",
		Syntax: []string{"rename <player> <new name>"},
		Help:   "Change a character's name. They keep their password and all that they have.",
		Role:   def.Moderator,
		Flags:  interp.WholeWord,
		Run:    onCharacter(runRename),
	}, {
		Name:   "delete",
		Syntax: []string{"delete <player>", "delete <player> confirm"},
		Help:   "Delete a character for good, with their items, coin and mail. The first form only says what would be lost.",
		Role:   def.Admin,
		Flags:  interp.WholeWord,
		Run:    onAnother(runDelete),
	}, {
		Name:   "setpassword",
		Syntax: []string{"setpassword <player> <new password>"},
		Help:   "Reset a character's password. It puts out whoever is playing them, and removes their SSH keys, in case someone else added one.",
		Role:   def.Admin,
		Flags:  interp.FreeText | interp.Secret | interp.WholeWord,
		Run:    runSetpassword,
	}}
}

// changeRole refuses to leave the game without an admin who can act.
func changeRole(c *interp.Call, who *entity.Creature, role def.Role) error {
	canStepIn := func(other *entity.Creature) bool {
		return other != who && other.Role() == def.Admin && staff.CanAct(other)
	}
	switch {
	case role == who.Role():
		return entity.Refuse("%s is already %s.", who.Name, text.A(role.String()))
	case who.Role() == def.Admin && !slices.ContainsFunc(c.World.Characters(), canStepIn):
		return entity.Refusal("That would leave the game with no admin. Grant the role to someone else first.")
	}
	if staff.SetRole(who, role); who != c.Me {
		c.Me.Tellf("%s is now %s.", who.Name, text.A(role.String()))
	}
	return nil
}

func runGrant(c *interp.Call, who *entity.Creature, _ string) error {
	what := c.Args[1:]
	var role def.Role
	if len(what) == 1 && role.UnmarshalText([]byte(what[0])) == nil {
		return changeRole(c, who, role)
	}
	if what = interp.Skip(what, "area"); len(what) != 1 {
		return c.Usage()
	}
	area, standing := def.AreaID(what[0]), &who.Player.EditProfile().Standing
	switch {
	case c.World.Defs.Areas[area] == nil:
		choices := append(role.Choices(), idsOf(c.World.Defs.Areas)...)
		return entity.Refuse("There is no role or area %q. There are %s.", text.Shorten(what[0], 40), text.Shorten(text.List(choices, "and"), 400))
	case slices.Contains(standing.Areas, area):
		return entity.Refuse("%s already has %s.", who.Name, area)
	}
	staff.SetRole(who, max(who.Role(), def.Builder))
	standing.Areas = append(standing.Areas, area)
	tellAreas(c, who)
	return nil
}

func runRevoke(c *interp.Call, who *entity.Creature, _ string) error {
	what := c.Args[1:]
	if len(what) == 0 || len(what) == 1 && what[0] == who.Role().String() {
		return changeRole(c, who, def.Player)
	}
	if what = interp.Skip(what, "area"); len(what) != 1 {
		return c.Usage()
	}
	standing := &who.Player.EditProfile().Standing
	i := slices.Index(standing.Areas, def.AreaID(what[0]))
	if i < 0 {
		return entity.Refuse("%s has no role or area %q. Their role is %s; their areas, %s.", who.Name, text.Shorten(what[0], 40), who.Role(), areasOf(who))
	}
	if standing.Areas = slices.Delete(standing.Areas, i, i+1); len(standing.Areas) == 0 {
		standing.Areas = nil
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
	name, err := record.CheckName(strings.TrimPrefix(rest, "to "))
	_, banned := staff.BanOn(c.World, name, netip.Addr{})
	switch {
	case err != nil:
		return entity.Refuse("That will not do: %v.", err)
	case c.World.Character(name) != nil:
		return entity.Refuse("The name %s is taken.", name)
	case banned:
		return entity.Refuse("The name %s is banned.", name)
	}
	c.Me.Tellf("%s is now called %s.", who.Name, name)
	if staff.Rename(who, name); who != c.Me {
		who.Tell(text.Warning.Paint("The staff have changed your name to " + name + ". Use that to log in from now on."))
	}
	return nil
}

func runDelete(c *interp.Call, who *entity.Creature, rest string) error {
	if !strings.EqualFold(rest, "confirm") {
		return entity.Refuse("That would destroy %s, %s with %s and %s, and cannot be undone. To go ahead, type %s.",
			who.Name, text.A(who.Role().String()), text.Count(len(who.Belongings()), "item"), text.Count(who.Player.Coin()+who.Player.Bank(), "coin"),
			text.Command.Paint("delete "+who.Keywords()[0]+" confirm"))
	}
	staff.Delete(who, c.Me)
	c.Me.Tellf("%s is deleted.", who.Name)
	return nil
}

func runSetpassword(c *interp.Call) error {
	// The first word is not repeated in a refusal: with the name left out, it is the password.
	if name, password := interp.FirstWord(c.Rest); password == "" || c.World.Character(name) == nil && !strings.EqualFold(name, "me") {
		return entity.Refuse("Give a character's whole name, and then the password. %s", c.Usage())
	}
	return onCharacter(func(c *interp.Call, who *entity.Creature, password string) error {
		c.World.Request(gameio.HashPassword{By: c.Me.CharacterID(), For: who.CharacterID(), Asker: c.Asker(), New: password})
		return nil
	})(c)
}
