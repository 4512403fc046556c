package wizard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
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
	if len(rows) > maxRows {
		rows, total = rows[:maxRows], fmt.Sprintf("%s, of which the first %d are shown", total, maxRows)
	}
	return lineUp(c, heading, rows) + total + "."
}

// firstColumns is columns for a search that stops once it has more than maxRows.
func firstColumns(c *interp.Call, heading string, rows []string, noun string) string {
	if len(rows) <= maxRows {
		return columns(c, heading, rows, noun)
	}
	return lineUp(c, heading, rows[:maxRows]) + fmt.Sprintf("These are the first %d. More words would narrow the list.", maxRows)
}

func lineUp(c *interp.Call, heading string, rows []string) string {
	if len(rows) == 0 || c.Me.ScreenReader() {
		return spokenRows(heading, rows)
	}
	var lined strings.Builder
	table := tabwriter.NewWriter(&lined, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, heading+"\n"+strings.Join(rows, "\n"))
	_ = table.Flush() // a strings.Builder cannot fail
	heading, body, _ := strings.Cut(lined.String(), "\n")
	return text.Heading.Paint(heading) + "\n" + body
}

// addressOf keeps a higher role's address to themselves.
func addressOf(c *interp.Call, who record.Summary) string {
	if who.Role > c.Me.Role() || c.Me.Role() < def.Moderator {
		return "-"
	}
	return cmp.Or(who.Standing.LastAddr, "-")
}

// statusFlags lists what sets a character apart from an ordinary player.
func statusFlags(w *entity.World, who record.Summary) (flags []string) {
	if who.Role != def.Player {
		flags = append(flags, who.Role.String())
	}
	flags = append(flags, who.Standing.Marks(w.Wall)...)
	if who.BannedBy(bansInForce(w)) {
		flags = append(flags, "banned")
	}
	return flags
}

func bansInForce(w *entity.World) []record.Ban {
	return lists.Filter(w.Bans, func(ban record.Ban) bool { return ban.InForce(w.Wall) })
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
		rows = append(rows, strings.Join([]string{who.Name, string(who.Room.ID), idle, via, addressOf(c, who.Summary()), strings.Join(statusFlags(c.World, who.Summary()), " ")}, "\t"))
	}
	c.Me.Page(tabulate(c, "Name\tRoom\tIdle\tLink\tAddress\t", rows, "player"))
	return nil
}

func runLast(c *interp.Call) error {
	found, err := lastLogins(c)
	if err != nil {
		return err
	}
	rows := lists.Map(found, func(who record.Summary) string {
		notes := statusFlags(c.World, who)
		if resident := c.World.Resident(who.Name); resident != nil && resident.Room != nil {
			notes = append(notes, "playing")
		}
		return strings.Join([]string{who.Name, dated(who.Standing.LastLogin), addressOf(c, who), strings.Join(notes, " ")}, "\t")
	})
	c.Me.Page(firstColumns(c, "Name\tLogin (UTC)\tAddress\t", rows, "character"))
	return nil
}

// lastLogins finds the characters whose lines have all of my words. The database knows nothing of two: banned and playing.
func lastLogins(c *interp.Call) ([]record.Summary, error) {
	// The query must be the same when the verb is run again with its answer.
	query := record.Roster{Viewer: c.Me.Role(), Now: c.World.Wall.UTC().Truncate(time.Minute), Limit: maxRows + 1}
	query.Words = lists.Filter(c.Args, func(word string) bool { return word != "banned" && word != "playing" })
	if slices.Contains(c.Args, "banned") {
		query.BannedBy = bansInForce(c.World)
		if len(query.BannedBy) == 0 {
			return nil, nil
		}
	}
	if slices.Contains(c.Args, "playing") {
		return query.Among(lists.Map(c.World.Online, (*entity.Creature).Summary)), nil
	}
	return entity.Ask(c.World, query)
}

func dated(moment time.Time) string { return moment.UTC().Format(record.LoginFormat) }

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
	characters, err := entity.Ask(w, record.CountCharacters{})
	if err != nil {
		return err
	}
	playing := len(slices.DeleteFunc(slices.Clone(w.Online), c.Wizinvis))
	c.Me.Tellf("The game has run for %s, since %s UTC. It is %s.", inTwoUnits(w.Wall.Sub(w.Started())), dated(w.Started()), staff.LockOf(w))
	c.Me.Tellf("It has %s, %s and %s. Of %s, %d playing.", text.Count(len(w.Defs.Areas), "area"), text.Count(len(w.Defs.Rooms), "room"),
		text.Count(len(w.NPCs()), "NPC"), text.Count(characters, "character"), playing)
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
