package trigger

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"cragwood/combat"
	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/skills"
)

// This file is the actions that hold other actions.

// enter starts a list of actions inside the current one, which goes on when it ends.
func (r *run) enter(actions []def.Action, after record.Block) {
	after.Actions, after.Repeat, after.Luck = r.actions[r.next:], r.Repeat, r.Luck
	if len(after.Actions) > 0 || after.Caller || after.Locals != nil {
		r.outer = append(r.outer, after)
	}
	r.actions, r.next, r.Luck = actions, 0, innerLuck(r.Luck)
}

// innerLuck gives a block luck of its own, so that players who share theirs still do after they have taken different branches.
func innerLuck(luck uint64) uint64 {
	if luck == 0 {
		return 0
	}
	return dice.NewSource(^luck).Uint64() | 1
}

// leaveBlock goes on with whatever encloses the list that has ended, and reports whether there is an action to do.
func (r *run) leaveBlock() bool {
	for len(r.outer) > 0 && r.next >= len(r.actions) {
		last := len(r.outer) - 1
		block := &r.outer[last]
		r.actions, r.next, r.Repeat = block.Actions, 0, block.Repeat
		if block.Caller {
			r.locals, r.Routine = block.Locals, block.Routine
		} else if block.Locals != nil {
			r.bind(block.Locals)
		}
		if block.Rounds > 0 {
			block.Round, block.Luck = block.Round+1, innerLuck(block.Luck)
			r.bind(record.Locals{"n": formula.NumberValue(block.Round)})
		}
		r.Luck = block.Luck
		if block.Round == block.Rounds {
			r.outer = r.outer[:last]
		}
	}
	return r.next < len(r.actions)
}

// branch enters one of several lists. Its work on the room is done by the first of the players who comes this way.
func (r *run) branch(actions []def.Action) {
	if len(actions) == 0 {
		return
	}
	r.enter(actions, record.Block{})
	if r.taken != nil {
		r.Repeat = r.Repeat && r.taken[&actions[0]]
		r.taken[&actions[0]] = true
	}
}

func (r *run) test(a *def.Action) {
	holds, why := r.holds(a.If, &luck{})
	if r.traced {
		r.trace("  if %s", why)
	}
	if holds {
		r.branch(a.Then)
	} else {
		r.branch(a.Else)
	}
}

func (r *run) check(a *def.Action) {
	var pass bool
	if difficulty := float64(r.value(a.Check.Difficulty).Int()); a.Check.Stat != "" {
		pass = skills.TryStat(r.who, a.Check.Stat, difficulty)
	} else {
		pass = skills.Try(r.who, a.Check.Skill, difficulty)
	}
	if pass {
		r.branch(a.Then)
	} else {
		r.branch(a.Else)
	}
}

func (r *run) pick(a *def.Action) { r.branch(dice.Pick(r.dice(), a.OneOf)) }

func (r *run) repeat(a *def.Action) {
	rounds := r.value(a.Repeat).Int()
	if rounds <= 0 {
		return
	}
	var after record.Block
	if n, hidden := r.locals["n"]; hidden {
		after.Locals = record.Locals{"n": n}
	}
	r.enter(nil, after)
	r.outer = append(r.outer, record.Block{Actions: a.Do, Rounds: rounds, Repeat: r.Repeat, Luck: r.Luck})
}

func (r *run) call(a *def.Action) {
	if routine := r.world.Defs.Routines[a.Call]; routine != nil {
		args := r.evaluate(a.With)
		if r.traced {
			r.trace("  call %s%s", a.Call, prefixed(" with ", describeLocals(args)))
		}
		if r.callAcross(routine, args) {
			return
		}
		r.enter(routine.Do, record.Block{Caller: true, Locals: r.locals, Routine: r.Routine})
		r.locals, r.Routine = args, a.Call
	}
}

func (r *run) let(a *def.Action) {
	values := r.evaluate(a.Let)
	if r.traced {
		r.trace("  let %s", describeLocals(values))
	}
	r.bind(values)
}

// evaluate works all of some values out before any is named.
func (r *run) evaluate(bindings def.Bindings) record.Locals {
	if len(bindings) == 0 {
		return nil
	}
	values, known := record.Locals{}, r.facts(&luck{})
	for _, name := range lists.SortedKeys(bindings) {
		values[name] = bindings[name].Value(known.answer).Whole()
	}
	return values
}

func (r *run) bind(values record.Locals) {
	merged := record.Locals{}
	maps.Copy(merged, r.locals)
	maps.Copy(merged, values)
	r.locals = merged
}

