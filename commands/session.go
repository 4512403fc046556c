package commands

import (
	"crypto/subtle"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
)

func sessionVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "quit",
		Synonyms: []string{"logout"},
		Syntax:   []string{"quit"},
		Help:     "Leave the game. You are always saved, and come back where you left. You cannot quit out of a fight, or while clinging to a face.",
		Flags:    interp.NoAbbreviation,
		Pace:     interp.AfterQueue,
		Run:      byMe(staff.Quit),
	}, {
		Name:   "save",
		Syntax: []string{"save"},
		Help:   "There is no need: everything is saved before you are told of it.",
		Run:    func(c *interp.Call) error { c.Me.SaveNow(); c.Me.Tell("Saved, as you always are."); return nil },
	}, {
		Name:   "claim",
		Syntax: []string{"claim <code>"},
		Help:   "Become the first admin of a new game, with the code that the server printed when it started.",
		Flags:  interp.NoAbbreviation | interp.Secret,
		Run:    runClaim,
	}}
}

func runClaim(c *interp.Call) error {
	code := strings.ToLower(c.Verbs.ClaimCode)
	switch {
	case len(c.Args) != 1:
		return c.Usage()
	case code == "" || subtle.ConstantTimeCompare([]byte(c.Args[0]), []byte(code)) == 0:
		return entity.Refusal("That is not a code that can be claimed.")
	}
	if err := staff.Claim(c.Me); err != nil {
		return err
	}
	c.Verbs.ClaimCode = ""
	return nil
}
