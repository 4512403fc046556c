package trigger

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Refused runs the first of the plan's triggers that refuses the act, if any does. The others are then void.
func (p Plan) Refused() bool {
	i := slices.IndexFunc(p, (*run).refuses)
	if i >= 0 {
		p[i].perform()
	}
	return i >= 0
}

// Leaving is entity.Hooks.Leaving. A price that the player cannot pay bars the way, as a refusal does.
func Leaving(who *entity.Creature, exit *entity.Exit) (d entity.Departure, allowed bool) {
	plan := planFor(who, def.OnLeave, func(_ entity.Owner, t *def.Trigger) bool { return t.Way == nil || *t.Way == exit.Way })
	switch {
	case len(plan) == 0:
		return nil, true
	case plan.Refused():
		return nil, false
	}
	if slices.ContainsFunc(plan, (*run).tooDear) {
		return nil, plan.depart(who, exit) // which stops at the price, and says so
	}
	return func() bool { return plan.depart(who, exit) }, true
}

func (p Plan) depart(who *entity.Creature, exit *entity.Exit) bool {
	for _, r := range p {
		waits := len(who.Player.Profile().Waits)
		if !r.perform() || who.Room != exit.From {
			return false
		}
		// What follows a wait is meant for the far side.
		for i := waits; i < len(who.Player.Profile().Waits); i++ {
			who.Player.EditProfile().Waits[i].Stage.Stands = exit.To.ID
		}
	}
	return true
}

// Handling is entity.Hooks.Handling.
func Handling(who *entity.Creature, on def.TriggerEvent, it *entity.Item, to *entity.Creature) (then entity.Followup, allowed bool) {
	switch plan := planForItem(who, on, it, to); {
	case len(plan) == 0:
		return nil, true
	case plan.Refused():
		return nil, false
	default:
		return plan.Follow, true
	}
}

// planForItem plans the triggers on get, use or give of an item. Of the NPCs, only its receiver has a say in a gift.
func planForItem(who *entity.Creature, on def.TriggerEvent, it *entity.Item, to *entity.Creature) Plan {
	also, about := []entity.Owner{{Triggers: it.Def.Triggers, Item: it}}, concerns(it)
	if to != nil && to.NPC != nil {
		also = append(also, entity.Owner{Triggers: to.NPC.Triggers, NPC: to})
	}
	return planFor(who, on, func(o entity.Owner, t *def.Trigger) bool {
		return (to == nil || o.NPC == nil || o.NPC == to) && about(o, t)
	}, also...)
}

// Use runs the triggers on use of an item that is not used up; combat.Consume runs them for one that is.
// It reports false if that leaves the item to its ordinary use, such as being thrown or worn.
func Use(who *entity.Creature, it *entity.Item) bool {
	if it.Def.Use != nil || !Usable(who, it) {
		return false
	}
	plan := planForItem(who, def.OnUse, it, nil)
	switch d := it.Def; {
	case len(plan) == 0 && (d.Bomb != nil || d.Trap != nil || d.Anchor != "" || it.Traits.Slot != ""):
		return false
	case len(plan) == 0:
		who.Tell("Nothing happens.")
	case !plan.Refused():
		plan.Follow()
	}
	return true
}

// WantedBy picks out the items that a quest or a trigger asks a player to give to an NPC.
func WantedBy(who, to *entity.Creature) func(*entity.Item) bool {
	return func(it *entity.Item) bool {
		if to.NPC == nil {
			return false
		}
		tasks := quest.Tasks(who, func(s *def.QuestStep) bool { return s.Give == it.Def.ID && s.To == to.NPC.ID })
		return len(tasks) > 0 || slices.ContainsFunc(to.NPC.Triggers, func(t def.Trigger) bool { return t.On == def.OnGive && t.Item == it.Def.ID })
	}
}

// concerns picks the triggers that are about an item. One that names no item is about any, or on an item, about that one.
func concerns(it *entity.Item) func(entity.Owner, *def.Trigger) bool {
	return func(o entity.Owner, t *def.Trigger) bool {
		return t.Item == it.Def.ID || t.Item == "" && (o.Item == nil || o.Item == it)
	}
}