// fork runs a block by itself, with one thing about its setting changed. If it waits or fails, r goes on.
// But what it rules about the act of r's own player holds for r.
func (r *run) fork(actions []def.Action, change func(*run)) {
	inner := &run{Stage: r.Stage, world: r.world, who: r.who, self: r.self, item: r.item, handled: r.handled, actions: actions, locals: r.locals, payer: r.payer, work: r.work, taken: r.taken}
	inner.Luck = innerLuck(r.Luck)
	inner.opening = forked
	change(inner)
	inner.perform()
	if inner.payer == r.payer {
		r.work = inner.work
	}
	if inner.who == r.who {
		r.proceeds, r.refused, r.stopped = r.proceeds || inner.proceeds, r.refused || inner.refused, r.stopped || inner.refused && inner.stopped
	}
}

func (r *run) forEach(a *def.Action) {
	// Each player has foes of their own. Any other crowd is gone through once, however many the trigger is for.
	if r.room() == nil || r.Repeat && a.For.Who != def.ForFoe && a.For.Who != def.ForAttackers {
		return
	}
	for _, who := range r.crowd(a.For) {
		if who.Room == nil {
			continue // an earlier round has removed them
		}
		r.fork(a.Do, func(inner *run) {
			inner.cast(who)
			inner.Luck, inner.Repeat, inner.taken, inner.Unprompted = 0, false, nil, r.Unprompted || who != r.who
			inner.payer = cmp.Or(entity.ID(who.CharacterID()), r.payer)
		})
	}
}

// crowd lists whom a for is for. Staff who are invisible are in no crowd.
func (r *run) crowd(c *def.Crowd) []*entity.Creature {
	var one *entity.Creature
	switch c.Who {
	case def.ForSelf:
		one = r.owner()
	case def.ForFoe:
		if fighter := cmp.Or(r.who, r.owner()); fighter != nil && fighter.Room != nil {
			one = fighter.Opponent()
		}
	case def.ForAttackers:
		if r.present() {
			return combat.Assailants(r.who)
		}
	case def.ForArea:
		return lists.Filter(r.playersInArea(), func(other *entity.Creature) bool { return r.belongs(other, c) })
	default:
		here := lists.Filter(r.room().Creatures, func(other *entity.Creature) bool { return r.belongs(other, c) })
		if c.Who != def.ForAnyone || len(here) == 0 {
			return here
		}
		one = dice.Pick(r.dice(), here)
	}
	if one == nil {
		return nil
	}
	return []*entity.Creature{one}
}

func (r *run) belongs(other *entity.Creature, c *def.Crowd) bool {
	if other.NPC != nil {
		return other.NPC.ID == c.NPC || other != r.owner() && (c.Who == def.ForNPCs || c.Who == def.ForEveryone)
	}
	switch {
	case c.NPC != "", c.Who == def.ForNPCs, other.Player.Wizinvis():
		return false
	case c.Who == def.ForGroup:
		return other == r.who || r.who != nil && slices.Contains(social.Group(r.who), other)
	case c.Who == def.ForOthers:
		return other != r.who
	default:
		return other != r.self
	}
}

func (r *run) inRoom(room *entity.Room, actions []def.Action) {
	if room != nil {
		r.fork(actions, func(inner *run) { inner.Room, inner.Roams = room.ID, false })
	}
}

func (r *run) asNPC(a *def.Action) {
	room := r.room()
	if npc := firstOfKind(room, a.As); npc != nil {
		r.fork(a.Do, func(inner *run) {
			inner.Cause = r.behind()
			inner.own(npc)
			inner.Room, inner.item, inner.Item = room.ID, nil, ""
		})
	}
}

// firstOfKind is nil if there is none, or no room.
func firstOfKind(room *entity.Room, kind def.NPCID) *entity.Creature {
	if room == nil {
		return nil
	}
	return lists.First(lists.Filter(room.NPCs, func(c *entity.Creature) bool { return c.NPC.ID == kind }))
}

// mayVary reports whether the actions have a branch, or a value that is worked out.
func (r *run) mayVary() bool {
	r.book(costOfWork * time.Duration(len(r.actions)))
	return slices.ContainsFunc(r.actions, func(a def.Action) bool {
		return a.Call != "" || a.Check != nil || len(a.Blocks()) > 0 || slices.ContainsFunc(a.Expressions(), func(e formula.Expression) bool { return len(e.Queries()) > 0 })
	})
}

// dice are the game's, unless the run shares its luck.
func (r *run) dice() *dice.Source {
	if r.Luck == 0 {
		return r.world.Dice
	}
	return dice.NewSource(r.Luck)
}
