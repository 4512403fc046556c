package commands

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func letterVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "mail",
		Syntax: []string{"mail", "mail read [number]", "mail reply <number> <words>", "mail delete <number|all>", "mail <player> <words>"},
		Help: "List, read or send letters, anywhere. A letter waits for a player who is not in the game, and they are told of it when they come back. " +
			"You can read or delete several at once: `mail delete 1 2`. `mail to <player> <words>` reaches even a player called Read.",
		Flags:    interp.FreeText | interp.Speech,
		ReadOnly: func(args []string) bool { return parseLetterRequest(args).onlyLooks() },
		Run:      runMail,
	}, {
		Name:     "board",
		Synonyms: []string{"notices", "news"},
		Syntax:   []string{"board", "board <number>", "board reply <number> <words>", "board remove <number>"},
		Help:     "List the notices on the board, read some, answer one by mail, or take down your own. `post` puts one up, and `where board` gives the way to it.",
		Flags:    interp.NeedsSight,
		Run:      atBoard(runBoard),
	}, {
		Name:     "post",
		Synonyms: []string{"write"},
		Syntax:   []string{"post <words>"},
		Help:     "Pin a notice to the board, for everyone to read.",
		Flags:    interp.FreeText | interp.Speech,
		Run:      atBoard(withWords(runPost)),
	},
		reportVerb(record.Bug, "Tell the staff of something that does not work as it should."),
		reportVerb(record.Typo, "Tell the staff of a slip in the text."),
		reportVerb(record.Idea, "Tell the staff what would make the game better."),
	}
}

func reportVerb(kind record.LetterKind, help string) interp.Verb {
	return interp.Verb{
		Name:   string(kind),
		Syntax: []string{string(kind) + " <words>"},
		Help:   help + " The room that you are in is noted with it.",
		Flags:  interp.FreeText | interp.WholeWord,
		Run: withWords(func(c *interp.Call) error {
			err := social.Report(c.Me, kind, c.Rest)
			if err == nil {
				c.Me.Tell("Thank you. The staff will read it.")
			}
			return err
		}),
	}
}

func runMail(c *interp.Call) error {
	request, box := parseLetterRequest(c.Args), social.Mailbox(c.Me)
	switch {
	case request.action == noAction:
		return sendMail(c, request)
	case request.action == listLetters && len(box) > 0:
		c.Me.Page(letterList("Your mail", box) + "\n" + text.Try("mail read <number>"))
		return nil
	case !request.complete():
		return c.Usage()
	case len(box) == 0:
		return entity.Refuse("You have no mail. To send some, type %s.", text.Command.Paint("mail <player> <words>"))
	}
	letters, err := request.pick(box)
	switch {
	case err != nil:
		return err
	case request.action == answerLetter:
		return answer(c, letters[0])
	case request.action == discardLetters:
		deleteMail(c, letters, request.all)
	case len(letters) == 0:
		readMail(c, []record.Letter{nextToRead(box)})
	default:
		readMail(c, letters)
	}
	return nil
}

func sendMail(c *interp.Call, request letterRequest) error {
	name, words := addressed(c.Rest)
	to, err := c.CharacterNamed(name)
	switch {
	case words == "", err != nil && request.garbled:
		return c.Usage()
	case err != nil:
		return err
	default:
		return social.Mail(c.Me, to, words)
	}
}

// answer mails a letter's author the words that follow "reply NUMBER".
func answer(c *interp.Call, letter record.Letter) error {
	author := c.World.Creature(entity.ID(letter.Author))
	if author == nil {
		return entity.Refuse("That is from %s, who can't be written to.", letter.From)
	}
	_, afterReply := addressed(c.Rest)
	_, words, _ := strings.Cut(afterReply, " ")
	return c.Instead("mail", "to", author.Name, strings.TrimSpace(words))
}

// nextToRead is the first unread letter, or else the latest.
func nextToRead(box []record.Letter) record.Letter {
	if i := slices.IndexFunc(box, func(l record.Letter) bool { return !l.Read }); i >= 0 {
		return box[i]
	}
	return box[len(box)-1]
}

func readMail(c *interp.Call, letters []record.Letter) {
	c.Me.Page(letterTexts(letters))
	for _, letter := range letters {
		social.MarkRead(c.World, letter.ID)
	}
	social.AnnounceMail(c.Me)
}

