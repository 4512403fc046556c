package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/def"
	"cragwood/internal/entity"
	"cragwood/internal/record"
	"cragwood/internal/social"
	"cragwood/internal/text"
	"cragwood/rooms"
)

func letterVerbs() []verb {
	return []verb{{
		name:   "mail",
		syntax: []string{"mail", "mail read [number]", "mail delete <number|all>", "mail <player> <words>"},
		help:   "List, read or send letters, anywhere. A letter waits for a player who is not in the game, and they are told of it when they come back.",
		flags:  freeText | speech,
		glance: func(args []string) bool { return !sendsMail(args) },
		run:    runMail,
	}, {
		name:     "board",
		synonyms: []string{"notices", "news"},
		syntax:   []string{"board", "board <number>", "board remove <number>"},
		help:     "List the notices on the board, read one, or take down one of your own. `post` puts one up, and `where board` gives the way to it.",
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

// sendsMail tells "mail bob hello" from "mail read 2", which leaves a player called Read able to get mail.
func sendsMail(args []string) bool {
	if len(args) == 2 && slices.Contains([]string{"read", "delete", "remove"}, args[0]) {
		_, numbered := positive(args[1])
		return !numbered && args[1] != "all"
	}
	return len(args) > 1
}

func runMail(c *call) error {
	if sendsMail(c.args) {
		name, words := addressed(c.rest)
		to, err := c.named(name)
		if err != nil || words == "" {
			return cmp.Or(err, c.usage())
		}
		return social.Mail(c.me, to, words)
	}
	box := social.Mailbox(c.me)
	if _, numbered := positive(strings.Join(c.args, "")); len(c.args) > 0 && !numbered && !slices.Contains([]string{"read", "delete", "remove"}, c.args[0]) {
		return c.usage()
	}
	switch {
	case len(box) == 0:
		return entity.Refuse("You have no mail. To send some, type %s.", text.Command.Paint("mail <player> <words>"))
	case len(c.args) == 0:
		c.me.Page(letterList("Your mail", box) + "\n" + text.Try("mail read <number>"))
		return nil
	case c.args[0] == "delete" || c.args[0] == "remove":
		return c.deleteMail(box, c.args[1:])
	default:
		return c.readMail(box, skip(c.args, "read"))
	}
}

// readMail reads a letter by its number. With none it is the first unread, or else the latest.
func (c *call) readMail(box []record.Letter, args []string) (err error) {
	letter := box[len(box)-1]
	if i := slices.IndexFunc(box, func(l record.Letter) bool { return !l.Read }); i >= 0 {
		letter = box[i]
	}
	if len(args) > 0 {
		if letter, err = numbered(box, args); err != nil {
			return err
		}
	}
	c.me.Page(letterText(letter))
	social.MarkRead(c.world, letter.ID)
	social.AnnounceMail(c.me)
	return nil
}

func (c *call) deleteMail(box []record.Letter, args []string) error {
	if slices.Equal(args, []string{"all"}) {
		read := slices.DeleteFunc(box, func(l record.Letter) bool { return !l.Read })
		for _, letter := range read {
			social.Discard(c.world, letter.ID)
		}
		c.me.Tellf("You throw away %s. Any that are unread are kept.", text.Count(len(read), "letter"))
		return nil
	}
	letter, err := numbered(box, args)
	if err == nil {
		social.Discard(c.world, letter.ID)
		c.me.Tellf("You throw away the letter from %s.", letter.From)
	}
	return err
}

func numbered(letters []record.Letter, args []string) (record.Letter, error) {
	if n, ok := positive(strings.Join(args, " ")); ok && n <= len(letters) {
		return letters[n-1], nil
	}
	return record.Letter{}, entity.Refuse("Give a number from 1 to %d.", len(letters))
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

func letterText(l record.Letter) string {
	return text.Heading.Paint("From "+l.From+l.Sent.UTC().Format(", 2 January 2006, 15:04 UTC")) + "\n" + l.Text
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
	notices := social.Notices(c.me)
	if len(c.args) == 0 || len(notices) == 0 {
		c.me.Page(c.boardList())
		return nil
	}
	removing := c.args[0] == "remove" || c.args[0] == "delete"
	switch notice, err := numbered(notices, skip(c.args, "read", "remove", "delete")); {
	case err != nil:
		return err
	case !removing:
		c.me.Page(letterText(notice))
	case notice.Author != c.me.CharacterID() && c.me.Role() < def.Moderator:
		return entity.Refuse("That notice is %s's. You can only take down your own.", notice.From)
	default:
		if notice.Author != c.me.CharacterID() {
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
