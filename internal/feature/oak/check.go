package oak

import "cragwood/ext"

// check finds the goals that would be passed over in silence.
func check(survey ext.Survey) {
	c, _ := causeOf(survey.Game())
	for area, g := range goals.All(survey.Game()) {
		if area != c.area {
			survey.Warn(&g.Stages[0], "this goal is not used: a game has one, and that of %s comes first; take one out, or put its area in leave_out", c.area)
		}
	}
}