func deleteMail(c *interp.Call, letters []record.Letter, keepUnread bool) {
	if keepUnread {
		letters = slices.DeleteFunc(letters, func(l record.Letter) bool { return !l.Read })
		c.Me.Tellf("You throw away %s. Any that are unread are kept.", text.Count(len(letters), "letter"))
	}
	for _, letter := range letters {
		social.Discard(c.World, letter.ID)
		if !keepUnread {
			c.Me.Tellf("You throw away the letter from %s.", letter.From)
		}
	}
}

func letterList(heading string, letters []record.Letter) string {
	lines := []string{text.Heading.Paint(heading) + ":"}
	for i, l := range letters {
		from := text.Player.Paint(l.From) + l.Sent.UTC().Format(", 2 Jan")
		if l.Kind == record.Mail && !l.Read {
			from += text.Good.Paint(", unread")
		}
		lines = append(lines, fmt.Sprintf("%3d. %s: %s", i+1, from, text.Shorten(l.Text, 40)))
	}
	return strings.Join(lines, "\n")
}

func letterTexts(letters []record.Letter) string {
	texts := make([]string, len(letters))
	for i, l := range letters {
		texts[i] = text.Heading.Paint("From "+l.From+l.Sent.UTC().Format(", 2 January 2006, 15:04 UTC")) + "\n" + l.Text
	}
	return strings.Join(texts, "\n\n")
}

func atBoard(run func(*interp.Call) error) func(*interp.Call) error {
	return func(c *interp.Call) error {
		if !c.Me.Room.Def.Board {
			return entity.Refuse("There is no notice board here. %s", text.Try("where board"))
		}
		return run(c)
	}
}

func meansBoard(c *interp.Call, s interp.Selector) bool {
	return c.Me.Room.Def.Board && s.Fit("", "notice board", nil) >= interp.WholeWords
}

// readBoard shows what the room's builder wrote on it, and then the players' notices.
func readBoard(c *interp.Call, s interp.Selector) error {
	painted, _ := detail(c, s, interp.WholeWords)
	c.Me.Page(interp.JoinLines(painted, boardList(c)))
	return nil
}

func boardList(c *interp.Call) string {
	notices := social.Notices(c.Me)
	if len(notices) == 0 {
		return "No player has put a notice on the board. " + text.Try("post <words>")
	}
	return letterList("The notice board", notices) + "\nTry " + text.Backticks("`read <number>` or `post <words>`.")
}

func runBoard(c *interp.Call) error {
	request, board := parseLetterRequest(c.Args), social.Notices(c.Me)
	switch {
	case len(c.Args) > 0 && (c.Args[0] == "post" || c.Args[0] == "write"):
		return entity.Refuse("To put a notice up, type %s.", text.Command.Paint("post <words>"))
	case !request.complete():
		return c.Usage()
	}
	notices, err := request.pick(board)
	switch {
	case len(board) == 0, err == nil && len(notices) == 0:
		c.Me.Page(boardList(c))
	case err != nil:
		return err
	case request.action == answerLetter:
		return answer(c, notices[0])
	case request.action == discardLetters:
		return takeDown(c, notices, request.all)
	default:
		c.Me.Page(letterTexts(notices))
	}
	return nil
}

// takeDown removes all of the notices or none. Even to a moderator, "all" means only their own.
func takeDown(c *interp.Call, notices []record.Letter, onlyOwn bool) error {
	anothers := func(notice record.Letter) bool { return notice.Author != c.Me.CharacterID() }
	if onlyOwn {
		notices = slices.DeleteFunc(notices, anothers)
	}
	if len(notices) == 0 {
		return entity.Refusal("You have no notices up.")
	}
	if i := slices.IndexFunc(notices, anothers); i >= 0 && c.Me.Role() < def.Moderator {
		return entity.Refuse("That notice is %s's. You can only take down your own.", notices[i].From)
	}
	for _, notice := range notices {
		if anothers(notice) {
			c.World.Write(record.Audit{At: c.World.Wall, By: c.Me.Name, Room: c.Me.Room.ID, Command: "board remove " + notice.From + ": " + notice.Text})
		}
		social.Discard(c.World, notice.ID)
		rooms.Narrate(c.Me, "{actor} [take] a notice off the board.")
	}
	return nil
}

func runPost(c *interp.Call) error {
	err := social.Post(c.Me, c.Rest)
	if err == nil {
		rooms.Narrate(c.Me, "{actor} [pin] a notice to the board.")
	}
	return err
}
