package commands

import (
	"crypto/subtle"
	"slices"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

func sessionVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "quit",
		Synonyms: []string{"logout"},
		Syntax:   []string{"quit"},
		Help:     "Leave the game. You are always saved, and come back where you left. You cannot quit out of a fight, or while clinging to a face.",
		Flags:    interp.WholeWord,
		Pace:     interp.InOrder,
		Run:      runQuit,
	}, {
		Name:   "save",
		Syntax: []string{"save"},
		Help:   "There is no need: everything is saved before you are told of it.",
		Run:    func(c *interp.Call) error { c.Me.SaveNow(); c.Me.Tell("Saved, as you always are."); return nil },
	}, {
		Name:   "claim",
		Syntax: []string{"claim <code>"},
		Help:   "Become the first admin of a new game, with the code that the server printed when it started.",
		Flags:  interp.WholeWord | interp.Secret,
		Run:    runClaim,
	}}
}

func runQuit(c *interp.Call) error {
	switch {
	case combat.InDanger(c.Me):
		return entity.Refusal("You can't quit out of a fight. Get clear, and wait a few seconds.")
	case c.Me.Room.Def.Cling:
		return entity.Refusal("You can't quit while you are clinging on. Climb to some footing first.")
	}
	staff.LogOut(c.Me, "Farewell. You are saved.")
	return nil
}

func runClaim(c *interp.Call) error {
	code := strings.ToLower(c.Verbs.ClaimCode)
	switch {
	case len(c.Args) != 1:
		return c.Usage()
	case code == "" || subtle.ConstantTimeCompare([]byte(c.Args[0]), []byte(code)) == 0:
		return entity.Refusal("That is not a code that can be claimed.")
	case slices.ContainsFunc(c.World.Characters(), func(other *entity.Creature) bool { return other.Role() == def.Admin }):
		return entity.Refusal("This game already has an admin.")
	}
	c.Verbs.ClaimCode = ""
	c.Me.Player.SetRole(def.Admin)
	c.World.Write(record.Audit{At: c.World.Wall, By: c.Me.Name, Room: c.Me.Room.ID, Command: "claim"})
	c.Me.Tell("You are now an admin. " + text.Try("wizhelp"))
	return nil
}
