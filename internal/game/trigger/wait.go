package trigger

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// A wait is saved with its player. One that has no player is a row of this table of the game's.
const (
	waitsTable = "triggers.waits"
	// maxWaitsInArea is maxWaits for those.
	maxWaitsInArea = 200
)

// busyState is when each trigger with one_at_a_time will go on, by its turnOf.
const busyState = entity.RunState[map[string]def.Ticks]("busy_until")

// turnOf tells a run's trigger and owner from all others.
func turnOf(r *run) string {
	switch {
	case r.self != nil:
		return fmt.Sprint(r.Source, " ", r.Self)
	case r.item != nil && r.item.Serial != 0:
		return fmt.Sprint(r.Source, " #", r.item.Serial)
	default:
		return fmt.Sprint(r.Source, " ", r.Room)
	}
}

// wait puts the rest of the actions off.
func (r *run) wait(a *def.Action) {
	rest := withinBudget(r.actions[r.next:])
	wait := record.Wait{Until: r.world.Now + a.Wait, Actions: rest, Outer: r.outer, Stage: r.Stage, Locals: r.locals, BudgetSpent: max(r.spend(0), r.work)}
	if r.item != nil {
		wait.Stage.Serial = r.item.Serial
	}
	if r.handled != nil {
		wait.Stage.Handled = r.handled.Serial
	}
	r.end()
	if r.Turn != "" {
		busy := madeMap(busyState.Of(r.world))
		maps.DeleteFunc(busy, func(_ string, until def.Ticks) bool { return until <= r.world.Now })
		busy[r.Turn] = wait.Until
	}
	switch work := workOf(wait); {
	case work == 0:
	case work > maxInOneWait:
		r.report("too many actions follow one wait; move some into routines")
	case r.who != nil && r.who.Player != nil:
		r.waitWithPlayer(wait, work)
	default:
		r.waitAlone(wait, work)
	}
}

func (r *run) waitWithPlayer(wait record.Wait, work int) {
	p, waiting := r.who.Player, r.waitingWork()
	r.book(costOfWork * time.Duration(waiting+work))
	if len(p.Profile().Waits) >= maxWaits || waiting > 0 && waiting+work > maxWaiting {
		r.report(fmt.Sprintf("%d triggers are already waiting for one player", len(p.Profile().Waits)))
		// Its forks go too, or they would fill the list again.
		p.EditProfile().Waits = slices.DeleteFunc(p.Profile().Waits, func(w record.Wait) bool { return w.Stage.Source == r.Source })
		return
	}
	profile := p.EditProfile()
	profile.Waits = append(profile.Waits, wait)
	r.world.Schedule(wait.Until, entity.Timer{Kind: entity.WaitTimer, Creature: r.who.ID})
}

func (r *run) waitAlone(wait record.Wait, work int) {
	r.book(costOfWork * time.Duration(work))
	table := waitsOf(r.Source)
	if len(r.world.Tables().Rows(table)) >= maxWaitsInArea {
		r.report(fmt.Sprintf("%d triggers with no player are already waiting in its area", maxWaitsInArea))
		return
	}
	row := r.world.Tables().Add(table, nil)
	*entity.ValueOf[record.Wait](row) = wait
	r.world.Schedule(wait.Until, timerFor(row))
}

// waitsOf names the table for a script's waits. Each area has its own, so that one cannot crowd out another.
func waitsOf(source def.Script) string {
	area, _ := def.Split(source.Owner)
	return waitsTable + "." + string(area)
}

func timerFor(row *entity.Row) entity.Timer {
	return entity.Timer{Kind: entity.WaitTimer, Name: row.Record().Name, Row: row.Record().ID}
}

// resume goes on with a wait that is over. Each has a timer, and so a chain, of its own.
func resume(w *entity.World, timer entity.Timer) {
	wait, remove, ok := dueWait(w, timer)
	if !ok {
		return
	}
	r := &run{Stage: wait.Stage, world: w, actions: wait.Actions, outer: slices.Clone(wait.Outer), locals: wait.Locals, opening: resumed}
	if r.rationSpent() {
		w.Schedule(w.Now+1, timer)
		return
	}
	r.who, r.self = cmp.Or(w.Creature(timer.Creature), recall(w, r.Actor, r.ActorKind)), recall(w, r.Self, r.NPC)
	r.item, r.handled, r.payer = w.Item(r.Serial), w.Item(r.Handled), cmp.Or(timer.Creature, entity.ID(r.Self))
	if r.Pursues {
		r.cast(r.who)
	}
	if r.Serial == 0 && r.Item != "" && r.room() != nil {
		r.item = lists.First(lists.Filter(r.room().Items, func(it *entity.Item) bool { return it.Def.ID == r.Item && it.Serial == 0 }))
	}
	if timer.Creature != 0 {
		r.book(costOfWork * time.Duration(r.waitingWork()))
	}
	remove()
	r.work = r.spend(wait.BudgetSpent)
	if r.stillGranted(wait) {
		r.perform()
	}
}

// dueWait finds the wait that a timer is for: its row, or the first of its character's that is over.
func dueWait(w *entity.World, timer entity.Timer) (wait record.Wait, remove func(), ok bool) {
	if who := w.Creature(timer.Creature); who != nil {
		p := who.Player
		if i := slices.IndexFunc(p.Profile().Waits, func(wait record.Wait) bool { return wait.Until <= w.Now }); i >= 0 {
			return p.Profile().Waits[i], func() { p.EditProfile().Waits = slices.Delete(p.Profile().Waits, i, i+1) }, true
		}
	}
	for _, row := range w.Tables().Rows(timer.Name) {
		if row.Record().ID == timer.Row {
			return *entity.ValueOf[record.Wait](row), row.Delete, true
		}
	}
	return wait, nil, false
}

// recall finds a creature again. An NPC's id may have gone to another since a crash, so its kind must agree.
func recall(w *entity.World, id int64, kind def.NPCID) *entity.Creature {
	if c := w.Creature(entity.ID(id)); c != nil && (c.NPC == nil || c.NPC.ID == kind) {
		return c
	}
	return nil
}

// Restart sets the timers of the waits that a game was saved with.
func Restart(w *entity.World) {
	for _, c := range w.Residents() {
		for _, wait := range c.Player.Profile().Waits {
			w.Schedule(wait.Until, entity.Timer{Kind: entity.WaitTimer, Creature: c.ID})
		}
	}
	for _, table := range w.Tables().Names() {
		if !strings.HasPrefix(table, waitsTable+".") {
			continue
		}
		for _, row := range w.Tables().Rows(table) {
			w.Schedule(entity.ValueOf[record.Wait](row).Until, timerFor(row))
		}
	}
}
