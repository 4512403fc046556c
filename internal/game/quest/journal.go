package quest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Goal is what c must do for a task, with how much of it is done.
func Goal(c *entity.Creature, t Task) string {
	step := t.Step()
	goal := c.Prose(strings.TrimSpace(step.Goal), entity.Owner{})
	if step.Count == 1 {
		return goal
	}
	count := c.Player.Profile().Quests[t.Quest.ID].Count
	if step.Get != "" {
		count = len(c.Carried(step.Get))
	}
	return fmt.Sprintf("%s (%d of %d)", goal, min(count, step.Count), step.Count)
}

// Known lists the quests that c has started or finished, in the order of their ids.
func Known(c *entity.Creature) (quests []*def.Quest) {
	for _, id := range slices.Sorted(maps.Keys(c.Player.Profile().Quests)) {
		if q := c.World.Defs.Quests[id]; q != nil {
			quests = append(quests, q)
		}
	}
	return quests
}

// Journal lists c's goals, and the quests that c has finished.
func Journal(c *entity.Creature) string {
	var lines, finished []string
	for _, q := range Known(c) {
		if task, ok := Current(c, q.ID); ok {
			lines = append(lines, title(task), "  "+Goal(c, task))
		} else {
			finished = append(finished, q.Name+again(c, q))
		}
	}
	if len(lines) == 0 {
		lines = append(lines, "You have no quest under way. People with work to offer will say so if you "+text.Command.Paint("talk")+" to them.")
	}
	if len(finished) > 0 {
		lines = append(lines, "Finished: "+text.List(finished, "and")+".")
	}
	return strings.Join(lines, "\n")
}

// again says when a finished quest can be repeated, if it can.
func again(c *entity.Creature, q *def.Quest) string {
	switch wait := Wait(c, q); {
	case wait > 0:
		return " (again in " + Roughly(wait) + ")"
	case q.Repeat > 0:
		return " (can be done again)"
	default:
		return ""
	}
}

// Roughly rounds a wait up to minutes or, if it is long, to hours.
func Roughly(wait def.Ticks) string {
	minutes := int((wait + def.Minute - 1) / def.Minute)
	if minutes > 120 {
		return text.Count((minutes+59)/60, "hour")
	}
	return text.Count(minutes, "minute")
}

func title(t Task) string {
	return fmt.Sprintf("%s (step %d of %d)", text.Heading.Paint(t.Quest.Name), t.Number, len(t.Quest.Steps))
}

// Account tells the story of one quest so far. It gives away no step to come.
func Account(c *entity.Creature, q *def.Quest) string {
	task, underWay := Current(c, q.ID)
	lines, passed := []string{text.Heading.Paint(q.Name) + " (finished)"}, q.Steps
	if underWay {
		lines, passed = []string{title(task)}, q.Steps[:task.Number-1]
	}
	if q.Summary != "" {
		lines = append(lines, text.Backticks(strings.TrimSpace(q.Summary)))
	}
	for _, step := range passed {
		lines = append(lines, text.Faint.Paint("  Done: "+c.Prose(strings.TrimSpace(step.Goal), entity.Owner{})))
	}
	if underWay {
		lines = append(lines, "  Now: "+Goal(c, task))
	}
	return strings.Join(lines, "\n")
}
