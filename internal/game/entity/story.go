package entity

import (
	"iter"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// The kinds of timer that triggers set.
const (
	WaitTimer  TimerKind = "wait"  // a trigger that waits for Creature, or with none for nobody, goes on
	LastsTimer TimerKind = "lasts" // Item has lasted as long as its definition says
	ClockTimer TimerKind = "clock" // a trigger on timer in Room is due
)

// Owner is something with triggers. With neither NPC nor Item, it is the room.
type Owner struct {
	Triggers []def.Trigger
	NPC      *Creature
	Item     *Item
	// Area is set for the triggers that the room has from its area.
	Area bool
}

// Owners yields whatever has triggers among the room, its area, its NPCs and what lies in it.
func (r *Room) Owners() iter.Seq[Owner] {
	return func(yield func(Owner) bool) {
		if len(r.Def.Triggers) > 0 && !yield(Owner{Triggers: r.Def.Triggers}) {
			return
		}
		if shared := r.Def.Area.Triggers; len(shared) > 0 && !yield(Owner{Triggers: shared, Area: true}) {
			return
		}
		for _, c := range r.NPCs {
			if len(c.NPC.Triggers) > 0 && !yield(Owner{Triggers: c.NPC.Triggers, NPC: c}) {
				return
			}
		}
		for _, it := range r.Items {
			if len(it.Def.Triggers) > 0 && !yield(Owner{Triggers: it.Def.Triggers, Item: it}) {
				return
			}
		}
	}
}

// MayCarryTriggers is false if nothing that c wears or carries has triggers. Every command asks, and this saves looking at each item.
func (c *Creature) MayCarryTriggers() bool { return c.hadTriggers || c.Player == nil }

func (it *Item) noteTriggers() {
	if c := it.at.Creature; c != nil && len(it.Def.Triggers) > 0 {
		c.hadTriggers = true
	}
}

// Fits reports whether the exit is the one that a trigger names. One that names none means any.
func (e *Exit) Fits(way def.Way) bool { return way == "" || string(way) == e.Name() }

// Guarded reports whether a trigger on leave watches the exit.
func (e *Exit) Guarded() bool {
	for owner := range e.From.Owners() {
		for i := range owner.Triggers {
			if t := &owner.Triggers[i]; t.On == def.OnLeave && e.Fits(t.Way) {
				return true
			}
		}
	}
	return false
}

// SpendBudget adds to the work that triggers have done for a creature since events last settled, and returns the sum.
func (w *World) SpendBudget(who ID, work int) int {
	if w.budgetSpent == nil {
		w.budgetSpent = map[ID]int{}
	}
	w.budgetSpent[who] += work
	return w.budgetSpent[who]
}

// Builds reports whether c may change an area.
func (c *Creature) Builds(area def.AreaID) bool {
	return c.BuildsAnywhere() || c.Role() == def.Builder && slices.Contains(c.Player.profile.Standing.Areas, area)
}

// BuildsAnywhere reports whether c needs no grant of an area.
func (c *Creature) BuildsAnywhere() bool { return c.Role() >= def.Moderator }

// ScheduleEnd sets the timer of an item that lasts only so long.
func (it *Item) ScheduleEnd() {
	if it.state.LastsUntil != 0 {
		it.World.Schedule(it.state.LastsUntil, Timer{Kind: LastsTimer, Item: it.Serial})
	}
}

// Prose is a builder's description as c reads it. Owner is what it describes, and the zero Owner is c's room.
// It is empty if none of its passages applies.
func (c *Creature) Prose(description string, owner Owner) string {
	if def.HasPassages(description) {
		description = def.ChoosePassages(description, c.World.Hooks.Facts(c, owner))
	}
	description = text.Backticks(description)
	if !def.HasPlaceholders(description) {
		return description
	}
	return def.FillPlaceholders(description, c.World.Hooks.Facts(c, owner))
}
