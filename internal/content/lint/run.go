package lint

import (
	"cmp"
	"math"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// site is the room where a script's owner was found. If the owner roams, the script may run elsewhere too.
type site struct {
	room  *def.Room
	roams bool
	// from is where the player is, if the script has turned to another room.
	from *def.Room
}

// flag is a shared flag, or one that each of several owners has. The two are distinct even if they have the same name.
type flag struct {
	shared bool
	id     def.FlagID
}

// flagOf does not tell one owner's flag from another's, since a block can put one creature in another's place.
func flagOf[Name ~string](kind formula.Fact, name Name) flag {
	return flag{kind == formula.World, def.FlagID(name)}
}

// span holds all the values that a flag can take. They always include the 0 that it starts at.
type span struct{ low, high float64 }

type questStep struct {
	quest  def.QuestID
	number int
}

// schedule runs s once its event can happen and its condition can hold.
func (e *explorer) schedule(s script, at site) {
	e.budget -= 1 + len(s.actions)
	if len(s.actions) == 0 {
		return
	}
	e.when(func() bool {
		fires := s.item == "" || e.held[s.item] || e.seen[s.item] && s.event != def.OnGive
		return fires && (s.otherwise || s.condition.MayHold(e.ranges))
	}, func() { e.perform(s, at) }, append(dependencies(s.condition), s.item)...)
}

// dependencies lists what a condition's answer depends on.
func dependencies(condition formula.Condition) (all []any) {
	for _, q := range condition.Queries() {
		switch q.Fact {
		case formula.Flag, formula.World, formula.Own, formula.Room:
			all = append(all, flagOf(q.Fact, q.Name))
		case formula.Has, formula.Wearing, formula.Lying:
			all = append(all, def.ItemID(q.Name))
		case formula.Here:
			all = append(all, def.NPCID(q.Name))
		case formula.Step, formula.Done:
			all = append(all, def.QuestID(q.Name))
		}
	}
	return all
}

// ranges says what a condition's query could answer, given all that is known to be possible.
func (e *explorer) ranges(q formula.Query) (low, high float64) {
	quest := def.QuestID(q.Name)
	switch q.Fact {
	case formula.Flag, formula.World, formula.Own, formula.Room:
		values := e.flags[flagOf(q.Fact, q.Name)]
		return values.low, values.high
	case formula.Has, formula.Wearing:
		// An NPC may have it as kit.
		return 0, formula.Truth(e.held[def.ItemID(q.Name)] || q.Self) * math.MaxInt32
	case formula.Lying:
		return 0, formula.Truth(e.seen[def.ItemID(q.Name)]) * math.MaxInt32
	case formula.Luck:
		return 0, 1
	case formula.Here:
		return 0, formula.Truth(e.met[def.NPCID(q.Name)]) * math.MaxInt32
	case formula.Step:
		return 0, float64(min(e.progress[quest], len(e.world.Quests[quest].Steps)))
	case formula.Done:
		if e.finished(e.world.Quests[quest]) && e.world.Quests[quest].Repeat > 0 {
			return 0, math.Inf(1)
		}
		return 0, formula.Truth(e.finished(e.world.Quests[quest]))
	case formula.Skill:
		return 0, def.MaxSkill
	case formula.Added, formula.Local, formula.Name, formula.Pronoun, formula.Leader, formula.Where, formula.AnyRoom, formula.Holding, formula.Choice, formula.Slot, formula.Stat,
		formula.Clock, formula.Period, formula.Weekday, formula.Month, formula.Season, formula.Year:
		return math.Inf(-1), math.Inf(1)
	default:
		return 0, math.Inf(1)
	}
}

func (e *explorer) perform(s script, at site) {
	for i, a := range s.actions {
		switch {
		case a.Take != "":
			s.actions = s.actions[i+1:]
			e.when(func() bool { return e.held[a.Take] }, func() { e.perform(s, at) }, a.Take)
			return
		case a.Move != "":
			e.travel(cmp.Or(at.from, at.room), a.Move)
		case !a.MoveTo.IsZero():
			e.travelByValue(cmp.Or(at.from, at.room), at.room.Area)
		case a.Spawn != "":
			e.meet(a.Spawn, at.room)
		case a.Adopt != "":
			e.meet(a.Adopt, at.room)
		case a.Place != "":
			e.find(a.Place, at.room)
		case a.Give != "":
			e.find(a.Give, at.room)
		case a.Open != nil:
			e.openExit(*a.Open, at)
		case a.Shut != nil:
			e.openExit(*a.Shut, at)
		case a.Reveal != nil:
			e.revealExit(*a.Reveal, at)
		case a.Set != nil, a.SetWorld != nil, a.SetRoom != nil, a.SetOwn != nil:
			e.set(a.FlagChange())
		case !a.If.IsZero():
			e.schedule(script{actions: a.Then, condition: a.If, npc: s.npc}, at)
			e.schedule(s.inner(a.Else), at)
		case a.In != "":
			e.schedule(s.inner(a.Do), site{room: e.world.Rooms[a.In], from: cmp.Or(at.from, at.room)})
		case a.As != "":
			e.when(func() bool { return e.met[a.As] }, func() { e.perform(s.inner(a.Do), at) }, a.As)
		case len(a.Blocks()) > 0:
			for _, block := range a.Blocks() {
				e.schedule(s.inner(block), at)
			}
		case a.Call != "":
			if e.firstSighting(a.Call, at.room) {
				e.schedule(script{actions: e.world.Routines[a.Call].Do}, at)
			}
		case a.Go != "" && s.npc != "":
			e.meet(s.npc, e.world.Rooms[a.Go])
		case a.Stop, a.Refuse != "":
			return
		case a.Start != "" && e.progress[a.Start] == 0:
			e.offer(e.world.Quests[a.Start], at.room)
		case a.Advance != "":
			e.advance(e.world.Quests[a.Advance], s)
		case a.Extension != nil:
			e.reachMentions(&s.actions[i], at.room)
		}
	}
}

// travelByValue counts a move whose end is worked out in play in the builder's favour: it may lead anywhere in the area.
func (e *explorer) travelByValue(from *def.Room, area *def.Area) {
	if !e.firstSighting(area, from) {
		return
	}
	e.budget -= len(area.Rooms)
	for _, room := range sorted(area.Rooms) {
		e.travel(from, room.ID)
	}
}

func (e *explorer) openExit(ref def.ExitRef, at site) {
	if exit := e.revealExit(ref, at); exit != nil && exit.Door != nil {
		e.open(exit.Door)
	}
}

// revealExit returns the exit, if it is known which that is.
func (e *explorer) revealExit(ref def.ExitRef, at site) *def.Exit {
	room := at.room
	if ref.Room != "" {
		room = e.world.Rooms[ref.Room]
	} else if at.roams {
		e.open(ref.Way)
	}
	exit := room.Exit(ref.Way)
	if exit != nil {
		e.open(exit)
	}
	return exit
}

func (e *explorer) set(change *def.FlagChange, kind formula.Fact) {
	anything := func(formula.Query) (low, high float64) { return math.Inf(-1), math.Inf(1) }
	low, high := change.To.Range(anything)
	if change.Text != "" {
		low, high = anything(formula.Query{})
	} else if !change.Add.IsZero() {
		// It can be added again and again.
		low, high = change.Add.Range(anything)
		low, high = min(low, 0)*formula.MaxNumber, max(high, 0)*formula.MaxNumber
	}
	key := flagOf(kind, change.Flag)
	old := e.flags[key]
	if wider := (span{min(old.low, low), max(old.high, high)}); wider != old {
		e.flags[key] = wider
		e.changed(key)
	}
}

// advance notes each step of quest that s could complete, going by its condition.
func (e *explorer) advance(quest *def.Quest, s script) {
	e.budget -= len(quest.Steps)
	if e.budget < 0 {
		return
	}
	for i := range quest.Steps {
		step := questStep{quest.ID, i + 1}
		atStep := func(q formula.Query) (low, high float64) {
			if q.Fact == formula.Step && q.Name == string(quest.ID) {
				return float64(step.number), float64(step.number)
			}
			return e.ranges(q)
		}
		if !e.advanced[step] {
			e.when(func() bool { return s.otherwise || s.condition.MayHold(atStep) }, func() {
				e.advanced[step] = true
				e.changed(step)
			}, dependencies(s.condition)...)
		}
	}
}

// offer starts a quest once what it needs can hold.
func (e *explorer) offer(quest *def.Quest, room *def.Room) {
	e.offered[quest.ID] = true
	e.when(func() bool { return quest.Needs.MayHold(e.ranges) }, func() {
		if e.progress[quest.ID] == 0 {
			e.pursue(quest, 1, room)
		}
	}, dependencies(quest.Needs)...)
}

func (e *explorer) finished(quest *def.Quest) bool { return e.progress[quest.ID] > len(quest.Steps) }

// pursue brings a quest to the step of this number. Room is where the one before was done, as far as is known.
func (e *explorer) pursue(quest *def.Quest, number int, room *def.Room) {
	e.progress[quest.ID] = number
	e.changed(quest.ID)
	if e.finished(quest) {
		for _, id := range quest.Reward.Items {
			e.find(id, room)
		}
		return
	}
	goal, step := quest.Steps[number-1], questStep{quest.ID, number}
	e.when(func() bool { return e.advanced[step] || e.obstacle(goal) == "" }, func() {
		if goal.Visit != "" {
			room = e.world.Rooms[goal.Visit]
		}
		e.perform(script{actions: goal.Do}, site{room: room, roams: true})
		e.pursue(quest, number+1, room)
	}, step, goal.Kill, goal.Visit, goal.Get, goal.Give, goal.To, goal.Talk)
}

// obstacle says why a step's own goal cannot be met, or is empty.
func (e *explorer) obstacle(goal def.QuestStep) string {
	// A step has one goal, so each concatenation picks out the one id that is set, if any.
	npc, item := goal.Kill+goal.To+goal.Talk, goal.Get+goal.Give
	switch {
	case goal.Visit != "" && !e.reached[goal.Visit]:
		return string(goal.Visit) + " cannot be reached"
	case item != "" && !e.held[item]:
		return "there is no way to get " + string(item)
	case npc != "" && !e.met[npc]:
		return string(npc) + " is nowhere that can be reached"
	case goal.Kill != "" && !killable(e.world.NPCs[npc]):
		return string(npc) + " cannot be harmed"
	case npc == "" && item == "" && goal.Visit == "" && goal.Deed == "":
		return `no trigger or topic that can run has "advance" for this step`
	default:
		return ""
	}
}
