// Package trigger runs what builders write in place of code: triggers, NPCs'
// topics and the steps of quests.
//
// All the conditions that one event sets off are tested before any action runs,
// so one trigger cannot set off its neighbour. Actions, which handlers.go lists,
// never reach the command interpreter, and their work is rationed.
package trigger

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// React is the answer of triggers and quests to an event.
func React(event entity.Event) {
	switch e := event.(type) {
	case entity.Entered:
		if e.Who.Room == e.Room {
			entered(e.Who)
		}
	case entity.Said:
		if e.Who.Room != nil {
			said(e.Who, e.Words)
		}
	case entity.Died:
		if e.Who.NPC != nil {
			killed(e)
		}
	case entity.Did:
		credit(e.Who, nil, func(s *def.QuestStep) bool { return s.Deed == e.Deed })
	case entity.Received:
		if e.Who.Player != nil {
			received(e.Who, e.Item)
		}
	}
}

func entered(who *entity.Creature) {
	room := who.Room
	if who.Player == nil {
		if len(who.NPC.Triggers) > 0 {
			SetClock(room)
		}
		return
	}
	startClock(who)
	arrived := func(s *def.QuestStep) bool { return s.Visit == room.ID }
	var plan Plan
	if !who.Player.Wizinvis() {
		plan = planFor(who, def.OnEnter, func(o entity.Owner, _ *def.Trigger) bool { return o.NPC == nil || rooms.Discerns(o.NPC, who) })
	}
	credit(who, nil, arrived)
	plan.Follow()
}

func said(who *entity.Creature, speech string) {
	planFor(who, def.OnSay, func(_ entity.Owner, t *def.Trigger) bool {
		return len(t.Words) == 0 || mentions(speech, t.Words)
	}).Follow()
}

// killed runs the triggers of the dead NPC and of its room, for each who had a share in the kill.
func killed(e entity.Died) {
	victim := entity.Owner{Triggers: e.Who.NPC.Triggers, NPC: e.Who}
	players := e.Killers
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
	for _, killer := range e.Killers {
		credit(killer, nil, func(s *def.QuestStep) bool { return s.Kill == e.Who.NPC.ID })
	}
	plan.Follow()
}

// Plan is the actions that one event has set off, and that have yet to run.
type Plan []*run

// Follow runs them.
func (p Plan) Follow() {
	for _, r := range p {
		r.perform()
	}
}

// planFor tests the triggers around a player that wait for an event, and fit.
func planFor(who *entity.Creature, event def.TriggerEvent, fits func(entity.Owner, *def.Trigger) bool, also ...entity.Owner) (plan Plan) {
	if !near(who, event) && len(also) == 0 {
		return nil
	}
	for owner := range distinct(slices.Values(also), who.Room.Owners(), carried(who)) {
		for i := range owner.Triggers {
			if t := &owner.Triggers[i]; t.On == event && fits(owner, t) {
				if r := choose(&facts{who: who, room: who.Room}, owner, i); r != nil {
					plan = append(plan, r)
				}
			}
		}
	}
	return plan
}

// planForAll tests one trigger for several players. They share its luck, and what it does to the room is done once.
func planForAll(players []*entity.Creature, room *entity.Room, owner entity.Owner, index int) (plan Plan) {
	known, begun := facts{room: room}, map[bool]bool{}
	for _, who := range players {
		known.who = who
		if r := choose(&known, owner, index); r != nil {
			r.Audience, r.Repeat = record.Everyone, begun[r.otherwise]
			begun[r.otherwise] = true
			plan = append(plan, r)
		}
	}
	return plan
}

// choose tests a trigger's condition. It returns nil if that leaves nothing to do.
func choose(known *facts, owner entity.Owner, index int) *run {
	t := &owner.Triggers[index]
	r := newRun(known.who, known.room, def.Script{Kind: def.TriggerScript, Number: index + 1, Owner: ownerID(owner, known.room)}, owner.NPC)
	if !r.afford(1) {
		return nil
	}
	r.trigger, r.actions = t, t.Do
	if !known.hold(t.If) {
		r.actions, r.otherwise = t.Else, true
	}
	if len(r.actions) == 0 {
		return nil
	}
	return r
}

func ownerID(owner entity.Owner, room *entity.Room) string {
	switch {
	case owner.NPC != nil:
		return string(owner.NPC.NPC.ID)
	case owner.Item != nil:
		return string(owner.Item.Def.ID)
	default:
		return string(room.ID)
	}
}

// near reports whether any trigger around a player waits for an event. Few do, and finding that out leaves no garbage.
func near(who *entity.Creature, event def.TriggerEvent) bool {
	for owner := range who.Room.Owners() {
		if awaits(owner.Triggers, event) {
			return true
		}
	}
	for owner := range carried(who) {
		if awaits(owner.Triggers, event) {
			return true
		}
	}
	return false
}

func awaits(triggers []def.Trigger, event def.TriggerEvent) bool {
	for i := range triggers {
		if triggers[i].On == event {
			return true
		}
	}
	return false
}

// carried yields the items with triggers that c wears or has in its pack. What is in a bag is asleep.
func carried(c *entity.Creature) iter.Seq[entity.Owner] {
	return func(yield func(entity.Owner) bool) {
		if !c.MayCarryTriggers() {
			return
		}
		for _, items := range [...][]*entity.Item{c.Worn, c.Pack} {
			for _, it := range items {
				if len(it.Def.Triggers) > 0 && !yield(entity.Owner{Triggers: it.Def.Triggers, Item: it}) {
					return
				}
			}
		}
	}
}

// distinct yields the first owner of each kind, so that three guards do not all say the same line.
func distinct(groups ...iter.Seq[entity.Owner]) iter.Seq[entity.Owner] {
	return func(yield func(entity.Owner) bool) {
		seen := map[*def.Trigger]bool{}
		for _, group := range groups {
			for owner := range group {
				if len(owner.Triggers) == 0 || seen[&owner.Triggers[0]] {
					continue
				}
				seen[&owner.Triggers[0]] = true
				if !yield(owner) {
					return
				}
			}
		}
	}
}

// words splits speech or a phrase into what is compared: lower-case words, with no punctuation or articles.
func words(s string) []string {
	all := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
	if bare := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return word == "the" || word == "a" || word == "an" }); len(bare) > 0 {
		return bare
	}
	return all
}

// mentions reports whether speech has one of the phrases in it, as whole words.
func mentions(speech string, phrases []string) bool {
	spaced := func(s string) string { return " " + strings.Join(words(s), " ") + " " }
	heard := spaced(speech)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(heard, spaced(phrase)) })
}
