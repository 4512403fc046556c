package wizard

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
)

// maxRows limits a wizard's list.
const maxRows = 100

// rosterVerbs are about the game as a whole, and who plays it.
func rosterVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "users",
		Syntax: []string{"users", "users <words>"},
		Help:   "List who is in the game, where, and from what address. Words narrow it to the lines that hold them.",
		Role:   def.Moderator,
		Run:    runUsers,
	}, {
		Name:   "last",
		Syntax: []string{"last", "last <words>"},
		Help:   "List characters by their latest login. A name, or part of an address, narrows the list.",
		Role:   def.Moderator,
		Run:    runLast,
	}, {
		Name:   "uptime",
		Syntax: []string{"uptime"},
		Help:   "Say how long the game has run, and what is in it.",
		Role:   def.Builder,
		Run:    runUptime,
	}}
}

// tabulate lines up rows of tab-separated cells, keeping those that hold all of my words.
func tabulate(c *interp.Call, heading string, rows []string, noun string) string {
	rows = slices.DeleteFunc(rows, func(row string) bool {
		row = strings.ToLower(row)
		return slices.ContainsFunc(c.Args, func(word string) bool { return !strings.Contains(row, word) })
	})
	return columns(c, heading, rows, noun)
}

// columns lines up rows of tab-separated cells, and counts them.
func columns(c *interp.Call, heading string, rows []string, noun string) string {
	total := text.Capitalise(text.Count(len(rows), noun))
	if len(rows) == 0 {
		return total + "."
	}
	if len(rows) > maxRows {
		rows, total = rows[:maxRows], fmt.Sprintf("%s, of which the first %d are shown", total, maxRows)
	}
	if c.Me.ScreenReader() {
		return spokenRows(heading, rows) + total + "."
	}
	var lined strings.Builder
	table := tabwriter.NewWriter(&lined, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, heading+"\n"+strings.Join(rows, "\n"))
	_ = table.Flush() // a strings.Builder cannot fail
	heading, body, _ := strings.Cut(lined.String(), "\n")
	return text.Heading.Paint(heading) + "\n" + body + total + "."
}

// addressOf keeps a higher role's address to themselves.
func addressOf(c *interp.Call, who *entity.Creature) string {
	if mayActOn(c, who) != nil {
		return "-"
	}
	return cmp.Or(who.Player.Standing().LastAddr, "-")
}

// statusFlags lists what sets a character apart from an ordinary player.
func statusFlags(who *entity.Creature) (statusFlags []string) {
	add := func(has bool, mark string) {
		if has {
			statusFlags = append(statusFlags, mark)
		}
	}
	standing := who.Player.Standing()
	addr := staff.Address(who)
	if who.Role() == def.Admin {
		addr = netip.Addr{} // with the list of bans, the mark would tell a moderator where they play from
	}
	_, banned := staff.BanOn(who.World, who.Name, addr)
	add(who.Role() != def.Player, who.Role().String())
	add(standing.Wizinvis, "invis")
	add(standing.Muted, "muted")
	add(standing.Frozen, "frozen")
	add(banned, "banned")
	return statusFlags
}

func runUsers(c *interp.Call) error {
	var rows []string
	for _, who := range c.World.Online {
		if c.Wizinvis(who) {
			continue
		}
		via := string(who.Player.Client.Transport)
		if !who.Connected() {
			via = "link-dead"
		}
		idle := inTwoUnits((c.World.Now - who.Player.ActiveAt).Duration())
		rows = append(rows, strings.Join([]string{who.Name, string(who.Room.ID), idle, via, addressOf(c, who), strings.Join(statusFlags(who), " ")}, "\t"))
	}
	c.Me.Page(tabulate(c, "Name\tRoom\tIdle\tLink\tAddress\t", rows, "player"))
	return nil
}

func runLast(c *interp.Call) error {
	everyone := slices.DeleteFunc(c.World.Characters(), c.Wizinvis)
	slices.SortStableFunc(everyone, func(a, b *entity.Creature) int {
		return b.Player.Standing().LastLogin.Compare(a.Player.Standing().LastLogin)
	})
	rows := make([]string, len(everyone))
	for i, who := range everyone {
		notes := statusFlags(who)
		if who.Room != nil {
			notes = append(notes, "playing")
		}
		rows[i] = strings.Join([]string{who.Name, dated(who.Player.Standing().LastLogin), addressOf(c, who), strings.Join(notes, " ")}, "\t")
	}
	c.Me.Page(tabulate(c, "Name\tLogin (UTC)\tAddress\t", rows, "character"))
	return nil
}

func dated(moment time.Time) string { return moment.UTC().Format("2006-01-02 15:04") }

// inTwoUnits writes a span as "3d 4h" or "5m 20s".
func inTwoUnits(span time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case span >= day:
		return fmt.Sprintf("%dd %dh", span/day, span%day/time.Hour)
	case span >= time.Hour:
		return fmt.Sprintf("%dh %dm", span/time.Hour, span%time.Hour/time.Minute)
	case span >= time.Minute:
		return fmt.Sprintf("%dm %ds", span/time.Minute, span%time.Minute/time.Second)
	default:
		return fmt.Sprintf("%ds", max(span, 0)/time.Second)
	}
}

func runUptime(c *interp.Call) error {
	w := c.World
	playing := len(slices.DeleteFunc(slices.Clone(w.Online), c.Wizinvis))
	c.Me.Tellf("The game has run for %s, since %s UTC. It is %s.", inTwoUnits(w.Wall.Sub(w.Started())), dated(w.Started()), staff.LockOf(w))
	c.Me.Tellf("It has %s, %s and %s. Of %s, %d playing.", text.Count(len(w.Defs.Areas), "area"), text.Count(len(w.Defs.Rooms), "room"),
		text.Count(len(w.NPCs()), "NPC"), text.Count(len(w.Characters()), "character"), playing)
	if staff.ShuttingDown(w) {
		c.Me.Tell(text.Warning.Paint(staff.Warning(w)))
	}
	return nil
}

// spokenRows is a table of tab-separated cells for a screen reader: each cell but the first follows its column's heading.
func spokenRows(heading string, rows []string) string {
	headings := strings.Split(strings.ToLower(heading), "\t")
	var out strings.Builder
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		out.WriteString(cells[0])
		for i := 1; i < min(len(cells), len(headings)); i++ {
			if cells[i] != "" {
				out.WriteString(", " + strings.TrimSpace(headings[i]+" "+cells[i]))
			}
		}
		out.WriteString(".\n")
	}
	return out.String()
}
