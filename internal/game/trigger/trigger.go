// Package trigger runs what builders write in place of code: triggers, NPCs'
// topics and the steps of quests.
//
// All the conditions that one event sets off are tested before any action runs,
// so one trigger cannot set off its neighbour. Each list of actions is then a run,
// which is plain data whenever it waits. The actions are listed in handlers.go and
// the facts in facts.go, and all their work is rationed.
package trigger

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Plan is the actions that one event has set off, and that have yet to run.
type Plan []*run

// Follow runs them.
func (p Plan) Follow() {
	for _, r := range p {
		r.perform()
	}
}

// planFor tests the triggers around a player that wait for an event, and fit.
func planFor(who *entity.Creature, event def.TriggerEvent, given record.Locals, fits func(entity.Owner, *def.Trigger) bool, also ...entity.Owner) (plan Plan) {
	if !near(who, event) && len(also) == 0 {
		return nil
	}
	for owner := range distinct(slices.Values(also), who.Room.Owners(), carried(who)) {
		plan = append(plan, planTriggers(owner, who, who.Room, event, given, fits)...)
	}
	return plan
}

// planOwn is planFor for something that has happened to one NPC or item. Who may be nil.
func planOwn(owner entity.Owner, who *entity.Creature, room *entity.Room, event def.TriggerEvent, given record.Locals, fits func(entity.Owner, *def.Trigger) bool) Plan {
	return planTriggers(owner, who, room, event, given, fits).unprompted()
}

func planTriggers(owner entity.Owner, who *entity.Creature, room *entity.Room, event def.TriggerEvent, given record.Locals, fits func(entity.Owner, *def.Trigger) bool) (plan Plan) {
	for i := range owner.Triggers {
		if t := &owner.Triggers[i]; t.On == event && fits(owner, t) {
			if r := choose(who, room, owner, i, given, &luck{}); r != nil {
				plan = append(plan, r)
			}
		}
	}
	return plan
}

// unprompted marks actions that the player did nothing to set off.
func (p Plan) unprompted() Plan {
	for _, r := range p {
		r.Unprompted = true
	}
	return p
}

// share has runs of the same trigger make the same choices at random, and do each branch's work on the room once.
func (p Plan) share() {
	// A run that is a repeat has the same actions as one before it.
	if len(p) < 2 || !slices.ContainsFunc(p, func(r *run) bool { return !r.Repeat && r.mayVary() }) {
		return
	}
	seed, taken := p[0].world.Dice.Uint64()|1, map[*def.Action]bool{}
	for _, r := range p {
		r.Luck, r.taken = seed, taken
	}
}

// planForAll tests one trigger for several players. They share its luck, and what it does to the room is done once.
func planForAll(players []*entity.Creature, room *entity.Room, owner entity.Owner, index int) (plan Plan) {
	shared, begun := &luck{}, map[bool]bool{}
	for _, who := range players {
		if r := choose(who, room, owner, index, nil, shared); r != nil {
			r.Audience, r.Repeat = record.Everyone, begun[r.otherwise]
			begun[r.otherwise] = true
			plan = append(plan, r)
		}
	}
	plan.share()
	return plan
}

// choose tests a trigger's condition. It returns nil if that leaves nothing to do.
func choose(who *entity.Creature, room *entity.Room, owner entity.Owner, index int, given record.Locals, rolls *luck) *run {
	if asleep(owner, room) {
		return nil
	}
	t := &owner.Triggers[index]
	r := newRun(who, room, def.Script{Kind: def.TriggerScript, Number: index + 1, Owner: ownerID(owner, room)}, owner)
	if !r.afford(1) {
		return nil
	}
	if t.OneAtATime {
		r.Turn = turnOf(r)
		if (*busyState.Of(r.world))[r.Turn] > r.world.Now {
			return nil
		}
	}
	r.trigger, r.actions, r.locals, r.Unprompted, r.Pursues = t, t.Do, given, t.On == def.OnTimer, t.Pursues
	r.traced = tracing(r.world)
	holds, why := r.holds(t.If, rolls)
	r.why = why
	if !holds {
		r.actions, r.otherwise = t.Else, true
	}
	if len(r.actions) == 0 {
		if r.traced {
			r.traceScript("does not fire", why)
		}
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
	case owner.Area:
		return string(room.Def.Area.ID)
	default:
		return string(room.ID)
	}
}

// near reports whether any trigger around a player waits for an event. Few do, and finding that out leaves no garbage.
func near(who *entity.Creature, event def.TriggerEvent) bool {
	for owner := range who.Room.Owners() {
		if def.Awaits(owner.Triggers, event) {
			return true
		}
	}
	for owner := range carried(who) {
		if def.Awaits(owner.Triggers, event) {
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
	if bare := slices.DeleteFunc(slices.Clone(all), isArticle); len(bare) > 0 {
		return bare
	}
	return all
}

func isArticle(word string) bool { return word == "the" || word == "a" || word == "an" }

// mentions reports whether speech has one of the phrases in it, as whole words.
func mentions(speech string, phrases []string) bool {
	spaced := func(s string) string { return " " + strings.Join(words(s), " ") + " " }
	heard := spaced(speech)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(heard, spaced(phrase)) })
}
