package commands

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func letterVerbs() []verb {
	return []verb{{
		name:   "mail",
		syntax: []string{"mail", "mail read [number]", "mail reply <number> <words>", "mail delete <number|all>", "mail <player> <words>"},
		help: "List, read or send letters, anywhere. A letter waits for a player who is not in the game, and they are told of it when they come back. " +
			"You can read or delete several at once: `mail delete 1 2`. `mail to <player> <words>` reaches even a player called Read.",
		flags:    freeText | speech,
		readOnly: func(args []string) bool { return parseLetterRequest(args).onlyLooks() },
		run:      runMail,
	}, {
		name:     "board",
		synonyms: []string{"notices", "news"},
		syntax:   []string{"board", "board <number>", "board reply <number> <words>", "board remove <number>"},
		help:     "List the notices on the board, read some, answer one by mail, or take down your own. `post` puts one up, and `where board` gives the way to it.",
		flags:    needsSight,
		run:      atBoard(runBoard),
	}, {
		name:     "post",
		synonyms: []string{"write"},
		syntax:   []string{"post <words>"},
		help:     "Pin a notice to the board, for everyone to read.",
		flags:    freeText | speech,
		run:      atBoard(withWords(runPost)),
	},
		reportVerb(record.Bug, "Tell the staff of something that does not work as it should."),
		reportVerb(record.Typo, "Tell the staff of a slip in the text."),
		reportVerb(record.Idea, "Tell the staff what would make the game better."),
	}
}

func reportVerb(kind record.LetterKind, help string) verb {
	return verb{
		name:   string(kind),
		syntax: []string{string(kind) + " <words>"},
		help:   help + " The room that you are in is noted with it.",
		flags:  freeText | wholeWord,
		run: withWords(func(c *call) error {
			err := social.Report(c.me, kind, c.rest)
			if err == nil {
				c.me.Tell("Thank you. The staff will read it.")
			}
			return err
		}),
	}
}

func runMail(c *call) error {
	request, box := parseLetterRequest(c.args), social.Mailbox(c.me)
	switch {
	case request.action == noAction:
		return c.sendMail(request)
	case request.action == listLetters && len(box) > 0:
		c.me.Page(letterList("Your mail", box) + "\n" + text.Try("mail read <number>"))
		return nil
	case !request.complete():
		return c.usage()
	case len(box) == 0:
		return entity.Refuse("You have no mail. To send some, type %s.", text.Command.Paint("mail <player> <words>"))
	}
	letters, err := request.pick(box)
	switch {
	case err != nil:
		return err
	case request.action == answerLetter:
		return c.answer(letters[0])
	case request.action == discardLetters:
		c.deleteMail(letters, request.all)
	case len(letters) == 0:
		c.readMail([]record.Letter{nextToRead(box)})
	default:
		c.readMail(letters)
	}
	return nil
}

func (c *call) sendMail(request letterRequest) error {
	name, words := addressed(c.rest)
	to, err := c.characterNamed(name)
	switch {
	case words == "", err != nil && request.garbled:
		return c.usage()
	case err != nil:
		return err
	default:
		return social.Mail(c.me, to, words)
	}
}

// answer mails a letter's author the words that follow "reply NUMBER".
func (c *call) answer(letter record.Letter) error {
	author := c.world.Creature(entity.ID(letter.Author))
	if author == nil {
		return entity.Refuse("That is from %s, who can't be written to.", letter.From)
	}
	_, afterReply := addressed(c.rest)
	_, words, _ := strings.Cut(afterReply, " ")
	return c.instead("mail", "to", author.Name, strings.TrimSpace(words))
}

// nextToRead is the first unread letter, or else the latest.
func nextToRead(box []record.Letter) record.Letter {
	if i := slices.IndexFunc(box, func(l record.Letter) bool { return !l.Read }); i >= 0 {
		return box[i]
	}
	return box[len(box)-1]
}

func (c *call) readMail(letters []record.Letter) {
	c.me.Page(letterTexts(letters))
	for _, letter := range letters {
		social.MarkRead(c.world, letter.ID)
	}
	social.AnnounceMail(c.me)
}

func (c *call) deleteMail(letters []record.Letter, keepUnread bool) {
	if keepUnread {
		letters = slices.DeleteFunc(letters, func(l record.Letter) bool { return !l.Read })
		c.me.Tellf("You throw away %s. Any that are unread are kept.", text.Count(len(letters), "letter"))
	}
	for _, letter := range letters {
		social.Discard(c.world, letter.ID)
		if !keepUnread {
			c.me.Tellf("You throw away the letter from %s.", letter.From)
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

func atBoard(run func(*call) error) func(*call) error {
	return func(c *call) error {
		if !c.me.Room.Def.Board {
			return entity.Refuse("There is no notice board here. %s", text.Try("where board"))
		}
		return run(c)
	}
}

func (c *call) meansBoard(s selector) bool {
	return c.me.Room.Def.Board && s.fit("", "notice board", nil) >= wholeWords
}

// readBoard shows what the room's builder wrote on it, and then the players' notices.
func (c *call) readBoard(s selector) error {
	painted, _ := c.detail(s, wholeWords)
	c.me.Page(joinLines(painted, c.boardList()))
	return nil
}

func (c *call) boardList() string {
	notices := social.Notices(c.me)
	if len(notices) == 0 {
		return "No player has put a notice on the board. " + text.Try("post <words>")
	}
	return letterList("The notice board", notices) + "\nTry " + text.Backticks("`read <number>` or `post <words>`.")
}

func runBoard(c *call) error {
	request, board := parseLetterRequest(c.args), social.Notices(c.me)
	switch {
	case len(c.args) > 0 && (c.args[0] == "post" || c.args[0] == "write"):
		return entity.Refuse("To put a notice up, type %s.", text.Command.Paint("post <words>"))
	case !request.complete():
		return c.usage()
	}
	notices, err := request.pick(board)
	switch {
	case len(board) == 0, err == nil && len(notices) == 0:
		c.me.Page(c.boardList())
	case err != nil:
		return err
	case request.action == answerLetter:
		return c.answer(notices[0])
	case request.action == discardLetters:
		return c.takeDown(notices, request.all)
	default:
		c.me.Page(letterTexts(notices))
	}
	return nil
}

// takeDown removes all of the notices or none. Even to a moderator, "all" means only their own.
func (c *call) takeDown(notices []record.Letter, onlyOwn bool) error {
	anothers := func(notice record.Letter) bool { return notice.Author != c.me.CharacterID() }
	if onlyOwn {
		notices = slices.DeleteFunc(notices, anothers)
	}
	if len(notices) == 0 {
		return entity.Refusal("You have no notices up.")
	}
	if i := slices.IndexFunc(notices, anothers); i >= 0 && c.me.Role() < def.Moderator {
		return entity.Refuse("That notice is %s's. You can only take down your own.", notices[i].From)
	}
	for _, notice := range notices {
		if anothers(notice) {
			c.world.Write(record.Audit{At: c.world.Wall, By: c.me.Name, Room: c.me.Room.ID, Command: "board remove " + notice.From + ": " + notice.Text})
		}
		social.Discard(c.world, notice.ID)
		rooms.Narrate(c.me, "{actor} [take] a notice off the board.")
	}
	return nil
}

func runPost(c *call) error {
	err := social.Post(c.me, c.rest)
	if err == nil {
		rooms.Narrate(c.me, "{actor} [pin] a notice to the board.")
	}
	return err
}
