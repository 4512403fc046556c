package trigger

import (
	"iter"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

const clocksState = entity.RunState[map[def.RoomID]roomClock]("clocks")

// roomClock times the triggers of a room that has players in it.
type roomClock struct {
	Since def.Ticks `json:"since"`
	Next  def.Ticks `json:"next"`
}

func clocks(w *entity.World) map[def.RoomID]roomClock { return madeMap(clocksState.Of(w)) }

// madeMap makes *m if it is nil, and returns it.
func madeMap[K comparable, V any](m *map[K]V) map[K]V {
	if *m == nil {
		*m = map[K]V{}
	}
	return *m
}

// RunTimer handles the timers for waits, for items that last only so long, and for triggers on timer.
func RunTimer(w *entity.World, timer entity.Timer) {
	switch timer.Kind {
	case entity.WaitTimer:
		resume(w, timer)
	case entity.LastsTimer:
		runOut(w.Item(timer.Item))
	default:
		strike(w, timer)
	}
}

// strike runs the triggers on timer that are due in a room.
func strike(w *entity.World, timer entity.Timer) {
	clock, running := clocks(w)[timer.Room]
	if !running || clock.Next != w.Now {
		return
	}
	room := w.Room(timer.Room)
	if room == nil {
		delete(clocks(w), timer.Room)
		return
	}
	clocks(w)[room.ID] = roomClock{Since: clock.Since}
	var plan Plan
	for t := range timed(room) {
		if elapsed := w.Now - clock.Since; elapsed%t.every() == 0 {
			plan = append(plan, planForAll(t.players, room, t.owner, t.index)...)
		}
	}
	plan.followWithinRation()
	SetClock(room)
}

// Pulse runs the triggers on pulse that are due at this heartbeat. They keep the game's own time, so there is nothing to save.
func Pulse(w *entity.World) {
	due := func(_ entity.Owner, t *def.Trigger) bool { return w.Now%t.Every < def.Heartbeat }
	for _, id := range w.Defs.Pulsing {
		room := w.Room(id)
		planOwn(entity.Owner{Triggers: room.Def.Triggers}, nil, room, def.OnPulse, nil, due).followWithinRation()
		w.RunEvents() // so that each room has a chain, and a budget, of its own
	}
}

// followWithinRation is Follow for actions that will come round again, and so can be passed over.
func (p Plan) followWithinRation() {
	for _, r := range p {
		if r.rationSpent() {
			r.report(tooMuchAtOnce)
		} else {
			r.perform()
		}
	}
}

// startClock is SetClock for a player who has just come in. Time in a room counts from its first player's arrival.
func startClock(who *entity.Creature) {
	if !near(who, def.OnTimer) {
		return
	}
	room := who.Room
	if !slices.ContainsFunc(room.Creatures, func(c *entity.Creature) bool { return c.Player != nil && c != who }) {
		delete(clocks(who.World), room.ID)
	}
	SetClock(room)
}

// SetClock sets a room's clock for the next trigger on timer that is due there, or stops it if there is none.
func SetClock(room *entity.Room) {
	w := room.World
	clock, running := clocks(w)[room.ID]
	if !running {
		clock.Since = w.Now
	} else if clock.Next == w.Now {
		return // its timer will run later in this tick
	}
	var next def.Ticks
	for t := range timed(room) {
		if due := w.Now + t.every() - (w.Now-clock.Since)%t.every(); next == 0 || due < next {
			next = due
		}
	}
	switch {
	case next == 0:
		delete(clocks(w), room.ID)
	case next != clock.Next:
		clocks(w)[room.ID] = roomClock{Since: clock.Since, Next: next}
		w.Schedule(next, entity.Timer{Kind: entity.ClockTimer, Room: room.ID})
	}
}

// timedTrigger is a trigger on timer, with the players that it is for.
type timedTrigger struct {
	owner   entity.Owner
	index   int
	players []*entity.Creature
}

func (t timedTrigger) every() def.Ticks { return t.owner.Triggers[t.index].Every }

// timed yields the triggers on timer of a room with players in it. Those of a carried item are for its bearer alone.
func timed(room *entity.Room) iter.Seq[timedTrigger] {
	return func(yield func(timedTrigger) bool) {
		if room.Area.Players == 0 {
			return
		}
		players := slices.DeleteFunc(slices.Clone(room.Creatures), func(c *entity.Creature) bool { return c.Player == nil })
		each := func(owners iter.Seq[entity.Owner], players []*entity.Creature) bool {
			for owner := range distinct(owners) {
				for i := range owner.Triggers {
					if owner.Triggers[i].On == def.OnTimer && !yield(timedTrigger{owner, i, players}) {
						return false
					}
				}
			}
			return true
		}
		more := len(players) > 0 && each(room.Owners(), players)
		for i := 0; more && i < len(players); i++ {
			more = each(carried(players[i]), players[i:i+1])
		}
	}
}
