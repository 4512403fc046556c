package text

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	durationForm = regexp.MustCompile(`(?i)^(?:for )?(?:forever|(\d{1,6}) ?(m|mins?|minutes?|h|hours?|d|days?|w|weeks?|months?|y|years?))(?:\s+|$)`)
	durationLike = regexp.MustCompile(`(?i)^(?:for )?[-+.]?\d`)
)

// CutDuration takes a time such as "30m" or "for 2 weeks" off the front of s. The span is 0 for "forever", or if
// there is none. If s starts like a time and is not one, or is over a century, ok is false and rest is all of s.
func CutDuration(s string) (span time.Duration, rest string, ok bool) {
	const day, longest = 24 * time.Hour, 100 * 365 * 24 * time.Hour
	m := durationForm.FindStringSubmatch(s)
	switch {
	case m == nil:
		return 0, s, !durationLike.MatchString(s)
	case m[1] == "":
		return 0, s[len(m[0]):], true
	}
	name := strings.ToLower(m[2])
	unit := map[byte]time.Duration{'m': time.Minute, 'h': time.Hour, 'd': day, 'w': 7 * day, 'y': 365 * day}[name[0]]
	if strings.HasPrefix(name, "month") {
		unit = 30 * day
	}
	n, _ := strconv.Atoi(m[1]) // it is a few digits
	if n == 0 || time.Duration(n) > longest/unit {
		return 0, s, false
	}
	return time.Duration(n) * unit, s[len(m[0]):], true
}
