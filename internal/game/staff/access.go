package staff

import (
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/link"
	"cragwood/rooms"
)

// This file is the one place that ends a character's access. Every way out
// voids their browser tickets, and a new password takes their SSH keys too.
// Losing a link ends nothing: the tab that had it may come back.

// LogOut takes a character out of the world, even from a fight, and closes their
// link. Present or absent, they need their password or a key to come back.
func LogOut(c *entity.Creature, farewell string) {
	voidTickets(c)
	if c.Room == nil {
		return
	}
	rooms.Scene{Actor: c, Text: "{actor} [leave] the game.", Onlookers: true}.Play()
	c.Tell(farewell)
	c.Depart()
}

// Quit is LogOut at the player's own wish, unless that would be an escape.
func Quit(c *entity.Creature) error {
	switch {
	case combat.InDanger(c):
		return entity.Refusal("You can't quit out of a fight. Get clear, and wait a few seconds.")
	case c.Room.Def.Cling:
		return entity.Refusal("You can't quit while you are clinging on. Climb to some footing first.")
	}
	LogOut(c, "Farewell. You are saved.")
	return nil
}

// Expel is LogOut against the player's will.
func Expel(c *entity.Creature, farewell string) { LogOut(c, text.Warning.Paint(farewell)) }

// EndOldLogins voids the browser tickets and the queue that earlier logins left, once someone has given the password or a key.
func EndOldLogins(c *entity.Creature) {
	voidTickets(c)
	c.Player.Queue, c.Player.LastLine = nil, link.Line{}
}

// ResetPassword changes a password on someone else's word, and puts out whoever is playing the character.
func ResetPassword(c *entity.Creature, hash string) {
	c.ChangePassword(hash)
	Expel(c, "Your password has been reset by the staff. Log in again with the new one.")
}

// ChangeOwnPassword keeps only the link that asked. The body stays in the world, or this would be a way out of a fight.
func ChangeOwnPassword(c *entity.Creature, hash string, asker link.ID) {
	keys := len(c.Player.Profile().SSHKeys)
	c.ChangePassword(hash)
	c.Tell("Your password has been changed.")
	switch {
	case c.Connected() && c.Player.Link != asker:
		c.Tell("Log in again with the new one.")
		c.Player.Outbox.Close = true
	case keys > 0:
		c.Tellf("That removes your %s. %s", text.Count(keys, "SSH key"), text.Try("sshkey add <public key>"))
	}
}

// CanAct reports whether a character is neither frozen nor banned.
func CanAct(c *entity.Creature) bool {
	_, banned := BanOn(c.World, c.Name, Address(c))
	return !banned && !c.Player.Standing().Frozen
}

func voidTickets(c *entity.Creature) {
	c.Player.EditProfile().VoidTickets()
}
