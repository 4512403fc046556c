// Package quest keeps each character's progress through quests, and pays for
// them. Package trigger decides when a step is done, and runs its actions.
package quest

import (
	"fmt"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Task is the step of a quest that a character is at.
type Task struct {
	Quest *def.Quest
	// Number counts from 1.
	Number int
}

// Step is the task's definition.
func (t Task) Step() *def.QuestStep { return &t.Quest.Steps[t.Number-1] }

// Current finds c's task in a quest that is under way. If a reload has shortened the quest, that is its last step.
func Current(c *entity.Creature, id def.QuestID) (Task, bool) {
	progress, started := c.Player.Profile().Quests[id]
	q := c.World.Defs.Quests[id]
	if !started || progress.Done || q == nil || len(q.Steps) == 0 {
		return Task{}, false
	}
	return Task{Quest: q, Number: min(max(progress.Step, 1), len(q.Steps))}, true
}

// Tasks lists c's tasks whose steps fit, in the order of their quests' ids.
func Tasks(c *entity.Creature, fits func(*def.QuestStep) bool) []Task {
	var ids []def.QuestID
	for id, progress := range c.Player.Profile().Quests {
		if progress.Done {
			continue
		}
		if task, ok := Current(c, id); ok && fits(task.Step()) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	tasks := make([]Task, len(ids))
	for i, id := range ids {
		tasks[i], _ = Current(c, id)
	}
	return tasks
}

// Stands reports whether the task is still c's current one.
func (t Task) Stands(c *entity.Creature) bool {
	now, ok := Current(c, t.Quest.ID)
	return ok && now == t
}

// Open reports whether c has never had a quest, or has finished it and may do it again.
func Open(c *entity.Creature, q *def.Quest) bool {
	progress, had := c.Player.Profile().Quests[q.ID]
	return len(q.Steps) > 0 && (!had || progress.Done && q.Repeat > 0 && Wait(c, q) == 0)
}

// Wait is how long it is until c can do a finished quest again. It is 0 for any other.
func Wait(c *entity.Creature, q *def.Quest) def.Ticks {
	progress := c.Player.Profile().Quests[q.ID]
	if !progress.Done || q.Repeat == 0 || progress.DoneAt == 0 {
		return 0
	}
	return max(0, progress.DoneAt+q.Repeat-c.World.Now)
}

// Start gives c a quest that is Open.
func Start(c *entity.Creature, q *def.Quest) {
	save(c, q, record.QuestProgress{Step: 1})
	c.Tell(text.Good.Paint("New quest: " + q.Name + "."))
}

// Credit counts one more toward a task, and reports whether that is enough.
func Credit(c *entity.Creature, t Task) (enough bool) {
	count := c.Player.Profile().Quests[t.Quest.ID].Count + 1
	if count >= t.Step().Count {
		return true
	}
	save(c, t.Quest, record.QuestProgress{Step: t.Number, Count: count})
	Tally(c, t, count)
	return false
}

// Tally tells c how much of a task is done.
func Tally(c *entity.Creature, t Task, count int) {
	c.Tell(text.Good.Paint(fmt.Sprintf("%s: %d of %d.", t.Quest.Name, count, t.Step().Count)))
}

// Pass puts a task behind c, in silence. After the last, the caller must call Reward in the same step.
func Pass(c *entity.Creature, t Task) (next Task, more bool) {
	if t.Number == len(t.Quest.Steps) {
		save(c, t.Quest, record.QuestProgress{Step: t.Number, Done: true, DoneAt: c.World.Now})
		return Task{}, false
	}
	save(c, t.Quest, record.QuestProgress{Step: t.Number + 1})
	return Task{Quest: t.Quest, Number: t.Number + 1}, true
}

// Reward pays c for a quest.
func Reward(c *entity.Creature, q *def.Quest) {
	c.Tell(text.Good.Paint("Quest complete: " + q.Name + "."))
	c.Progress()
	if usePrepaid(c, q.ID) {
		c.Tell("You have had its reward already.")
		return
	}
	area, _ := def.Split(q.ID)
	charter := def.CharterOf(c.World.Rules, q.ID)
	Pay(c, c.Draw(charter, entity.Rewards(), c.Payable(area, q.Reward.Coin)), "the reward for "+string(q.ID))
	for _, id := range q.Reward.Items {
		gear.Gift(c, c.World.Defs.Items[id], "the reward for "+string(q.ID), charter).PropIfRetested(c, area)
	}
}

// Pay gives c coin, and says so.
func Pay(c *entity.Creature, coin int, why string) {
	if coin > 0 {
		c.Pay(coin, why)
		c.Tellf("You receive %s.", text.Coin.Paint(c.World.Money(coin)))
	}
}

func save(c *entity.Creature, q *def.Quest, progress record.QuestProgress) {
	if c.Player.Profile().Quests == nil {
		c.Player.EditProfile().Quests = map[def.QuestID]record.QuestProgress{}
	}
	progress.Before = c.Player.Profile().Quests[q.ID].Finished()
	c.Player.EditProfile().Quests[q.ID] = progress
}

// Override sets c's progress for the staff. The zero progress is a quest not begun. A reward that has been paid stays paid.
func Override(c *entity.Creature, id def.QuestID, progress record.QuestProgress) {
	profile := c.Player.EditProfile()
	if profile.Quests[id].Done && !progress.Done && !slices.Contains(profile.Prepaid, id) {
		profile.Prepaid = append(profile.Prepaid, id)
	}
	delete(profile.Quests, id)
	if progress.Step > 0 {
		save(c, c.World.Defs.Quests[id], progress)
	}
}

// usePrepaid reports whether c has had the reward of a quest that the staff then reopened. The next time is paid as usual.
func usePrepaid(c *entity.Creature, id def.QuestID) bool {
	i := slices.Index(c.Player.Profile().Prepaid, id)
	if i >= 0 {
		c.Player.EditProfile().Prepaid = slices.Delete(c.Player.Profile().Prepaid, i, i+1)
	}
	return i >= 0
}
