package mail

import (
	"slices"

	"cragwood/ext"
)

// board is owned by the game: every room that has one shows the same notices.
const board = ext.Table[letter]("mail.notices")

const (
	boardSize   = 50
	mostNotices = 3
)

func boardVerbs() []ext.Verb {
	return []ext.Verb{{
		Name:          "board",
		Synonyms:      []string{"notices", "news"},
		Syntax:        []string{"board", "board <number>", "board reply <number> <words>", "board remove <number>"},
		Help:          "List the notices on the board, read some, answer one by mail, or take down your own. `post` puts one up, and `where board` gives the way to it.",
		Topic:         "Company",
		NeedsSight:    true,
		FreeTextAfter: []string{"reply"},
		Run:           runBoard,
	}, {
		Name:     "post",
		Synonyms: []string{"write"},
		Syntax:   []string{"post <words>"},
		Help:     "Pin a notice to the board, for everyone to read.",
		Topic:    "Company",
		FreeText: true,
		Run:      runPost,
	}}
}

func noBoard() error {
	return ext.Refuse("There is no notice board here. Try %s.", ext.Command.Paint("where board"))
}

func runBoard(c *ext.Call) error {
	me, request := c.Player, parseRequest(c.Args)
	switch {
	case !me.Room().HasBoard():
		return noBoard()
	case len(c.Args) > 0 && (c.Args[0] == "post" || c.Args[0] == "write"):
		return ext.Refuse("To put a notice up, type %s.", ext.Command.Paint("post <words>"))
	case !request.complete():
		return c.Usage()
	}
	notices := slices.DeleteFunc(board.Rows(me.Game()), func(r row) bool { return me.Ignores(r.Author) })
	picked, err := request.pick(notices)
	switch post := ext.Command.Paint("post <words>"); {
	case len(notices) == 0:
		me.Page("No player has put a notice on the board. Try " + post + ".")
	case err != nil:
		return err
	case len(picked) == 0:
		me.Page(list("The notice board", notices, func(row) string { return "" }) + "\nTry " + ext.Command.Paint("read <number>") + " or " + post + ".")
	case request.action == answerLetter:
		return answer(c, picked[0])
	case request.action == discardLetters:
		return takeDown(c, picked, request.all)
	default:
		me.Page(texts(picked))
	}
	if len(picked) == 0 {
		me.Did("read-board") // other features may have something on it
	}
	return nil
}

// takeDown removes all of the notices or none. Even to a moderator, "all" means only their own.
func takeDown(c *ext.Call, notices []row, onlyOwn bool) error {
	anothers := func(r row) bool { return r.Author != c.Player.ID() }
	if onlyOwn {
		notices = slices.DeleteFunc(notices, anothers)
	}
	if len(notices) == 0 {
		return ext.Refuse("You have no notices up.")
	}
	if i := slices.IndexFunc(notices, anothers); i >= 0 && c.Player.Role() < ext.Moderator {
		return ext.Refuse("That notice is %s's. You can only take down your own.", notices[i].From)
	}
	for _, r := range notices {
		if anothers(r) {
			c.Audit("board remove " + r.From + ": " + r.Value().Text)
		}
		r.Delete()
		c.Player.Narrate("{actor} [take] a notice off the board.")
	}
	return nil
}

// runPost pins a notice. A full board loses its oldest.
func runPost(c *ext.Call) error {
	me := c.Player
	notices := board.Rows(me.Game())
	muted, own := me.MaySpeak(), count(notices, func(r row) bool { return r.Author == me.ID() })
	switch {
	case muted != nil:
		return muted
	case !me.Room().HasBoard():
		return noBoard()
	case c.Text == "":
		return c.Usage()
	case own >= mostNotices && me.Role() == ext.Anyone:
		return ext.Refuse("You have %d notices up already. Take one down with %s.", own, ext.Command.Paint("board remove <number>"))
	}
	notice, err := newLetter(me, c.Text)
	if err != nil {
		return err
	}
	board.Add(me.Game(), me, notice)
	if len(notices) >= boardSize {
		notices[0].Delete()
	}
	me.Narrate("{actor} [pin] a notice to the board.")
	return nil
}
