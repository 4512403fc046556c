package trigger

import (
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file lets the staff read and change what triggers keep.

// Flags is the flags of one thing.
type Flags struct{ store flagStore }

// WorldFlags is those that set_world sets.
func WorldFlags(w *entity.World) Flags { return Flags{flagStore{world: w}} }

// RoomFlags is those that set_room sets.
func RoomFlags(room *entity.Room) Flags { return Flags{roomFlags(room)} }

// CreatureFlags is those of a character or an NPC.
func CreatureFlags(c *entity.Creature) Flags { return Flags{flagStore{creature: c}} }

// ItemFlags is those that an item's set_own sets.
func ItemFlags(it *entity.Item) Flags { return Flags{ownFlags(nil, it, it.At().Room)} }

// Set gives one a value.
func (f Flags) Set(id def.FlagID, value formula.Value) { f.store.set(id, value) }

// All is a copy of those that are not 0.
func (f Flags) All() record.Flags {
	switch s := f.store; {
	case s.item != nil:
		return maps.Clone(s.item.State().Flags)
	case s.creature != nil && s.creature.Player != nil:
		return maps.Clone(s.creature.Player.Profile().Flags)
	case s.creature != nil:
		return maps.Clone(s.creature.Mind.Flags)
	}
	all := record.Flags{}
	for id, value := range f.store.world.Flags() {
		if name, ours := strings.CutSuffix(string(id), string(f.store.suffix)); ours && !strings.Contains(name, "@") {
			all[def.FlagID(name)] = value
		}
	}
	return all
}

// Waits lists the triggers that are waiting: those with no player, and then those of each resident.
func Waits(w *entity.World) (waits []record.Wait) {
	for _, table := range w.Tables().Names() {
		if !strings.HasPrefix(table, waitsTable+".") {
			continue
		}
		for _, row := range w.Tables().Rows(table) {
			waits = append(waits, *entity.Decode[record.Wait](w, table, row.Record().Value))
		}
	}
	for _, c := range w.Residents() {
		waits = append(waits, c.Player.Profile().Waits...)
	}
	return waits
}

// CancelWaits drops the waits with no player that an area's scripts have begun, and counts them.
func CancelWaits(w *entity.World, area def.AreaID) (cancelled int) {
	for _, was := range def.WithFormer(w.Defs.Renames, []def.AreaID{area}) {
		for _, row := range slices.Clone(w.Tables().Rows(waitsOf(def.Script{Owner: string(was)}))) {
			row.Delete()
			cancelled++
		}
	}
	return cancelled
}

// DecidesReward reports whether a flag is read by a script that pays, gives or moves a quest on, or by one that sets such a flag.
func DecidesReward(defs *def.Content, flag def.FlagID) bool {
	scripts, decisive := effectsOfScripts(defs), map[def.FlagID]bool{}
	for grew := true; grew && !decisive[flag]; {
		known := len(decisive)
		for _, s := range scripts {
			if s.rewards || slices.ContainsFunc(s.sets, func(id def.FlagID) bool { return decisive[id] }) {
				for _, id := range s.reads {
					decisive[id] = true
				}
			}
		}
		grew = len(decisive) > known
	}
	return decisive[flag]
}

// effects is what one script, with the routines that it calls, has to do with flags and rewards.
type effects struct {
	reads, sets []def.FlagID
	rewards     bool
	called      []def.RoutineID
}

func (e *effects) read(expressions ...formula.Expression) {
	for _, expression := range expressions {
		for _, q := range expression.Queries() {
			if def.KindOfFact(q.Fact) == def.FlagKind {
				e.reads = append(e.reads, def.FlagID(q.Name))
			}
		}
	}
}

func (e *effects) add(defs *def.Content, actions []def.Action) {
	for a := range def.AllActions(actions) {
		e.read(a.Expressions()...)
		e.rewards = e.rewards || !a.Pay.IsZero() || a.Give != "" || a.Place != "" || a.Start != "" || a.Advance != "" || a.Adopt != "" || a.Extension != nil
		if change, _ := a.FlagChange(); change != nil {
			e.sets = append(e.sets, change.Flag)
		}
		if routine := defs.Routines[a.Call]; routine != nil && !slices.Contains(e.called, a.Call) {
			e.called = append(e.called, a.Call)
			e.add(defs, routine.Do)
		}
	}
}

func effectsOfScripts(defs *def.Content) (all []effects) {
	script := func(test formula.Condition, actions ...[]def.Action) {
		var e effects
		e.read(test.Expression)
		e.add(defs, slices.Concat(actions...))
		all = append(all, e)
	}
	triggers := func(triggers []def.Trigger) {
		for _, t := range triggers {
			script(t.If, t.Do, t.Else)
		}
	}
	for _, area := range defs.Areas {
		triggers(area.Triggers)
	}
	for _, room := range defs.RoomOrder {
		triggers(room.Triggers)
	}
	for _, item := range defs.Items {
		triggers(item.Triggers)
		if item.Use != nil {
			script(formula.Condition{}, item.Use.Do)
		}
	}
	for _, npc := range defs.NPCs {
		triggers(npc.Triggers)
		for _, topic := range npc.Topics {
			script(topic.If, topic.Do)
		}
	}
	for _, q := range defs.Quests {
		script(q.Needs, []def.Action{{Start: q.ID}})
		for _, step := range q.Steps {
			script(formula.Condition{}, step.Do)
		}
	}
	return all
}