// Usable reports whether a trigger waits for the use of this very kind of item.
func Usable(who *entity.Creature, it *entity.Item) bool {
	for owner := range distinct(slices.Values([]entity.Owner{{Triggers: it.Def.Triggers, Item: it}}), who.Room.Owners(), carried(who)) {
		if slices.ContainsFunc(owner.Triggers, func(t def.Trigger) bool {
			return t.On == def.OnUse && (t.Item == it.Def.ID || t.Item == "" && owner.Item == it)
		}) {
			return true
		}
	}
	return false
}

// Offering is entity.Hooks.Offering. An NPC keeps only what a quest's step, or the do of one of its own
// triggers, asks for by name.
func Offering(who *entity.Creature, it *entity.Item, to *entity.Creature) error {
	plan := planForItem(who, def.OnGive, it, to)
	tasks := quest.Tasks(who, func(s *def.QuestStep) bool { return s.Give == it.Def.ID && s.To == to.NPC.ID })
	if len(tasks) > 0 {
		// The NPC's answers to gifts that it has no use for do not apply.
		plan = slices.DeleteFunc(plan, func(r *run) bool { return r.NPC != "" && (r.otherwise || r.trigger.Item == "") })
	}
	asked := slices.IndexFunc(plan, func(r *run) bool { return r.NPC != "" && r.trigger.Item != "" && !r.otherwise })
	switch {
	case plan.Refused():
	case len(tasks) > 0 || asked >= 0:
		accept(who, it, to, plan, tasks)
	case slices.ContainsFunc(plan, func(r *run) bool { return r.NPC != "" }):
		slices.DeleteFunc(plan, func(r *run) bool { return r.NPC == "" }).Follow()
	default:
		return entity.Refuse("%s does not want %s.", to.The(), it.The())
	}
	return nil
}

func accept(who *entity.Creature, it *entity.Item, to *entity.Creature, plan Plan, tasks []quest.Task) {
	taken := slices.ContainsFunc(plan, func(r *run) bool {
		return slices.ContainsFunc(r.actions, func(a def.Action) bool { return a.Take == it.Def.ID })
	})
	if !taken || len(tasks) > 0 {
		rooms.Scene{Actor: who, Target: to, Text: "{actor} [give] {1} to {target}.", Words: []string{it.Name()}}.Play()
		gear.Surrender(who, it, "given to "+to.Name)
	}
	plan.Follow()
	if len(tasks) > 0 {
		creditTasks(who, to, tasks[:1])
	}
}

// Fit is how well a typed line matches the triggers on verb around its player.
type Fit uint8

// The fits, worst first.
const (
	NoFit     Fit = iota
	FirstWord     // "pull rope", where there is "pull lever"
	Beginning     // "pull lever hard"
	Whole
)

func fit(typed []string, t *def.Trigger) (best Fit) {
	for _, phrase := range t.Verb {
		switch wanted := words(phrase); {
		case len(wanted) == 0 || len(typed) == 0 || wanted[0] != typed[0]:
		case slices.Equal(wanted, typed):
			return Whole
		case len(wanted) < len(typed) && slices.Equal(wanted, typed[:len(wanted)]):
			best = Beginning
		default:
			best = max(best, FirstWord)
		}
	}
	return best
}

// VerbFit finds the best fit of a command.
func VerbFit(who *entity.Creature, verb, rest string) Fit {
	if !near(who, def.OnVerb) {
		return NoFit
	}
	return VerbFitIn(who.Room, who, verb, rest)
}

// VerbFitIn is the fit that a command would have in a room.
func VerbFitIn(room *entity.Room, who *entity.Creature, verb, rest string) (best Fit) {
	typed := words(verb + " " + rest)
	for owner := range distinct(room.Owners(), carried(who)) {
		for i := range owner.Triggers {
			best = max(best, fit(typed, &owner.Triggers[i]))
		}
	}
	return best
}

// Verb runs the triggers that fit a command best. It reports false if they had nothing to do.
func Verb(who *entity.Creature, verb, rest string) bool {
	best, typed := VerbFit(who, verb, rest), words(verb+" "+rest)
	plan := planFor(who, def.OnVerb, func(_ entity.Owner, t *def.Trigger) bool { return best >= Beginning && fit(typed, t) == best })
	plan.Follow()
	return len(plan) > 0
}
