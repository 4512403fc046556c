package engine

import (
	"time"

	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/game/auto"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/light"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/social"
	"cragwood/internal/game/staff"
	"cragwood/internal/game/trigger"
	"cragwood/internal/game/weather"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// tick runs the heartbeat, if one is due, and then the timers. In that order an
// effect of four seconds always sees four heartbeats.
func (e *Engine) tick(wall time.Time) {
	w := e.world
	w.Wall = wall
	w.Now++
	if w.Now%def.Heartbeat == 0 {
		w.RunHeartbeat(beat)
		light.Beat(w)
		weather.Beat(w)
		trigger.Pulse(w)
		w.RunEvents()
	}
	w.RunTimers(e.runTimer)
	staff.EndMutes(w)
	e.releaseHeld()
	e.sweepFeeds()
	w.Unload()
}

// beat is one creature's heartbeat. It reports whether the next has anything to do.
func beat(c *entity.Creature) (again bool) {
	climbing.Beat(c)
	return combat.Beat(c)
}

func (e *Engine) runTimer(timer entity.Timer) {
	w := e.world
	switch timer.Kind {
	case entity.TurnTimer:
		if c := w.Creature(timer.Creature); c != nil && c.TakeTurn() {
			e.turn(c)
		}
	case entity.EffectTimer, entity.WindupTimer, entity.GroundTimer:
		combat.Ring(w, timer)
	case entity.WaitTimer, entity.ClockTimer, entity.LastsTimer:
		trigger.RunTimer(w, timer)
	case entity.LinkDeadTimer:
		if c := w.Creature(timer.Creature); c != nil {
			removeLinkDead(c)
		}
	case entity.ExitTimer:
		if room := w.Room(timer.Room); room != nil {
			rooms.ResetExits(room)
		}
	case entity.RespawnTimer:
		if room := w.Room(timer.Room); room != nil {
			npc.Respawn(room, false)
			trigger.SetClock(room)
		}
	case entity.ShutdownTimer:
		staff.CountDown(w)
	case entity.ExpiryTimer:
		if it := w.Item(timer.Item); it != nil && it.State().Expires != 0 && it.State().Expires <= w.Now && !it.Outermost().At().Room.Gone {
			rooms.Expire(it)
		}
	case entity.ExtensionTimer:
		e.extensions.RunTimer(w, timer)
	default:
		w.Fault("the engine has no case for the timer %q", timer.Kind)
	}
}

// turn lets a creature act. What a player has queued goes before their repeated attack.
func (e *Engine) turn(c *entity.Creature) {
	switch {
	case !c.Ready():
		c.ScheduleTurn(c.ReadyAt)
	case c.NPC != nil:
		npc.Turn(c)
	default:
		e.playerTurn(c)
	}
}

func (e *Engine) playerTurn(c *entity.Creature) {
	e.verbs.RunQueued(c)
	if c.Room != nil && c.Ready() && !c.Player.QueueWaits {
		combat.Continue(c)
	}
}

// resumeQueue goes on with a turn that gave way to others, or waited for the database.
func (e *Engine) resumeQueue(c *entity.Creature) {
	if c == nil {
		return
	}
	c.Player.QueueWaits = false
	if c.Room != nil {
		e.playerTurn(c)
		e.holdOnlookers = e.world.Touched() > crowdSize
	}
}

// react routes an event. The order is fixed: the ground and the fight first, then those who only watch.
func (e *Engine) react(event entity.Event) {
	combat.React(event)
	climbing.React(event)
	npc.React(event)
	staff.React(event)
	auto.React(event)
	social.React(event)
	trigger.React(event)
	e.extensions.React(e.world, event)
}
