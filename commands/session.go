package commands

import (
	"crypto/subtle"
	"slices"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

func sessionVerbs() []verb {
	return []verb{{
		name:     "quit",
		synonyms: []string{"logout"},
		syntax:   []string{"quit"},
		help:     "Leave the game. You are always saved, and come back where you left. You cannot quit out of a fight, or while clinging to a face.",
		flags:    wholeWord,
		pace:     inOrder,
		run:      runQuit,
	}, {
		name:   "save",
		syntax: []string{"save"},
		help:   "There is no need: everything is saved before you are told of it.",
		run:    func(c *call) error { c.me.Save(); c.me.Tell("Saved, as you always are."); return nil },
	}, {
		name:   "claim",
		syntax: []string{"claim <code>"},
		help:   "Become the first admin of a new game, with the code that the server printed when it started.",
		flags:  wholeWord | secret,
		run:    runClaim,
	}}
}

func runQuit(c *call) error {
	switch {
	case combat.InDanger(c.me):
		return entity.Refusal("You can't quit out of a fight. Get clear, and wait a few seconds.")
	case c.me.Room.Def.Cling:
		return entity.Refusal("You can't quit while you are clinging on. Climb to some footing first.")
	}
	staff.LogOut(c.me, "Farewell. You are saved.")
	return nil
}

func runClaim(c *call) error {
	code := strings.ToLower(c.verbs.claimCode)
	switch {
	case len(c.args) != 1:
		return c.usage()
	case code == "" || subtle.ConstantTimeCompare([]byte(c.args[0]), []byte(code)) == 0:
		return entity.Refusal("That is not a code that can be claimed.")
	case slices.ContainsFunc(c.world.Characters(), func(other *entity.Creature) bool { return other.Role() == def.Admin }):
		return entity.Refusal("This game already has an admin.")
	}
	c.verbs.claimCode = ""
	c.me.Player.Role = def.Admin
	c.me.Save()
	c.world.Write(record.Audit{At: c.world.Wall, By: c.me.Name, Room: c.me.Room.ID, Command: "claim"})
	c.me.Tell("You are now an admin. " + text.Try("wizhelp"))
	return nil
}
