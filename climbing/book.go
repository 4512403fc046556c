package climbing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// booksTable holds every summit book. Each row's author is the climber, so it follows their renaming and erasure.
const booksTable = "climbing.books"

// ascentRow is one line of a book.
type ascentRow struct {
	Foot  def.RoomID   `json:"foot"`
	Week  int          `json:"week,omitempty"`
	Took  def.Ticks    `json:"took"`
	Style record.Style `json:"style,omitzero"`
	First bool         `json:"first,omitempty"`
	// Weather is what made it harder at the top, in words.
	Weather string `json:"weather,omitempty"`
}

type entry struct {
	*ascentRow
	row *entity.Row
}

// book is the entries of one route, oldest first.
type book []entry

// readBook divides a route's entries into those for the route as it now is, and those of weeks gone by.
func readBook(foot *entity.Room) (current, stale book) {
	for _, row := range foot.World.Tables().Rows(booksTable) {
		switch e := (entry{entity.ValueOf[ascentRow](row), row}); {
		case e.Foot != foot.ID:
		case e.Week == weekOf(foot):
			current = append(current, e)
		default:
			stale = append(stale, e)
		}
	}
	return current, stale
}

func (b book) first() book { return lists.Filter(b, func(e entry) bool { return e.First }) }

func (b book) latest(n int) book { return b[max(0, len(b)-n):] }

// fastest has each climber once.
func (b book) fastest(n int) (best book) {
	for _, e := range slices.SortedStableFunc(slices.Values(b), func(a, b entry) int { return cmp.Compare(a.Took, b.Took) }) {
		if len(best) < n && !slices.ContainsFunc(best, func(other entry) bool { return other.climber() == e.climber() }) {
			best = append(best, e)
		}
	}
	return best
}

func (e entry) climber() string { return e.row.Record().AuthorName }

func (e entry) String() string {
	return fmt.Sprintf("%s, %s, %s (%s)", text.Player.Paint(e.climber()), clock(e.Took), e.manner(), e.row.Record().Written.UTC().Format("2 Jan 2006"))
}

func (a *ascentRow) manner() string {
	ways := []string{"alone", "without aids"}
	if a.Style.Belayed {
		ways[0] = "belayed"
	}
	if a.Style.Aided {
		ways[1] = "with aids"
	}
	if !a.Style.Practised {
		ways = append(ways, "at the first try")
	}
	if a.Weather != "" {
		ways = append(ways, a.Weather)
	}
	return strings.Join(ways, ", ")
}

func clock(span def.Ticks) string {
	if span < def.Minute {
		return fmt.Sprintf("%.1f seconds", span.Duration().Seconds())
	}
	return text.Count(int(span/def.Minute), "minute") + " " + text.Count(int(span%def.Minute/def.Second), "second")
}

func foulWeather(sky def.Weather) string {
	var foul []string
	if sky.Wind.Climb > 0 {
		foul = append(foul, sky.Wind.Text)
	}
	if sky.Rain {
		foul = append(foul, "rain")
	}
	if len(foul) == 0 {
		return ""
	}
	return "in " + text.List(foul, "and")
}

// sign writes c's ascent in a route's book, and tears out what the book no longer shows.
func sign(c *entity.Creature, foot *entity.Room) {
	w, ascent := c.World, c.Player.Profile().Ascent
	c.Player.EditProfile().Ascent = record.Ascent{}
	before, stale := readBook(foot)
	row := w.Tables().Add(booksTable, c)
	own := entry{entity.ValueOf[ascentRow](row), row}
	*own.ascentRow = ascentRow{
		Foot: foot.ID, Week: ascent.Week, Style: ascent.Style, First: len(before) == 0, Weather: foulWeather(c.Room.Weather()),
		Took: w.Now - ascent.Started + w.Rules.Climbing.Recovery,
	}
	all, n := slices.Concat(before, book{own}), w.Rules.Climbing.Book
	kept := slices.Concat(all.first(), all.fastest(n), all.latest(n))
	for _, e := range slices.Concat(stale, all) {
		if !slices.Contains(kept, e) {
			e.row.Delete()
		}
	}

	log, _ := logOf(c, foot)
	setLog(c, foot, min(cmp.Or(log.Best, own.Took), own.Took))
	c.Tell(text.Good.Paint(fmt.Sprintf("You have climbed %s in %s: %s.", RouteName(foot), clock(own.Took), own.manner())))
	switch {
	case own.First:
		c.Tell(text.Good.Paint("It is the first ascent!") + " Your name opens the " + text.Command.Paint("book") + ".")
	case all.fastest(1)[0] == own:
		c.Tell(text.Good.Paint("Nobody has done it faster.") + " It is in the " + text.Command.Paint("book") + ".")
	case own.Took < log.Best:
		c.Tell("That is your best time. It is in the " + text.Command.Paint("book") + ".")
	default:
		c.Tell("It is in the " + text.Command.Paint("book") + ".")
	}
	rooms.Scene{Actor: c, Text: "{actor} [sign] the summit book.", Onlookers: true}.Play()
	c.Progress()
}

// Feet lists the rooms of c's area at which routes begin.
func Feet(c *entity.Creature) []*entity.Room {
	return lists.Filter(c.Room.Area.Rooms, func(room *entity.Room) bool { return room.Def.Route != nil })
}

// Book is a route's summit book, as c reads it.
func Book(c *entity.Creature, foot *entity.Room) string {
	b, _ := readBook(foot)
	lines := []string{text.Heading.Paint(RouteName(foot)) + ", from " + rooms.InSentence(foot) + "." + expiry(foot)}
	section := func(title string, entries book) {
		if len(entries) > 0 {
			lines = append(lines, title)
		}
		for _, e := range entries {
			lines = append(lines, "  "+e.String())
		}
	}
	n := c.World.Rules.Climbing.Book
	section("First ascent:", b.first())
	if len(b) > len(b.first()) {
		latest := slices.Clone(b.latest(n))
		slices.Reverse(latest)
		section("Fastest:", b.fastest(n))
		section("Latest:", latest)
	}
	if len(b) == 0 {
		lines = append(lines, "The book is empty. The first ascent is there to be had.")
	}
	return strings.Join(append(lines, standing(c, foot)), "\n")
}

// Summary is a route's book in one line.
func Summary(c *entity.Creature, foot *entity.Room) string {
	b, _ := readBook(foot)
	fastest := "Unclimbed."
	for _, e := range b.fastest(1) {
		fastest = "The record is " + e.climber() + "'s, at " + clock(e.Took) + "."
	}
	return text.Heading.Paint(RouteName(foot)) + ". " + fastest + " " + standing(c, foot)
}

func standing(c *entity.Creature, foot *entity.Room) string {
	switch log, tried := logOf(c, foot); {
	case log.Best > 0:
		return "Your best is " + clock(log.Best) + "."
	case tried:
		return "You have tried it."
	default:
		return "You have not tried it."
	}
}

// expiry is a sentence to append about when a weekly route is set again.
func expiry(foot *entity.Room) string {
	if weekOf(foot) == 0 {
		return ""
	}
	const day = 24 * def.Hour
	week := foot.World.Rules.Climbing.Week
	switch left := week - foot.World.Now%week; {
	case left >= 2*day:
		return " It stands for " + text.Count(int(left/day), "more day") + "."
	case left >= 2*def.Hour:
		return " It stands for " + text.Count(int(left/def.Hour), "more hour") + "."
	default:
		return " It stands for " + text.Count(int(left/def.Minute)+1, "more minute") + "."
	}
}
