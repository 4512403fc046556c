package mail

import (
	"fmt"
	"strings"

	"cragwood/ext"
)

func unpostVerb() ext.Verb {
	return ext.Verb{
		Name:      "unpost",
		Syntax:    []string{"unpost <player>", "unpost <player> confirm"},
		Help:      "Remove every notice and letter that a character has written, from the board and from everyone's mail. The first form only counts them.",
		Topic:     "Wizard",
		Role:      ext.Moderator,
		WholeWord: true,
		Run:       runUnpost,
	}
}

func runUnpost(c *ext.Call) error {
	confirmed := len(c.Args) == 2 && c.Args[1] == "confirm"
	if len(c.Args) != 1 && !confirmed {
		return c.Usage()
	}
	who, err := c.Named(c.Args[0])
	if err != nil {
		return err
	}
	if who.Role() > c.Player.Role() {
		return ext.Refuse("%s outranks you.", who.Name())
	}
	letters, err := mailbox.WrittenBy(c, who)
	if err != nil {
		return err
	}
	notices := count(board.Rows(who.Game()), func(r row) bool { return r.Author == who.ID() })
	posts := fmt.Sprintf("%s and %s", ext.Count(notices, "notice"), ext.Count(len(letters), "letter"))
	switch {
	case notices+len(letters) == 0:
		return ext.Refuse("%s has no notices or letters out.", who.Name())
	case !confirmed:
		return ext.Refuse("That would remove %s of %s's, and cannot be undone. To go ahead, type %s.",
			posts, who.Name(), ext.Command.Paint("unpost "+strings.ToLower(who.Name())+" confirm"))
	}
	board.DeleteWrittenBy(who)
	mailbox.DeleteWrittenBy(who)
	c.Player.Tell("You remove %s of %s's.", posts, who.Name())
	return nil
}
