// Package reports is the bugs, typos and ideas that players leave for the staff.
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
	mostOpen  = 20
	mostShown = 100
)

type report struct {
	Kind kind `json:"kind"`
	// Room is where it was written.
	Room ext.RoomID `json:"room"`
	Text string     `json:"text"`
}

// kind is also the verb that writes one.
type kind string

const (
	bug  kind = "bug"
	typo kind = "typo"
	idea kind = "idea"
)

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{Name: "reports", Verbs: []ext.Verb{
		bug.verb("Tell the staff of something that does not work as it should."),
		typo.verb("Tell the staff of a slip in the text."),
		idea.verb("Tell the staff what would make the game better."),
		{
			Name:   "reports",
			Syntax: []string{"reports [bugs|typos|ideas]", "reports close <number>"},
			Help:   "Read players' bugs, typos and ideas, or close one. A builder gets those that were written in their areas.",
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
	own := slices.DeleteFunc(open.Rows(me.Game()), func(r ext.Row[report]) bool { return r.Author != me.ID() })
	switch n := utf8.RuneCountInString(c.Text); {
	case n == 0:
		return c.Usage()
	case len(own) >= mostOpen:
		return ext.Refuse("The staff have %d reports of yours still to deal with. Try again when they have caught up.", len(own))
	case n > longest:
		return ext.Refuse("That is %d characters, and the most is %d.", n, longest)
	}
	open.Add(me.Game(), me, report{Kind: k, Room: me.Room().ID(), Text: c.Text})
	me.Tell("Thank you. The staff will read it.")
	return nil
}

func runReports(c *ext.Call) error {
	me := c.Player
	if len(c.Args) > 0 && c.Args[0] == "close" {
		return closeReport(c, strings.Join(c.Args[1:], " "))
	}
	wanted := kind(strings.TrimSuffix(strings.Join(c.Args, " "), "s"))
	if !slices.Contains([]kind{"", bug, typo, idea}, wanted) {
		return c.Usage()
	}
	var lines []string
	for _, row := range open.Rows(me.Game()) {
		if r := row.Value(); me.Builds(string(r.Room)) && (wanted == "" || r.Kind == wanted) {
			title := strings.ToUpper(string(r.Kind[:1])) + string(r.Kind[1:])
			heading := fmt.Sprintf("%d. %s from %s in %s, %s", row.ID, title, row.From, r.Room, row.Written.UTC().Format("2006-01-02 15:04"))
			lines = append(lines, ext.Heading.Paint(heading)+"\n  "+r.Text)
		}
	}
	total := ext.Count(len(lines), "open report")
	if len(lines) > mostShown {
		lines, total = lines[len(lines)-mostShown:], fmt.Sprintf("%s, of which the latest %d are shown", total, mostShown)
	}
	me.Page(strings.Join(append(lines, total+"."), "\n"))
	return nil
}

func closeReport(c *ext.Call, number string) error {
	id, err := strconv.ParseInt(strings.TrimPrefix(number, "#"), 10, 64)
	if err != nil || id < 1 {
		return c.Usage()
	}
	for _, row := range open.Rows(c.Player.Game()) {
		if row.ID == id && c.Player.Builds(string(row.Value().Room)) {
			row.Delete()
			c.Player.Tell("Report %d is closed.", id)
			return nil
		}
	}
	return ext.Refuse("There is no open report %d. Try %s.", id, ext.Command.Paint("reports"))
}
