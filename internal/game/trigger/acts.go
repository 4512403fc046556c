package trigger

import (
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// Refused runs the first of the plan's triggers that refuses the act, if any does. The others are then void.
// One that has a refusal inside a block can only be known by running it, so it runs now, before the act.
func (p Plan) Refused() bool {
	if i := slices.IndexFunc(p, (*run).refuses); i >= 0 {
		p[i].perform()
		return true
	}
	for _, r := range p {
		if !r.mayRefuse(r.actions, map[def.RoutineID]bool{}) {
			continue
		}
		r.perform()
		if r.refused {
			return true
		}
	}
	return false
}

// refuses reports whether the actions are sure to stop the act that set them off.
func (r *run) refuses() bool {
	i := slices.IndexFunc(r.actions, func(a def.Action) bool {
		return a.Refuse != "" || a.Wait > 0 || a.Stop || len(a.Blocks()) > 0 || a.Call != ""
	})
	return i >= 0 && r.actions[i].Refuse != ""
}

// mayRefuse reports whether there is a refusal in the actions, or in a routine that they call, before they are sure to wait.
func (r *run) mayRefuse(actions []def.Action, seen map[def.RoutineID]bool) bool {
	for i := range actions {
		a := &actions[i]
		blocks := a.Blocks()
		if routine := r.world.Defs.Routines[a.Call]; routine != nil && !seen[a.Call] {
			seen[a.Call], blocks = true, [][]def.Action{routine.Do}
		}
		if a.Wait > 0 {
			return false
		}
		if a.Refuse != "" || a.Prevent || slices.ContainsFunc(blocks, func(block []def.Action) bool { return r.mayRefuse(block, seen) }) {
			return true
		}
	}
	return false
}

// Leaving is entity.Hooks.Leaving. A price that the player cannot pay bars the way, as a refusal does.
func Leaving(who *entity.Creature, exit *entity.Exit) (d entity.Departure, allowed bool) {
	if !near(who, def.OnLeave) {
		return nil, true
	}
	plan := planFor(who, def.OnLeave, record.Locals{"direction": formula.TextValue(exit.Name())}, func(o entity.Owner, t *def.Trigger) bool {
		return watches(o, t, who) && exit.Fits(t.Way)
	})
	waits := waitCount(who)
	switch {
	case len(plan) == 0:
		return nil, true
	case plan.Refused(), who.Room != exit.From:
		return nil, false
	}
	carryWaits(who, waits, exit)
	if slices.ContainsFunc(plan, (*run).tooDear) {
		return nil, plan.depart(who, exit) // which stops at the price, and says so
	}
	return func() bool { return plan.depart(who, exit) }, true
}

func (p Plan) depart(who *entity.Creature, exit *entity.Exit) bool {
	for _, r := range p {
		waits := waitCount(who)
		if !r.perform() || who.Room != exit.From {
			return false
		}
		carryWaits(who, waits, exit)
	}
	return true
}

// waitCount is 0 for an NPC, whose waits are kept with the area.
func waitCount(who *entity.Creature) int {
	if who.Player == nil {
		return 0
	}
	return len(who.Player.Profile().Waits)
}

// carryWaits has a player's waits, from the first on, expect them on the far side of an exit.
func carryWaits(who *entity.Creature, first int, exit *entity.Exit) {
	for i := first; i < waitCount(who); i++ {
		who.Player.EditProfile().Waits[i].Stage.Stands = exit.To.ID
	}
}

// Handling is entity.Hooks.Handling.
func Handling(who *entity.Creature, on def.TriggerEvent, it *entity.Item, to *entity.Creature) (then entity.Followup, allowed bool) {
	// An earlier trigger of the same command may have purged it.
	if !it.Exists() {
		return nil, false
	}
	if seeker := seekerOf(it, who); on == def.OnGet && seeker != nil {
		who.Tellf("You leave %s for %s, whose quest needs it.", it.The(), seeker.Name)
		return nil, false
	}
	at := it.At()
	then, allowed = planForItem(who, on, it, to).permit(who)
	return then, allowed && it.At() == at
}

// Putting is entity.Hooks.Putting. Of the containers, only the one that is filled has a say, and its triggers are about any item.
func Putting(who *entity.Creature, it, box *entity.Item) (then entity.Followup, allowed bool) {
	at, boxAt, about := it.At(), box.At(), concerns(it)
	then, allowed = planFor(who, def.OnPut, itemValues(it), func(o entity.Owner, t *def.Trigger) bool {
		if o.Item != nil && o.Item.Def.Container != nil {
			return o.Item == box && (t.Item == "" || t.Item == it.Def.ID)
		}
		return about(o, t)
	}, entity.Owner{Triggers: box.Def.Triggers, Item: box}, entity.Owner{Triggers: it.Def.Triggers, Item: it}).about(it).permit(who)
	return then, allowed && it.At() == at && box.At() == boxAt
}

// Casting is entity.Hooks.Casting.
func Casting(who *entity.Creature, ability *def.Ability) (then entity.Followup, allowed bool) {
	if who.Player == nil || !near(who, def.OnCast) {
		return nil, true
	}
	return planFor(who, def.OnCast, record.Locals{"ability": formula.TextValue(ability.Name)}, anyTrigger).permit(who)
}

// permit runs the triggers that may refuse a player's act, and leaves the others for after it. Being carried off is a refusal too.
func (p Plan) permit(who *entity.Creature) (then entity.Followup, allowed bool) {
	room := who.Room
	switch {
	case len(p) == 0:
		return nil, true
	case p.Refused(), who.Room != room:
		return nil, false
	default:
		return p.Follow, true
	}
}

// planForItem plans the triggers on handling an item. Of the NPCs, only its receiver has a say in a gift.
func planForItem(who *entity.Creature, on def.TriggerEvent, it *entity.Item, to *entity.Creature) Plan {
	if len(it.Def.Triggers) == 0 && !near(who, on) {
		return nil
	}
	also, about := []entity.Owner{{Triggers: it.Def.Triggers, Item: it}}, concerns(it)
	if to != nil && to.NPC != nil {
		also = append(also, entity.Owner{Triggers: to.NPC.Triggers, NPC: to})
	}
	return planFor(who, on, itemValues(it), func(o entity.Owner, t *def.Trigger) bool {
		return (to == nil || o.NPC == nil || o.NPC == to) && about(o, t)
	}, also...).about(it)
}

// itemValues is what an event tells of the item that is handled. What no shop would buy has no worth, or a trigger that pays by it would make coin.
func itemValues(it *entity.Item) record.Locals {
	worth := it.Def.Value
	if it.State().Worthless || it.Def.Quest {
		worth = 0
	}
	return record.Locals{"item": formula.TextValue(it.Name()), "worth": formula.NumberValue(worth), "slot": formula.TextValue(string(it.Traits.Slot))}
}

// about tells the actions which item is handled.
func (p Plan) about(it *entity.Item) Plan {
	for _, r := range p {
		r.handled = it
	}
	return p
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
	case plan.Refused(), it.Holder() != who, to.Room != who.Room:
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
		return slices.ContainsFunc(r.actions[r.next:], func(a def.Action) bool { return a.Take == it.Def.ID })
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

// Paying is entity.Hooks.Paying. An NPC keeps coin if the do of one of its triggers on pay runs, and does not refuse.
func Paying(who *entity.Creature, coin int, to *entity.Creature) error {
	plan := planTriggers(ownerOf(to), who, who.Room, def.OnPay, record.Locals{"coins": formula.NumberValue(coin)}, anyTrigger)
	if len(plan) == 0 {
		return gear.UnwantedCoin(to)
	}
	if plan.Refused() {
		return nil
	}
	// A trigger that has run already may have charged some of it.
	if coin = min(coin, who.Player.Coin()); slices.ContainsFunc(plan, func(r *run) bool { return !r.otherwise }) {
		who.Pay(-coin, "gave to "+string(to.NPC.ID))
		who.World.Raise(entity.Paid{Who: who, Coin: -coin, Reason: string(to.NPC.ID)})
		rooms.Scene{Actor: who, Target: to, Text: "{actor} [give] {1} to {target}.", Words: []string{who.World.Money(coin)}}.Play()
	}
	plan.Follow()
	return nil
}
