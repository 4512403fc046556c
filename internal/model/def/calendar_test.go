package def_test

import (
	"testing"

	"cragwood/internal/model/def"
)

func TestTheCalendarCountsTicks(t *testing.T) {
	t.Parallel()
	c := def.Calendar{
		Day: 10 * def.Minute, Hours: 10, Start: 3, Year: 300, Weekdays: []string{"Oakday", "Ashday"},
		Periods: []def.Period{{Name: "day", From: 2}, {Name: "night", From: 8}},
		Months:  []def.Month{{Name: "Thaw", Days: 2, Season: "spring"}, {Name: "Frost", Days: 1}},
	}
	for now, want := range map[def.Ticks]string{
		0:                       "03:00, day, on Oakday, day 1 of Thaw, in the spring of year 300",
		5*def.Minute - def.Tick: "07:59, day, on Oakday, day 1 of Thaw, in the spring of year 300",
		5 * def.Minute:          "08:00, night, on Oakday, day 1 of Thaw, in the spring of year 300",
		7 * def.Minute:          "00:00, night, on Ashday, day 2 of Thaw, in the spring of year 300",
		19 * def.Minute:         "02:00, day, on Oakday, day 1 of Frost, in year 300",
		27 * def.Minute:         "00:00, night, on Ashday, day 1 of Thaw, in the spring of year 301",
	} {
		if got := c.At(now).String(); got != want {
			t.Errorf("at %s it is %s, want %s", now, got, want)
		}
	}
	if got := (&def.Calendar{Day: def.Minute, Hours: 24}).At(def.Hour).String(); got != "00:00, on day 61" {
		t.Errorf("with no names it is %s", got)
	}
}
