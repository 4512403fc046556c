package reports

import (
	"fmt"
	"strings"

	"cragwood/ext"
)

// complaints is a table of its own, so that it can be counted without decoding what the players saw.
const complaints = ext.Table[report]("reports.conduct")

// Each holds a few kilobytes, so there are fewer than of the other kinds.
const (
	mostComplaintsEach = 5
	mostComplaints     = 200
)

// ownMark starts each line that the reporter's own command brought, and otherMark any other.
const (
	ownMark   = "> "
	otherMark = "| "
)

func complaintVerb() ext.Verb {
	return ext.Verb{
		Name:   "report",
		Syntax: []string{"report <words>", "report"},
		Help: "Tell the moderators how another player has behaved. Say who, and what they did. The last few screens that you were sent go with it, " +
			"tells and letters included, so report it at once. The other player is not told. Alone, it tells your group or the room how you are.",
		Topic:    "Company",
		FreeText: true, WholeWord: true,
		Run: complain,
	}
}

func complain(c *ext.Call) error {
	me := c.Player
	if me.Role() >= ext.Builder && meansReports(c.Args) {
		return c.Instead("reports", c.Args...)
	}
	if c.Text == "" {
		// That is what it means on other MUDs.
		me.Tell("To tell the moderators of a player, type %s.", ext.Command.Paint("report <words>"))
		return c.Instead("diagnose", "aloud")
	}
	all := complaints.Rows(me.Game())
	if len(all) >= mostComplaints {
		return ext.Refuse("The staff have too many reports to take another just now. Try %s to one of them.", ext.Command.Paint("mail"))
	}
	if err := mayFile(c, all, mostComplaintsEach); err != nil {
		return err
	}
	complaint := report{Kind: conduct, Room: me.Room().ID(), Text: c.Text}
	for _, message := range me.Seen() {
		mark := otherMark
		if message.Own {
			mark = ownMark
		}
		complaint.Seen = append(complaint.Seen, mark+strings.ReplaceAll(message.Text, "\n", "\n"+mark))
	}
	complaints.Add(me.Game(), me, complaint)
	me.Tell("Thank you. The moderators will read it, with what you have just seen. To hear no more from someone, type %s.", ext.Command.Paint("ignore <player>"))
	return nil
}

// meansReports reports whether one of the staff is using "report" as short for "reports".
func meansReports(args []string) bool {
	return len(args) == 0 || len(args) == 1 && (isKind(kindNamed(args[0])) || idOf(args[0]) > 0) || len(args) == 2 && args[0] == "close"
}

// show is a report in full.
func show(row ext.Row[report]) string {
	seen := row.Value().Seen
	if len(seen) == 0 {
		return summary(row)
	}
	key := fmt.Sprintf("What the server had sent %s. Lines after %q answered their own commands, so they may have chosen those words.", row.From, strings.TrimSpace(ownMark))
	lines := []string{withoutBars(summary(row)), ext.Heading.Paint(key)}
	for line := range strings.SplitSeq(strings.Join(seen, "\n"), "\n") {
		mark := line[:min(len(line), len(otherMark))]
		lines = append(lines, mark+withoutBars(line[len(mark):]))
	}
	return strings.Join(lines, "\n")
}

// withoutBars keeps a long line from being wrapped so that its second half starts with otherMark.
func withoutBars(s string) string { return strings.ReplaceAll(s, "|", "!") }
