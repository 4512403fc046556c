package def

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// Ticks is game time: a span, or a moment counted from the world's beginning.
// It stands still while the server is down.
type Ticks int64

// Units of game time.
const (
	Tick      Ticks = 1
	Second          = 10 * Tick
	Heartbeat       = Second
	Minute          = 60 * Second
	Hour            = 60 * Minute
)

const tickLength = 100 * time.Millisecond

// Seconds converts to the nearest number of ticks.
func Seconds(s float64) Ticks { return Ticks(math.Round(s * float64(Second))) }

// Duration is how long t lasts at normal speed.
func (t Ticks) Duration() time.Duration { return time.Duration(t) * tickLength }

func (t Ticks) String() string {
	s := t.Duration().String()
	if strings.HasSuffix(s, "m0s") {
		s = strings.TrimSuffix(s, "0s")
	}
	if strings.HasSuffix(s, "h0m") {
		s = strings.TrimSuffix(s, "0m")
	}
	return s
}

// longest keeps any sum of spans far from overflow.
const longest = 10 * 365 * 24 * time.Hour

// ParseTicks reads a span such as "30s", "1.5s", "1h 30m" or "5 minutes". Only 0 rounds to no time at all.
func ParseTicks(s string) (Ticks, error) {
	d, err := time.ParseDuration(s)
	if err != nil {
		d, err = time.ParseDuration(abbreviate(s))
	}
	switch {
	case err != nil || d < 0:
		return 0, fmt.Errorf("%q is not a length of time: write it with a unit, such as 30s, 5m or 1h", s)
	case d > longest:
		return 0, fmt.Errorf("%q is longer than ten years, which is the limit", s)
	case d == 0:
		return 0, nil
	default:
		return max(Tick, Seconds(d.Seconds())), nil
	}
}

// abbreviate turns "1 hour 30 mins" into "1h30m". A space within a number stays, to be refused.
func abbreviate(span string) string {
	span = strings.NewReplacer(
		"seconds", "s", "second", "s", "secs", "s", "sec", "s",
		"minutes", "m", "minute", "m", "mins", "m", "min", "m", "hours", "h", "hour", "h",
	).Replace(strings.ToLower(strings.TrimSpace(span)))
	return strings.NewReplacer(" h ", "h", " m ", "m", " h", "h", " m", "m", " s", "s", "h ", "h", "m ", "m").Replace(span)
}

// TicksOf rounds a span up to whole ticks.
func TicksOf(span time.Duration) Ticks {
	tick := Tick.Duration()
	return Ticks((span + tick - 1) / tick)
}
