package trigger

import (
	"fmt"
	"slices"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

const (
	// budget is the work that one chain may do for one player, waits and all. A test or an action is 1.
	budget = 1000
	// moveCost is more, so that a loop is stopped before it has shown a thousand rooms.
	moveCost = 20
	// bytesPerWork makes a long message count for more, since every reader is sent it.
	bytesPerWork = 100
	// maxWaits stops a chain that forks at each wait.
	maxWaits = 50
)

// run is one list of actions, under way.
type run struct {
	record.Stage
	world *entity.World
	// who is nil for the death of an NPC that no player had a share in.
	who     *entity.Creature
	actions []def.Action
	// next is the index of the action after the one being done.
	next    int
	stopped bool

	// trigger is nil for a topic, a step, and whatever follows a wait; otherwise is set for its else.
	trigger   *def.Trigger
	otherwise bool
}

func newRun(who *entity.Creature, room *entity.Room, source def.Script, npc *entity.Creature) *run {
	r := &run{world: room.World, who: who, Stage: record.Stage{Source: source, Room: room.ID}}
	if who != nil && who.Room != nil {
		r.Stands = who.Room.ID
	}
	if npc != nil {
		r.NPC, r.Dying = npc.NPC.ID, npc.Room == nil
	}
	return r
}

// present reports whether the player is still where the actions left them.
func (r *run) present() bool { return r.who != nil && r.who.Room != nil && r.who.Room.ID == r.Stands }

// room is where the actions happen. It is nil if a reload has removed that.
func (r *run) room() *entity.Room { return r.world.Room(r.Room) }

// perform does the actions up to the first wait. It reports false if one of them stopped the rest.
func (r *run) perform() bool {
	for !r.stopped && r.next < len(r.actions) {
		a := &r.actions[r.next]
		r.next++
		switch h, known := handlerOf(a); {
		case !known:
			r.world.Fault("%s has an action that this program does not know", r.Source)
		case !r.afford(h.cost):
			r.stop()
		case r.has(h.on):
			before := r.world.Cost()
			h.do(r, a)
			r.book(r.world.Cost() - before)
		}
	}
	return !r.stopped
}

// stop drops the rest of the actions, as having failed.
func (r *run) stop() { r.stopped = true }

// refuses reports whether the actions will stop the act that set them off.
func (r *run) refuses() bool {
	i := slices.IndexFunc(r.actions, func(a def.Action) bool { return a.Refuse != "" || a.Wait > 0 })
	return i >= 0 && r.actions[i].Refuse != ""
}

func (r *run) spend(work int) int { return r.world.SpendBudget(entity.ID(r.who.CharacterID()), work) }

// afford books work to the chain, and stops the chain if that is too much.
func (r *run) afford(work int) bool {
	if r.book(costOfWork*time.Duration(work)) > areaLimit {
		r.report(tooMuchAtOnce)
		return false
	}
	total := r.spend(work)
	if total > budget && total-work <= budget {
		r.abandon()
	}
	return total <= budget
}

func (r *run) abandon() {
	r.report("it is part of a chain that feeds itself, or that is too long")
	if r.who != nil {
		r.who.Tell(text.Faint.Paint("(Something here was going round in circles, and has been stopped.)"))
	}
}

// wait puts the rest of the actions off.
func (r *run) wait(a *def.Action) {
	rest, work := withinBudget(r.actions[r.next:])
	p, waiting := r.who.Player, r.waitingWork()
	r.next = len(r.actions)
	r.book(costOfWork * time.Duration(waiting+work))
	switch {
	case len(rest) == 0:
		return
	case len(p.Profile().Waits) >= maxWaits, waiting > 0 && waiting+work > maxWaiting:
		r.report(fmt.Sprintf("%d triggers are already waiting for one player", len(p.Profile().Waits)))
		// Its forks go too, or they would fill the list again.
		p.EditProfile().Waits = slices.DeleteFunc(p.Profile().Waits, func(w record.Wait) bool { return w.Stage.Source == r.Source })
	default:
		wait := record.Wait{Until: r.world.Now + a.Wait, Actions: rest, Stage: r.Stage, BudgetSpent: r.spend(0)}
		profile := p.EditProfile()
		profile.Waits = append(profile.Waits, wait)
		r.world.Schedule(wait.Until, entity.Timer{Kind: entity.WaitTimer, Creature: r.who.ID})
	}
}

// resume goes on with the first of a character's waits that is over. Each has a timer, and so a chain, of its own.
func resume(who *entity.Creature) {
	p := who.Player
	i := slices.IndexFunc(p.Profile().Waits, func(w record.Wait) bool { return w.Until <= who.World.Now })
	if i < 0 {
		return
	}
	wait := p.Profile().Waits[i]
	r := &run{Stage: wait.Stage, world: who.World, who: who, actions: wait.Actions}
	if r.rationSpent() {
		r.world.Schedule(r.world.Now+1, entity.Timer{Kind: entity.WaitTimer, Creature: who.ID})
		return
	}
	r.book(costOfWork * time.Duration(r.waitingWork()))
	p.EditProfile().Waits = slices.Delete(p.Profile().Waits, i, i+1)
	r.spend(wait.BudgetSpent)
	r.perform()
}

// Restart sets the timers of the waits that a game was saved with.
func Restart(w *entity.World) {
	for _, c := range w.Residents() {
		for _, wait := range c.Player.Profile().Waits {
			w.Schedule(wait.Until, entity.Timer{Kind: entity.WaitTimer, Creature: c.ID})
		}
	}
}

// quietState is when each faulty list of actions may next be reported.
const quietState = entity.RunState[map[string]def.Ticks]("quiet_until")

// report tells the area's builders and the admins why a list of actions was cut short. It is logged for those who are away.
func (r *run) report(why string) {
	const quiet = 60 * def.Second
	w, place := r.world, r.Source.String()
	if why == tooMuchAtOnce {
		area, _ := def.Split(r.Source.Owner)
		place = "some triggers of " + string(area) // it may stop hundreds
	}
	quietUntil := madeMap(quietState.Of(w))
	if quietUntil[place] > w.Now {
		return
	}
	quietUntil[place] = w.Now + quiet
	notice := fmt.Sprintf("Stopped %s in %s: %s.", place, r.Room, why)
	if at := w.Defs.Written[r.Source]; at != "" {
		notice += " See " + at + "."
	}
	w.Write(record.Audit{At: w.Wall, By: "triggers", Room: r.Room, Command: notice})
	area, _ := def.Split(r.Source.Owner)
	for _, c := range w.Online {
		if c.Builds(area) {
			c.Tell(text.Warning.Paint(notice))
		}
	}
}
