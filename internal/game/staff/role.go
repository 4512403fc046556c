package staff

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// SetRole changes a character's role. It refuses to leave the game without an admin who can act.
func SetRole(c *entity.Creature, role def.Role) error {
	canStepIn := func(other *entity.Creature) bool { return other != c && other.Role() == def.Admin && CanAct(other) }
	switch {
	case role == c.Role():
		return entity.Refuse("%s is already %s.", c.Name, text.A(role.String()))
	case c.Role() == def.Admin && !slices.ContainsFunc(c.World.Residents(), canStepIn):
		return entity.Refusal("That would leave the game with no admin. Grant the role to someone else first.")
	}
	SetRoleUnchecked(c, role)
	return nil
}

// SetRoleUnchecked is SetRole for the server's operator, who can always make another admin.
// It ends whatever only the old role allowed.
func SetRoleUnchecked(c *entity.Creature, role def.Role) {
	if role == c.Role() {
		return
	}
	wasUnseen := c.Player.Wizinvis()
	c.Player.SetRole(role)
	c.Player.EditProfile().Standing.Limit(role)
	if role < SnoopRole {
		StopSnooping(c)
	}
	c.Tellf("Your role is now %s.", role)
	if wasUnseen && !c.Player.Wizinvis() && c.Room != nil {
		c.Tell("Everyone can see you again.")
		rooms.Scene{Actor: c, Text: c.World.Rules.Lines.Appears, Onlookers: true}.Play()
	}
}

// Claim makes c the first admin of a game that has none.
func Claim(c *entity.Creature) error {
	w := c.World
	if slices.ContainsFunc(w.Residents(), func(other *entity.Creature) bool { return other.Role() == def.Admin }) {
		return entity.Refusal("This game already has an admin.")
	}
	c.Player.SetRole(def.Admin)
	w.Write(record.Audit{At: w.Wall, By: c.Name, Room: c.Room.ID, Command: "claim"})
	c.Tell("You are now an admin. " + text.Try("wizhelp"))
	return nil
}

// GrantArea lets c build in an area, and makes a player a builder.
func GrantArea(c *entity.Creature, area def.AreaID) error {
	standing := &c.Player.EditProfile().Standing
	if slices.Contains(standing.Areas, area) {
		return entity.Refuse("%s already has %s.", c.Name, area)
	}
	SetRoleUnchecked(c, max(c.Role(), def.Builder))
	standing.Areas = append(standing.Areas, area)
	return nil
}

// RevokeArea undoes GrantArea, but for the role. It reports whether c had the area.
func RevokeArea(c *entity.Creature, area def.AreaID) bool {
	standing := &c.Player.EditProfile().Standing
	if !slices.Contains(standing.Areas, area) {
		return false
	}
	// A rename can have made two grants the same.
	standing.Areas = slices.DeleteFunc(standing.Areas, func(granted def.AreaID) bool { return granted == area })
	if len(standing.Areas) == 0 {
		standing.Areas = nil
	}
	return true
}

// SetWizinvis hides c from every lower role, or shows them again.
func SetWizinvis(c *entity.Creature, hidden bool) {
	switch standing := &c.Player.EditProfile().Standing; {
	case hidden == standing.Wizinvis:
	case hidden:
		rooms.Scene{Actor: c, Text: c.World.Rules.Lines.Vanishes, Onlookers: true}.Play()
		EndFights(c)
		standing.Wizinvis = true
	default:
		standing.Wizinvis = false
		rooms.Scene{Actor: c, Text: c.World.Rules.Lines.Appears, Onlookers: true}.Play()
	}
}
