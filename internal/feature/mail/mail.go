package mail

import (
	"slices"

	"cragwood/ext"
)

// mailbox is owned by its reader.
const mailbox = ext.Table[letter]("mail.letters")

// Letters are kept for good, so they have caps.
const (
	mailboxSize = 40
	// mostUnread is from one sender to one reader, so that nobody can fill another's mailbox.
	mostUnread      = 5
	mostUnreadInAll = 50
	// mostFromStaff is how many of the game's own letters a mailbox keeps, beyond its size if need be.
	mostFromStaff = 20
)

func mailVerb() ext.Verb {
	return ext.Verb{
		Name:   "mail",
		Syntax: []string{"mail", "mail read [number]", "mail reply <number> <words>", "mail delete <number|all>", "mail <player> <words>"},
		Help: "List, read or send letters, anywhere. A letter waits for a player who is not in the game, and they are told of it when they come back. " +
			"You can read or delete several at once: `mail delete 1 2`. `mail to <player> <words>` reaches even a player called Read.",
		Topic:    "Company",
		FreeText: true,
		Run:      runMail,
	}
}

func runMail(c *ext.Call) error {
	me := c.Player
	request, box := parseRequest(c.Args), mailbox.Rows(me)
	switch muted := me.MaySpeak(); {
	case muted != nil && !request.onlyLooks():
		return muted
	case request.action == noAction:
		return send(c, request)
	case request.action == listLetters && len(box) > 0:
		me.Page(list("Your mail", box, unreadNote) + "\nTry " + ext.Command.Paint("mail read <number>") + ".")
		return nil
	case !request.complete():
		return c.Usage()
	case len(box) == 0:
		return ext.Refuse("You have no mail. To send some, type %s.", ext.Command.Paint("mail <player> <words>"))
	}
	picked, err := request.pick(box)
	switch {
	case err != nil:
		return err
	case request.action == answerLetter:
		return answer(c, picked[0])
	case request.action == discardLetters:
		discard(me, picked, request.all)
	case len(picked) == 0:
		read(me, []row{nextToRead(box)})
	default:
		read(me, picked)
	}
	return nil
}

func isUnread(r row) bool { return !r.Value().Read }

func unreadNote(r row) string {
	if isUnread(r) {
		return ext.Good.Paint(", unread")
	}
	return ""
}

func count[T any](list []T, counts func(T) bool) (n int) {
	for _, v := range list {
		if counts(v) {
			n++
		}
	}
	return n
}

func send(c *ext.Call, request request) error {
	name, words := addressed(c.Text)
	if words == "" {
		return c.Usage()
	}
	to, err := c.Named(name)
	if ext.IsRefusal(err) && request.garbled {
		return c.Usage()
	} else if err != nil {
		return err
	}
	if err := maySend(c, to); err != nil {
		return err
	}
	written, err := newLetter(c.Player, words)
	if err != nil {
		return err
	}
	mailbox.Add(to, c.Player, written)
	c.Player.Tell("Your letter to %s is sent.", to.Name())
	announce(to)
	return nil
}

func maySend(c *ext.Call, to ext.Player) error {
	me, box := c.Player, mailbox.Rows(to)
	switch waiting := count(box, func(r row) bool { return r.Author == me.ID() && isUnread(r) }); {
	case to.Ignores(me.ID()):
		return ext.Refuse("%s takes no mail from you.", to.Name())
	case len(box) >= mailboxSize:
		return ext.Refuse("%s's mailbox is full.", to.Name())
	case waiting >= mostUnread:
		return ext.Refuse("%s has yet to read %d letters of yours. Wait until they have.", to.Name(), waiting)
	}
	sent, err := mailbox.WrittenBy(c, me)
	if unread := count(sent, func(l letter) bool { return !l.Read }); unread >= mostUnreadInAll {
		return ext.Refuse("You have %d letters out that nobody has read. Wait until some have been.", unread)
	}
	return err
}

// writeFromStaff leaves a letter that cannot be ignored or refused. To make room, the oldest such goes, a read one if there is any.
func writeFromStaff(e ext.Missed) {
	earlier := slices.DeleteFunc(mailbox.Rows(e.Player), func(r row) bool { return r.From != "" })
	if len(earlier) >= mostFromStaff {
		earlier[max(0, slices.IndexFunc(earlier, func(r row) bool { return !isUnread(r) }))].Delete()
	}
	words := ext.Shorten("While you were away, "+e.News, longestLetter)
	mailbox.Add(e.Player, ext.Player{}, letter{Room: e.Player.Room().ID(), Text: words})
}

// announce tells a player of their unread mail, if they have any.
func announce(p ext.Player) {
	if unread := count(mailbox.Rows(p), isUnread); unread > 0 {
		p.Tell("%s Type %s.", ext.Private.Paint("You have mail: "+ext.Count(unread, "unread letter")+"."), ext.Command.Paint("mail read"))
	}
}

// nextToRead is the first unread letter, or else the latest.
func nextToRead(box []row) row {
	if i := slices.IndexFunc(box, isUnread); i >= 0 {
		return box[i]
	}
	return box[len(box)-1]
}

func read(me ext.Player, rows []row) {
	me.Page(texts(rows))
	for _, r := range rows {
		r.Value().Read = true
	}
	announce(me)
}

func discard(me ext.Player, rows []row, keepUnread bool) {
	if keepUnread {
		rows = slices.DeleteFunc(rows, isUnread)
		me.Tell("You throw away %s. Any that are unread are kept.", ext.Count(len(rows), "letter"))
	}
	for _, r := range rows {
		r.Delete()
		if !keepUnread {
			me.Tell("You throw away the letter from %s.", sender(r))
		}
	}
}
