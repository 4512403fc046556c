package def

import (
	"fmt"
	"slices"
	"strings"
)

// Calendar turns the game's ticks into hours and dates. It keeps no state and sets no timer.
type Calendar struct {
	Day      Ticks    `yaml:"day" doc:"How long a whole day takes to play. At 0 the game has no clock."`
	Hours    int      `yaml:"hours" default:"24" min:"1" max:"100" doc:"The hours in a day, of 60 minutes each."`
	Start    int      `yaml:"start" min:"0" doc:"The hour at which a new game begins."`
	Year     int      `yaml:"year" default:"1" doc:"The year in which it begins."`
	Periods  []Period `yaml:"periods" doc:"The parts of a day, in order. The last runs on past midnight, until the first."`
	Weekdays []string `yaml:"weekdays" text:"line" doc:"The days of the week, in order."`
	Months   []Month  `yaml:"months" doc:"The months of the year, in order. With none, days are counted without end."`
	Text     string   `yaml:"text" values:"true" doc:"What the verb time says, in place of its own wording."`
}

// Period is a part of the day, such as dusk.
type Period struct {
	Name string `yaml:"name" text:"line" required:"true" doc:"What it is called."`
	From int    `yaml:"from" min:"0" doc:"The hour at which it begins."`
}

// Month is a part of the year.
type Month struct {
	Name   string `yaml:"name" text:"line" short:"true" required:"true" doc:"What it is called."`
	Days   int    `yaml:"days" default:"30" min:"1" max:"10000" doc:"How many days it has."`
	Season string `yaml:"season" text:"line" doc:"The season that it is part of."`
}

// Date is a moment by the calendar. A name is empty if the calendar has none of its kind.
type Date struct {
	Hour, Minute int
	// Day counts from 1 in its month, and Today from 1 at the beginning of the game.
	Day, Today, Year               int
	Period, Weekday, Month, Season string
}

// At is the date at a tick. With no clock it is zero.
func (c *Calendar) At(now Ticks) Date {
	if c.Day == 0 {
		return Date{}
	}
	perDay := c.Hours * 60
	minutes := int(now*Ticks(perDay)/c.Day) + c.Start*60
	days := minutes / perDay
	d := Date{Hour: minutes % perDay / 60, Minute: minutes % 60, Day: days + 1, Today: days + 1, Year: c.Year}
	for i, period := range c.Periods {
		if period.From <= d.Hour || i == len(c.Periods)-1 && d.Hour < c.Periods[0].From {
			d.Period = period.Name
		}
	}
	if len(c.Weekdays) > 0 {
		d.Weekday = c.Weekdays[days%len(c.Weekdays)]
	}
	if len(c.Months) == 0 {
		return d
	}
	perYear := 0
	for _, month := range c.Months {
		perYear += month.Days
	}
	d.Year, d.Day = c.Year+days/perYear, days%perYear+1
	for _, month := range c.Months {
		if d.Day <= month.Days {
			d.Month, d.Season = month.Name, month.Season
			break
		}
		d.Day -= month.Days
	}
	return d
}

// Names lists all that Date.During can be true of, in lower case.
func (c *Calendar) Names() (names []string) {
	all := slices.Clone(c.Weekdays)
	for _, period := range c.Periods {
		all = append(all, period.Name)
	}
	for _, month := range c.Months {
		all = append(all, month.Name, month.Season)
	}
	for _, name := range all {
		if name = strings.ToLower(name); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// During reports whether name is that of d's period, weekday, month or season.
func (d Date) During(name string) bool {
	return slices.ContainsFunc([]string{d.Period, d.Weekday, d.Month, d.Season}, func(own string) bool { return strings.EqualFold(own, name) })
}

// Clock is the time of day: "08:05".
func (d Date) Clock() string { return fmt.Sprintf("%02d:%02d", d.Hour, d.Minute) }

// String is "08:05, morning, on Oakday, day 3 of Thaw, in the spring of year 1".
func (d Date) String() string {
	s := d.Clock() + ","
	if d.Period != "" {
		s += " " + d.Period + ","
	}
	s += " on "
	if d.Weekday != "" {
		s += d.Weekday + ", "
	}
	switch {
	case d.Month == "":
		return fmt.Sprintf("%sday %d", s, d.Day)
	case d.Season == "":
		return fmt.Sprintf("%sday %d of %s, in year %d", s, d.Day, d.Month, d.Year)
	default:
		return fmt.Sprintf("%sday %d of %s, in the %s of year %d", s, d.Day, d.Month, d.Season, d.Year)
	}
}
