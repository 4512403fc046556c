package entity

import (
	"slices"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Timer asks for something to be looked at on a later tick. The deadline
// itself lives in the thing's state, so a timer need not be cancelled: one that
// has been overtaken finds nothing due, and does nothing.
type Timer struct {
	Kind     TimerKind     `json:"kind"`
	Creature ID            `json:"creature,omitempty"`
	Room     def.RoomID    `json:"room,omitempty"`
	Item     record.Serial `json:"item,omitempty"`
	Name     string        `json:"name,omitempty"`
	Row      record.RowID  `json:"row,omitempty"`
}

// TimerKind says what a timer is for.
type TimerKind string

// The kinds of timer.
const (
	TurnTimer      TimerKind = "turn"      // Creature may act
	EffectTimer    TimerKind = "effect"    // an effect on Creature ends
	WindupTimer    TimerKind = "windup"    // Creature's announced attack goes off
	LinkDeadTimer  TimerKind = "link-dead" // Creature has been without a link for long enough
	GroundTimer    TimerKind = "ground"    // fire or smoke in Room moves on
	ExitTimer      TimerKind = "exit"      // a door or hidden exit of Room resets
	RespawnTimer   TimerKind = "respawn"   // a spawn of Room comes back
	ExpiryTimer    TimerKind = "expiry"    // Item's time is up
	ShutdownTimer  TimerKind = "shutdown"  // the countdown has something to say
	ExtensionTimer TimerKind = "extension" // the timer Name of an extension is due, for Creature or the whole game
)

// Schedule sets t for the given tick, or for the next if that has come already.
func (w *World) Schedule(at def.Ticks, t Timer) {
	at = max(at, w.Now+1)
	due, ok := w.timers[at]
	if !ok {
		due = takeSpare(&w.spareTimers)
	}
	w.timers[at] = append(due, t)
}

// unschedule removes t from a tick that has yet to come.
func (w *World) unschedule(at def.Ticks, t Timer) {
	due, ok := w.timers[at]
	if !ok {
		return
	}
	w.timers[at] = slices.DeleteFunc(due, func(other Timer) bool { return other == t })
	if len(w.timers[at]) == 0 {
		delete(w.timers, at)
	}
}

// RunTimers hands each timer of the current tick to run, in the order that they were set.
func (w *World) RunTimers(run func(Timer)) {
	const maxSpare = 64
	due, ok := w.timers[w.Now]
	if !ok {
		return
	}
	delete(w.timers, w.Now)
	for _, timer := range due {
		run(timer)
		w.RunEvents()
	}
	if len(w.spareTimers) < maxSpare && cap(due) <= maxSpare {
		w.spareTimers = append(w.spareTimers, due[:0])
	}
}

// ScheduleTurn gives c a turn at the given tick, unless it has one sooner. A turn that
// finds c with more to do asks for the next.
func (c *Creature) ScheduleTurn(at def.Ticks) {
	at = max(at, c.World.Now+1)
	if c.TurnAt == 0 || c.TurnAt < c.World.Now || at < c.TurnAt {
		c.TurnAt = at
		c.World.Schedule(at, Timer{Kind: TurnTimer, Creature: c.ID})
	}
}

// TakeTurn reports whether c's turn is now, and uses it up. Until then it
// stands, so that a blow earlier in the same tick cannot put it off.
func (c *Creature) TakeTurn() bool {
	if c.TurnAt != c.World.Now {
		return false
	}
	c.TurnAt = 0
	return c.Room != nil
}

// Recover keeps c from acting for a while.
func (c *Creature) Recover(span def.Ticks) {
	c.ReadyAt = max(c.ReadyAt, c.World.Now+span)
	c.ScheduleTurn(c.ReadyAt)
}

// Ready reports whether c has recovered from its last action.
func (c *Creature) Ready() bool { return c.ReadyAt <= c.World.Now }

// JoinHeartbeat puts c on the heartbeat. A heartbeat visits only those who have joined it.
func (c *Creature) JoinHeartbeat() {
	if !c.onHeartbeat {
		c.onHeartbeat = true
		c.World.heartbeat = append(c.World.heartbeat, c)
	}
}

// RunHeartbeat calls beat for each creature on the heartbeat. One stays on it for as long as beat returns true.
func (w *World) RunHeartbeat(beat func(*Creature) (again bool)) {
	beating := w.heartbeat
	w.heartbeat = w.spareHeartbeat
	defer func() { w.spareHeartbeat = emptied(beating) }()
	for _, c := range beating {
		c.onHeartbeat = false
		if c.Room == nil {
			continue
		}
		c.Touch()
		if beat(c) {
			c.JoinHeartbeat()
		}
	}
}
