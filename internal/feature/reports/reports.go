// Package reports is the bugs, typos, ideas and complaints that players leave for the staff.
package reports

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cragwood/ext"
)

const open = ext.Table[report]("reports.open")

const (
	longest = 1000
	// mostOpen is from one player.
	mostOpen      = 20
	mostOpenInAll = 2000
	mostShown     = 100
)

type report struct {
	Kind kind `json:"kind"`
	// Room is where it was written.
	Room ext.RoomID `json:"room"`
	Text string     `json:"text"`
	// Seen is the messages that the server had just sent its author, for a report of conduct.
	Seen []string `json:"seen,omitempty"`
}

// kind is also the verb that writes one, but for conduct.
type kind string

const (
	bug     kind = "bug"
	typo    kind = "typo"
	idea    kind = "idea"
	conduct kind = "conduct"
)

func kindNamed(word string) kind { return kind(strings.TrimSuffix(word, "s")) }

func isKind(k kind) bool { return slices.Contains([]kind{bug, typo, idea, conduct}, k) }

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{Name: "reports", Verbs: []ext.Verb{
		bug.verb("Tell the staff of something that does not work as it should."),
		typo.verb("Tell the staff of a slip in the text."),
		idea.verb("Tell the staff what would make the game better."),
		complaintVerb(),
		{
			Name:   "reports",
			Syntax: []string{"reports [bugs|typos|ideas|conduct]", "reports <number>", "reports close <number>"},
			Help:   "List players' reports, read one with what its author had just seen, or close one. A builder gets the bugs, typos and ideas that were written in their areas.",
			Topic:  "Wizard",
			Role:   ext.Builder,
			Run:    runReports,
		},
	}}
}

func (k kind) verb(help string) ext.Verb {
	return ext.Verb{
		Name:     string(k),
		Syntax:   []string{string(k) + " <words>"},
		Help:     help + " The room that you are in is noted with it.",
		Topic:    "Company",
		FreeText: true, WholeWord: true,
		Run: k.file,
	}
}

func (k kind) file(c *ext.Call) error {
	me := c.Player
	all := open.Rows(me.Game())
	if len(all) >= mostOpenInAll {
		return ext.Refuse("The staff have too many reports to deal with just now. Try again when they have caught up.")
	}
	if err := mayFile(c, all, mostOpen); err != nil {
		return err
	}
	open.Add(me.Game(), me, report{Kind: k, Room: me.Room().ID(), Text: c.Text})
	me.Tell("Thank you. The staff will read it.")
	return nil
}

// mayFile checks a report's words, and that its author has fewer than most among those that are open.
func mayFile(c *ext.Call, all []ext.Row[report], most int) error {
	own := slices.DeleteFunc(all, func(r ext.Row[report]) bool { return r.Author != c.Player.ID() })
	switch n := utf8.RuneCountInString(c.Text); {
	case n == 0:
		return c.Usage()
	case len(own) >= most:
		return ext.Refuse("The staff have %d reports of yours still to deal with. Try again when they have caught up.", len(own))
	case n > longest:
		return ext.Refuse("That is %d characters, and the most is %d.", n, longest)
	default:
		return nil
	}
}

// readable lists the reports that one of the staff may read. Those of conduct come last, where no list leaves them out for others.
func readable(me ext.Player) []ext.Row[report] {
	rows := slices.DeleteFunc(open.Rows(me.Game()), func(r ext.Row[report]) bool { return !me.Builds(string(r.Value().Room)) })
	if me.Role() >= ext.Moderator {
		rows = append(rows, complaints.Rows(me.Game())...)
	}
	return rows
}

func runReports(c *ext.Call) error {
	me, words := c.Player, strings.Join(c.Args, " ")
	number, closing := strings.CutPrefix(words, "close ")
	id := idOf(number)
	if id == 0 {
		return list(c, kindNamed(words))
	}
	rows := readable(me)
	switch i := slices.IndexFunc(rows, func(r ext.Row[report]) bool { return r.ID == id }); {
	case i < 0:
		return ext.Refuse("There is no open report %d. Try %s.", id, ext.Command.Paint("reports"))
	case closing:
		rows[i].Delete()
		me.Tell("Report %d is closed.", id)
	default:
		me.Page(show(rows[i]))
	}
	return nil
}

// idOf reads a report's number. It is 0 for anything else.
func idOf(word string) int64 {
	id, err := strconv.ParseInt(strings.TrimPrefix(word, "#"), 10, 64)
	if err != nil {
		return 0
	}
	return max(id, 0)
}

func list(c *ext.Call, wanted kind) error {
	if wanted != "" && !isKind(wanted) {
		return c.Usage()
	}
	rows := slices.DeleteFunc(readable(c.Player), func(r ext.Row[report]) bool { return wanted != "" && r.Value().Kind != wanted })
	total := ext.Count(len(rows), "open report")
	if len(rows) > mostShown {
		rows, total = rows[len(rows)-mostShown:], fmt.Sprintf("%s, of which the latest %d are shown", total, mostShown)
	}
	var lines []string
	for _, row := range rows {
		lines = append(lines, summary(row))
		if len(row.Value().Seen) > 0 {
			lines = append(lines, "  For what they saw, type "+ext.Command.Paint(fmt.Sprint("reports ", row.ID))+".")
		}
	}
	c.Player.Page(strings.Join(append(lines, total+"."), "\n"))
	return nil
}

func summary(row ext.Row[report]) string {
	r := row.Value()
	title := ext.Capitalise(string(r.Kind))
	heading := fmt.Sprintf("%d. %s from %s in %s, %s", row.ID, title, row.From, r.Room, row.Written.UTC().Format("2006-01-02 15:04"))
	return ext.Heading.Paint(heading) + "\n  " + r.Text
}
