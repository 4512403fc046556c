package trigger

import (
	"cmp"
	"fmt"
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
	// who is "the player" of the actions. It can be an NPC, or nil.
	who *entity.Creature
	// self and item are the trigger's owner, and handled is what its event is about, until a wait leaves only their ids.
	self          *entity.Creature
	item, handled *entity.Item

	actions []def.Action
	// next is the index of the action after the one being done.
	next   int
	outer  []record.Block
	locals record.Locals
	// payer is whose budget the work comes from, and work is how much of it this run has done.
	payer entity.ID
	work  int
	// taken has the first action of each branch that any run which shares it has entered.
	taken map[*def.Action]bool

	// stopped is set if the actions have failed, refused by refuse or prevent, and proceeds by proceed.
	stopped, refused, proceeds bool
	// trigger is nil for a topic, a step, and whatever follows a wait; otherwise is set for its else.
	trigger   *def.Trigger
	otherwise bool

	// traced is set while anyone is watching triggers. Why is then what the condition found.
	traced  bool
	opening opening
	why     string
}

func newRun(who *entity.Creature, room *entity.Room, source def.Script, owner entity.Owner) *run {
	r := &run{world: room.World, Stage: record.Stage{Source: source, Room: room.ID}, item: owner.Item}
	r.cast(who)
	r.own(owner.NPC)
	if owner.Item != nil {
		r.Item, r.Cause = owner.Item.Def.ID, who.CharacterID()
	}
	r.payer = cmp.Or(entity.ID(who.CharacterID()), entity.ID(r.Self))
	return r
}

// cast puts a creature, or nobody, in the player's place.
func (r *run) cast(who *entity.Creature) {
	r.who, r.Stands, r.Actor, r.ActorKind = who, "", 0, ""
	if who != nil && who.Room != nil {
		r.Stands = who.Room.ID
	}
	if who != nil && who.NPC != nil {
		r.Actor, r.ActorKind = int64(who.ID), who.NPC.ID
	}
}

// own puts a creature in the NPC's place.
func (r *run) own(self *entity.Creature) {
	if self == nil {
		return
	}
	r.self, r.Self, r.Roams = self, int64(self.ID), false
	if self.NPC != nil {
		r.NPC, r.Dying = self.NPC.ID, self.Room == nil
	}
}

// present reports whether the player is still where the actions left them.
func (r *run) present() bool { return r.who != nil && r.who.Room != nil && r.who.Room.ID == r.Stands }

// room is where the actions happen. It is nil if a reload has removed that.
func (r *run) room() *entity.Room {
	if r.Roams && r.self != nil && r.self.Room != nil {
		return r.self.Room
	}
	return r.world.Room(r.Room)
}

// perform does the actions up to the first wait. It reports false if one of them stopped the rest.
func (r *run) perform() bool {
	r.traced = tracing(r.world)
	if r.traced {
		r.traceOpening()
	}
	for !r.stopped && (r.next < len(r.actions) || r.leaveBlock()) {
		a := &r.actions[r.next]
		r.next++
		if r.Luck != 0 {
			r.Luck += 2 // so that it stays odd, and never 0
		}
		h, known := handlerOf(a)
		if r.traced {
			r.traceAction(a, h.on)
		}
		switch {
		case !known:
			r.world.Fault("%s has an action that this program does not know", r.Source)
		case !r.afford(h.cost):
			r.stop()
		case !r.has(h.on):
		case !r.withinReach(a, h.on):
			r.outOfReach(a)
		default:
			before, booked := r.world.Cost(), r.book(0)
			h.do(r, a)
			// Actions inside this one have booked their own cost.
			r.book(max(0, r.world.Cost()-before-(r.book(0)-booked)))
		}
	}
	if r.traced && r.stopped {
		r.trace("  that stops the rest")
	}
	return !r.stopped
}

// stop drops the rest of the actions, as having failed.
func (r *run) stop() { r.stopped = true }

// end drops the rest of the actions, as being done.
func (r *run) end() { r.actions, r.next, r.outer = nil, 0, nil }

func (r *run) spend(work int) int { return r.world.SpendBudget(r.payer, work) }

// afford books work to the chain, and stops the chain if that is too much.
func (r *run) afford(work int) bool {
	if r.book(costOfWork*time.Duration(work)) > areaLimit {
		r.report(tooMuchAtOnce)
		return false
	}
	// A forced verb lets events settle, which gives the payer a new budget. So the run keeps count too.
	r.work += work
	total := max(r.spend(work), r.work)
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
