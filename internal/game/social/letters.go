package social

import (
	"slices"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Letters are kept for good, so every kind has caps.
const (
	longestLetter = 1000
	mailboxSize   = 40
	// mostUnread is from one sender to one reader, so that nobody can fill another's mailbox.
	mostUnread      = 5
	mostUnreadInAll = 50
	boardSize       = 50
	mostNotices     = 3
	mostOpenReports = 20
)

// letters lists those that keep accepts, oldest first.
func letters(w *entity.World, keep func(*record.Letter) bool) (found []record.Letter) {
	for i := range w.Letters {
		if keep(&w.Letters[i]) {
			found = append(found, w.Letters[i])
		}
	}
	return found
}

func write(c *entity.Creature, kind record.LetterKind, to record.CharacterID, words string) error {
	if n := utf8.RuneCountInString(words); n > longestLetter {
		return entity.Refuse("That is %d characters, and the most is %d.", n, longestLetter)
	}
	file(c.World, record.Letter{Kind: kind, From: c.Name, Author: c.CharacterID(), To: to, Room: c.Room.ID, Text: words})
	return nil
}

func file(w *entity.World, letter record.Letter) {
	letter.ID, letter.Sent = w.NextLetter(), w.Wall
	w.Letters = append(w.Letters, letter)
	w.Write(letter)
}

// MailIfAway leaves a letter from the staff for a player who has no link to read the news on. It cannot be ignored or refused.
func MailIfAway(to *entity.Creature, news string) {
	if to.Player != nil && !to.Connected() {
		words := text.Shorten("While you were away, "+news, longestLetter)
		file(to.World, record.Letter{Kind: record.Mail, From: "the staff", To: to.CharacterID(), Room: to.LastRoom().ID, Text: words})
	}
}

func indexOf(w *entity.World, id record.LetterID) int {
	return slices.IndexFunc(w.Letters, func(l record.Letter) bool { return l.ID == id })
}

// MarkRead notes that a letter has been read.
func MarkRead(w *entity.World, id record.LetterID) {
	if i := indexOf(w, id); i >= 0 && !w.Letters[i].Read {
		w.Letters[i].Read = true
		w.Write(w.Letters[i])
	}
}

// Discard removes a letter.
func Discard(w *entity.World, id record.LetterID) {
	if i := indexOf(w, id); i >= 0 {
		w.Letters = slices.Delete(w.Letters, i, i+1)
		w.Write(record.DeleteLetter{ID: id})
	}
}

// Mailbox lists c's mail, oldest first.
func Mailbox(c *entity.Creature) []record.Letter {
	id := c.CharacterID()
	return letters(c.World, func(l *record.Letter) bool { return l.To == id && l.Kind == record.Mail })
}

// Mail writes to a character, present or not.
func Mail(c, to *entity.Creature, words string) error {
	id := c.CharacterID()
	unread := letters(c.World, func(l *record.Letter) bool { return l.Author == id && !l.Read && l.Kind == record.Mail })
	waiting := len(slices.DeleteFunc(slices.Clone(unread), func(l record.Letter) bool { return l.To != to.CharacterID() }))
	switch {
	case Ignores(to, c):
		return entity.Refuse("%s takes no mail from you.", to.Name)
	case len(Mailbox(to)) >= mailboxSize:
		return entity.Refuse("%s's mailbox is full.", to.Name)
	case waiting >= mostUnread:
		return entity.Refuse("%s has yet to read %d letters of yours. Wait until they have.", to.Name, waiting)
	case len(unread) >= mostUnreadInAll:
		return entity.Refuse("You have %d letters out that nobody has read. Wait until some have been.", len(unread))
	}
	if err := write(c, record.Mail, to.CharacterID(), words); err != nil {
		return err
	}
	c.Tellf("Your letter to %s is sent.", to.Name)
	AnnounceMail(to)
	return nil
}

// AnnounceMail tells c of their unread mail, if they have any.
func AnnounceMail(c *entity.Creature) {
	if !c.Connected() {
		return
	}
	if unread := len(slices.DeleteFunc(Mailbox(c), func(l record.Letter) bool { return l.Read })); unread > 0 {
		c.Tell(text.Private.Paint("You have mail: "+text.Count(unread, "unread letter")+".") + " Type " + text.Command.Paint("mail read") + ".")
	}
}

// Notices lists the board as reader sees it, oldest first. Every board shows the same notices.
func Notices(reader *entity.Creature) []record.Letter {
	return letters(reader.World, func(l *record.Letter) bool {
		return l.Kind == record.Notice && !slices.Contains(reader.Player.Profile().Ignored, l.Author)
	})
}

// Post pins a notice to the board. A full board loses its oldest.
func Post(c *entity.Creature, words string) error {
	board := letters(c.World, func(l *record.Letter) bool { return l.Kind == record.Notice })
	own := slices.DeleteFunc(slices.Clone(board), func(l record.Letter) bool { return l.Author != c.CharacterID() })
	if len(own) >= mostNotices && c.Role() == def.Player {
		return entity.Refuse("You have %d notices up already. Take one down with %s.", len(own), text.Command.Paint("board remove <number>"))
	}
	if err := write(c, record.Notice, 0, words); err != nil {
		return err
	}
	if len(board) >= boardSize {
		Discard(c.World, board[0].ID)
	}
	return nil
}

// Report leaves a bug, a typo or an idea for the staff.
func Report(c *entity.Creature, kind record.LetterKind, words string) error {
	id := c.CharacterID()
	open := letters(c.World, func(l *record.Letter) bool { return l.Author == id && l.Kind != record.Mail && l.Kind != record.Notice })
	if len(open) >= mostOpenReports {
		return entity.Refuse("The staff have %d reports of yours still to deal with. Try again when they have caught up.", len(open))
	}
	return write(c, kind, 0, words)
}
