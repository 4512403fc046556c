package dg

import "strings"

// A player's level is read off the skill that every fight teaches: 1 for a new character, and 30 at the most.
const (
	levelSource = `max(1, ceil((skill("tactics") - 20) * 3 / 8))`
	staffLevel  = 31
)

// compareLevel spares a builder the formula, where it can.
func (r *run) compareLevel(op string, level int) string {
	atLeast := func(level int) string {
		switch {
		case level <= 1:
			return "1"
		case level >= staffLevel:
			return r.fact("staff")
		default:
			return r.test(compareLevel, `skill("tactics") >= %d`, 21+(level-1)*8/3)
		}
	}
	below := func(level int) string {
		if t, ok := r.single(atLeast(level)); ok && t.level == compareLevel {
			return r.test(compareLevel, "%s", strings.Replace(t.source, ">=", "<", 1))
		}
		return r.not(atLeast(level))
	}
	switch op {
	case ">=":
		return atLeast(level)
	case ">":
		return atLeast(level + 1)
	case "<":
		return below(level)
	case "<=":
		return below(level + 1)
	case "!=":
		return r.not(r.compareLevel("==", level))
	}
	if level == 0 {
		return r.firstLogin()
	}
	return r.logic("&&", atLeast(level), below(level+1))
}
