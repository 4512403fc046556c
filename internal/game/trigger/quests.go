package trigger

import (
	"cmp"

	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// ready reports whether a player has what a quest needs.
func ready(who *entity.Creature, q *def.Quest) bool {
	return factsFor(who, entity.Owner{}).hold(q.Needs)
}

// startQuest stops the trigger if the player is not ready for the quest, or must wait to do it again. If they have it already, or are done with it, it does nothing.
func (r *run) startQuest(a *def.Action) {
	q := r.world.Defs.Quests[a.Start]
	if q == nil {
		return
	}
	if refusal := start(r.who, q); refusal != "" {
		r.stop()
		if !r.Unprompted {
			r.who.Tell(refusal)
		}
	}
}

// StartQuest starts a quest for a character, or tells them why not.
func StartQuest(who *entity.Creature, q *def.Quest) {
	if refusal := start(who, q); refusal != "" {
		who.Tell(refusal)
	}
}

// start passes in silence over a quest that is under way or done for good.
func start(who *entity.Creature, q *def.Quest) (refusal string) {
	switch {
	case quest.Wait(who, q) > 0:
		return "You can take on " + q.Name + " again in " + quest.Roughly(quest.Wait(who, q)) + "."
	case !quest.Open(who, q):
	case !ready(who, q):
		return cmp.Or(who.Prose(q.Unready, entity.Owner{}), "You are not ready for "+q.Name+" yet.")
	default:
		quest.Start(who, q)
		begin(who, quest.Task{Quest: q, Number: 1})
	}
	return ""
}

// begin tells a player their next goal. They may have met it already.
func begin(who *entity.Creature, task quest.Task) {
	who.Tell(text.Good.Paint("Goal:") + " " + quest.Goal(who, task))
	got, there := hasGot(who, task.Step()), who.Room != nil && task.Step().Visit == who.Room.ID
	switch recorded := onRecord(who, task); {
	case !got && !there && !recorded, !stepRun(who, task, nil).afford(1):
	case got:
		complete(who, task, nil)
	case recorded:
		who.Tell("You have done that already.")
		complete(who, task, nil)
	default:
		creditTasks(who, nil, []quest.Task{task})
	}
}

// onRecord reports whether a player did what a task asks before it was asked. A quest that is repeated wants a new ascent.
func onRecord(who *entity.Creature, task quest.Task) bool {
	step := task.Step()
	if !step.Already.IsZero() {
		return factsFor(who, entity.Owner{}).hold(step.Already)
	}
	first := who.Player.Profile().Quests[task.Quest.ID].Finished() == 0
	return first && step.Visit != "" && step.Count == 1 && climbing.Topped(who, step.Visit)
}

func stepRun(who *entity.Creature, task quest.Task, npc *entity.Creature) *run {
	r := newRun(who, who.LastRoom(), def.Script{Kind: def.StepScript, Number: task.Number, Owner: string(task.Quest.ID)}, entity.Owner{NPC: npc})
	r.actions, r.Audience = task.Step().Do, record.Privately
	return r
}

func hasGot(who *entity.Creature, step *def.QuestStep) bool {
	return step.Get != "" && len(who.Carried(step.Get)) >= step.Count
}

// seekerOf is a stranger in the room who is looking for a quest item that the room has placed, if its taker is not.
func seekerOf(it *entity.Item, taker *entity.Creature) *entity.Creature {
	seeks := func(who *entity.Creature) bool {
		return len(quest.Tasks(who, func(s *def.QuestStep) bool { return s.Get == it.Def.ID })) > 0
	}
	if !it.Def.Quest || it.Serial != 0 || seeks(taker) {
		return nil
	}
	for _, other := range rooms.Visible(taker, taker.Room) {
		if combat.Stranger(taker, other) && seeks(other) {
			return other
		}
	}
	return nil
}

func received(who *entity.Creature, it *entity.Item) {
	if who.Room != nil && def.Awaits(it.Def.Triggers, def.OnTimer) {
		SetClock(who.Room)
	}
	for _, task := range quest.Tasks(who, func(s *def.QuestStep) bool { return s.Get == it.Def.ID }) {
		switch step := task.Step(); {
		case !task.Stands(who):
		case hasGot(who, step):
			complete(who, task, nil)
		case it.Holder() == who && it.Outermost().At().Place != record.InLocker:
			quest.Tally(who, task, len(who.Carried(step.Get)))
		}
	}
}

// credit counts one toward each of a player's tasks that fits. The NPC, if any, speaks their actions.
func credit(who, npc *entity.Creature, fits func(*def.QuestStep) bool) {
	creditTasks(who, npc, quest.Tasks(who, fits))
}

func creditTasks(who, npc *entity.Creature, tasks []quest.Task) {
	for _, task := range tasks {
		if task.Stands(who) && quest.Credit(who, task) {
			complete(who, task, npc)
		}
	}
}

// complete passes a step before its actions run, so that nothing they set off can pass it again.
func complete(who *entity.Creature, task quest.Task, npc *entity.Creature) {
	next, more := quest.Pass(who, task)
	stepRun(who, task, npc).perform()
	if !more {
		quest.Reward(who, task.Quest)
	} else if next.Stands(who) {
		begin(who, next)
	}
}
