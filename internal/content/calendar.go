package content

import (
	"cmp"
	"slices"

	"cragwood/internal/base/text"
)

// checkCalendar makes sure that the calendar is in order, and has each name that a condition asks about.
func (l *loader) checkCalendar() {
	c := &l.world.Rules.Calendar
	if c.Start >= c.Hours {
		l.problems.Errorf(l.places.OfKey(c, "hours"), "a day has %s, so the game cannot start at hour %d; set start too", text.Count(c.Hours, "hour"), c.Start)
	}
	for i := range c.Periods {
		switch p := &c.Periods[i]; {
		case p.From >= c.Hours:
			l.problems.Errorf(l.places.OfKey(c, "hours"), "a day has %s, so the period %s, from hour %d, never begins", text.Count(c.Hours, "hour"), p.Name, p.From)
		case i > 0 && p.From <= c.Periods[i-1].From:
			l.problems.Errorf(l.places.Of(p), "%s must begin later than %s, which comes before it", p.Name, c.Periods[i-1].Name)
		}
	}
	names := c.Names()
	for _, time := range l.times {
		switch {
		case c.Day == 0:
			l.problems.Warnf(time.at, "the calendar's day is 0, so the game has no clock and it is never %s", time.name)
		case !slices.Contains(names, time.name):
			hint := cmp.Or(text.DidYouMean(time.name, names), "; it has "+cmp.Or(text.List(names, "and"), "none"))
			l.problems.Errorf(time.at, "the calendar has no period, weekday, month or season %q%s", time.name, hint)
		}
	}
}
