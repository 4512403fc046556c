package trigger

import (
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// React is the answer of triggers and quests to an event.
func React(event entity.Event) {
	switch e := event.(type) {
	case entity.Entered:
		if e.Who.Room == e.Room {
			entered(e.Who, e.From)
		}
	case entity.Departed:
		StopTracing(e.Who)
	case entity.Said:
		if e.Who.Room != nil {
			said(e.Who, e.Words)
		}
	case entity.Died:
		if e.Who.NPC != nil {
			killed(e)
		}
	case entity.Fought:
		fought(e.Who, e.Foe)
	case entity.Wounded:
		hurt(e)
	case entity.Spawned:
		spawned(e)
	case entity.Invoked:
		invoked(e)
	case entity.Did:
		credit(e.Who, nil, func(s *def.QuestStep) bool { return s.Deed == e.Deed })
	case entity.Received:
		if e.Who.Player != nil {
			received(e.Who, e.Item)
		}
	}
}

func entered(who *entity.Creature, from *entity.Room) {
	room := who.Room
	if who.Player == nil {
		if len(who.NPC.Triggers) > 0 {
			SetClock(room)
		}
		if from != nil {
			append(planOwn(ownerOf(who), nil, room, def.OnArrive, nil, anyTrigger), planEntry(who, from)...).Follow()
		}
		return
	}
	if from == nil {
		for _, it := range who.Belongings() {
			it.ScheduleEnd()
		}
	}
	startClock(who)
	var plan Plan
	if !who.Player.Wizinvis() {
		plan = planEntry(who, from)
		if from == nil {
			plan = append(planFor(who, def.OnLogin, nil, anyTrigger), plan...)
		}
	}
	credit(who, nil, func(s *def.QuestStep) bool { return s.Visit == room.ID })
	plan.Follow()
}

func planEntry(who *entity.Creature, from *entity.Room) Plan {
	if !near(who, def.OnEnter) {
		return nil
	}
	var given record.Locals
	side := sideOf(who.Room, from)
	if side != "" {
		given = record.Locals{"direction": formula.TextValue(string(side))}
	}
	return planFor(who, def.OnEnter, given, func(o entity.Owner, t *def.Trigger) bool {
		return watches(o, t, who) && (t.Way == "" || t.Way == side) && (o.NPC == nil || rooms.Discerns(o.NPC, who))
	})
}

// watches reports whether a trigger on enter or leave is for the likes of who. No NPC watches itself.
func watches(o entity.Owner, t *def.Trigger, who *entity.Creature) bool {
	return t.By.Includes(who.NPC != nil) && o.NPC != who
}

func said(who *entity.Creature, speech string) {
	if !near(who, def.OnSay) {
		return
	}
	planFor(who, def.OnSay, record.Locals{"words": formula.TextValue(speech)}, func(_ entity.Owner, t *def.Trigger) bool {
		return len(t.Words) == 0 || mentions(speech, t.Words)
	}).Follow()
}

// killed runs the triggers of the dead NPC and of its room, for each who earned the kill.
func killed(e entity.Died) {
	victim := ownerOf(e.Who)
	players := e.Earners
	if len(players) == 0 {
		players = []*entity.Creature{nil}
	}
	var plan Plan
	for owner := range distinct(slices.Values([]entity.Owner{victim}), e.Room.Owners()) {
		for i := range owner.Triggers {
			if owner.Triggers[i].On == def.OnDeath && (owner.NPC == nil || owner.NPC == e.Who) {
				plan = append(plan, planForAll(players, e.Room, owner, i)...)
			}
		}
	}
	asksForIt := func(s *def.QuestStep) bool { return s.Kill == e.Who.NPC.ID }
	for _, earner := range e.Earners {
		credit(earner, nil, asksForIt)
	}
	for _, token := range e.Tokens {
		for _, task := range quest.Tasks(token.Who, asksForIt) {
			token.Who.Tellf("That kill does not count toward %s, because %s.", task.Quest.Name, token.Why)
		}
	}
	plan.Follow()
}

// fought runs the triggers on fight of an NPC, or those around a player.
func fought(who, foe *entity.Creature) {
	switch {
	case who.Room == nil:
	case who.Player != nil:
		planFor(who, def.OnFight, nil, notOfAnNPC).unprompted().Follow()
	case def.Awaits(who.NPC.Triggers, def.OnFight):
		planOwn(ownerOf(who), foe, who.Room, def.OnFight, nil, anyTrigger).Follow()
	}
}

// hurt runs the triggers on hurt of an NPC, or those around a player, if the wound was not their last.
func hurt(e entity.Wounded) {
	victim := e.Victim
	if e.Left == 0 || victim.Room == nil || victim.NPC != nil && len(victim.NPC.Triggers) == 0 || victim.Player != nil && !near(victim, def.OnHurt) {
		return
	}
	crossed := func(_ entity.Owner, t *def.Trigger) bool {
		mark := t.Below * victim.Stat(def.Health)
		return t.Below == 0 || 100*e.Left < mark && 100*(e.Left+e.Lost) >= mark
	}
	given := record.Locals{"damage": formula.NumberValue(e.Lost)}
	if victim.NPC != nil {
		planOwn(ownerOf(victim), e.By, victim.Room, def.OnHurt, given, crossed).Follow()
	} else {
		planFor(victim, def.OnHurt, given, func(o entity.Owner, t *def.Trigger) bool { return o.NPC == nil && crossed(o, t) }).unprompted().Follow()
	}
}

func spawned(e entity.Spawned) {
	switch {
	case e.NPC != nil && e.NPC.Room != nil:
		planOwn(ownerOf(e.NPC), nil, e.NPC.Room, def.OnSpawn, nil, anyTrigger).Follow()
	case e.Item != nil && e.Item.Exists():
		planForOwnItem(e.Item, def.OnSpawn).Follow()
	}
}

// planForOwnItem plans an item's triggers on something that has happened to it. Whoever has it is their player.
func planForOwnItem(it *entity.Item, event def.TriggerEvent) Plan {
	holder, room := it.Holder(), roomOf(it)
	if room.Gone {
		return nil
	}
	return planOwn(entity.Owner{Triggers: it.Def.Triggers, Item: it}, holder, room, event, nil, anyTrigger)
}

func roomOf(it *entity.Item) *entity.Room {
	if holder := it.Holder(); holder != nil {
		return placeOf(holder)
	}
	return it.Outermost().At().Room
}

// runOut ends an item that has lasted its time. That of an absent player waits for their return.
func runOut(it *entity.Item) {
	if it == nil || it.State().LastsUntil == 0 || it.State().LastsUntil > it.World.Now {
		return
	}
	holder := it.Holder()
	if holder != nil && holder.Room == nil {
		return
	}
	it.Edit().LastsUntil = 0
	Expire(it, it.World.Rules.Lines.Decays)
}

// Expire runs an item's triggers on expire. With none, it is gone, and how says in what way: "crumbles away."
func Expire(it *entity.Item, how string) {
	if def.Awaits(it.Def.Triggers, def.OnExpire) && def.CharterOf(it.World.Rules, it.Def.ID).Covers(roomOf(it).ID) {
		planForOwnItem(it, def.OnExpire).Follow()
		return
	}
	line := text.Capitalise(it.The()) + " " + how
	if holder := it.Holder(); holder != nil {
		holder.Tell(line)
	} else if room := it.At().Room; room != nil {
		rooms.Show(room, line)
	}
	destroy(it, "it lasted its time")
}

// invoked runs the actions of an ability or a consumable, for each whom it reached and who is still there.
func invoked(e entity.Invoked) {
	targets := lists.Filter(e.On, func(c *entity.Creature) bool { return c.Room == e.Room })
	if len(targets) == 0 {
		targets = []*entity.Creature{nil}
	}
	var plan Plan
	for i, who := range targets {
		r := newRun(who, e.Room, def.Script{Kind: def.DoScript, Number: 1, Owner: e.Owner}, entity.Owner{NPC: e.By})
		r.actions, r.Repeat, r.Unprompted = e.Actions, i > 0, true
		if e.Way != "" {
			r.locals = record.Locals{"way": formula.TextValue(string(e.Way))}
		}
		plan = append(plan, r)
	}
	plan.share()
	plan.Follow()
}

func ownerOf(npc *entity.Creature) entity.Owner {
	return entity.Owner{Triggers: npc.NPC.Triggers, NPC: npc}
}

func anyTrigger(entity.Owner, *def.Trigger) bool { return true }

func notOfAnNPC(o entity.Owner, _ *def.Trigger) bool { return o.NPC == nil }

// sideOf is the way from one room to another that is beside it, or "".
func sideOf(room, other *entity.Room) def.Way {
	for exit := range room.Ways() {
		if exit.To == other {
			return def.Way(exit.Name())
		}
	}
	return ""
}
