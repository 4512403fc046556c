// Package plugin is extensions as the engine sees them. Package ext is how they are written.
package plugin

import (
	"encoding/json"
	"maps"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

// Set is all that some extensions add to a game. It never changes, so games can share it.
type Set struct {
	Verbs []interp.Verb
	// Hooks see every event, in this order.
	Hooks     []Hook
	Timers    map[string]TimerHandler
	Scripting entity.Scripting
	// Vocabulary is for content.Source, since the files cannot be read without it.
	Vocabulary def.Vocabulary
}

// NewSet is a set with nothing in it.
func NewSet() *Set {
	return &Set{
		Timers:    map[string]TimerHandler{},
		Scripting: entity.Scripting{Actions: map[string]entity.ActionHandler{}, Facts: map[string]entity.FactHandler{}},
	}
}

// Hook is called for every event.
type Hook func(*entity.World, entity.Event)

// TimerHandler is called when a timer is due. Its owner is nil for one of the whole game.
type TimerHandler func(w *entity.World, owner *entity.Creature, data string)

// With is s and then later, whose verbs, timers and terms win a clash of names.
func (s *Set) With(later *Set) *Set {
	taken, vocabulary := interp.Names(later.Verbs), slices.Clone(s.Vocabulary)
	for i, term := range vocabulary {
		vocabulary[i].Verbs = slices.DeleteFunc(slices.Clone(term.Verbs), func(verb string) bool { return taken[verb] != "" })
	}
	return &Set{
		Verbs: interp.Override(s.Verbs, later.Verbs), Hooks: slices.Concat(s.Hooks, later.Hooks), Timers: merged(s.Timers, later.Timers),
		Scripting: entity.Scripting{
			Actions: merged(s.Scripting.Actions, later.Scripting.Actions), Facts: merged(s.Scripting.Facts, later.Scripting.Facts),
		},
		Vocabulary: vocabulary.With(later.Vocabulary),
	}
}

func merged[V any](earlier, later map[string]V) map[string]V {
	all := map[string]V{}
	maps.Copy(all, earlier)
	maps.Copy(all, later)
	return all
}

// React hands an event to each hook.
func (s *Set) React(w *entity.World, event entity.Event) {
	for _, hook := range s.Hooks {
		hook(w, event)
	}
}

// Deadline is an extension's timer that has been set.
type Deadline struct {
	At   def.Ticks       `json:"at"`
	Data json.RawMessage `json:"data"`
	// Work is set if its owner is busy until it is due, and may stop.
	Work bool `json:"work,omitempty"`
}

const (
	gameDeadlines   = entity.RunState[map[string]Deadline]("deadlines")
	playerDeadlines = entity.SessionState[map[string]Deadline]("deadlines")
)

// Deadlines is the timers of a character, or for nil of the whole game, by name.
func Deadlines(w *entity.World, owner *entity.Creature) map[string]Deadline {
	deadlines := gameDeadlines.Of(w)
	if owner != nil {
		deadlines = playerDeadlines.Of(owner)
	}
	if *deadlines == nil {
		*deadlines = map[string]Deadline{}
	}
	return *deadlines
}

// RunTimer calls the handler of an entity.ExtensionTimer, unless it has been stopped or put off.
func (s *Set) RunTimer(w *entity.World, timer entity.Timer) {
	owner := w.Creature(timer.Creature)
	if timer.Creature != 0 && (owner == nil || owner.Room == nil) {
		return
	}
	deadlines := Deadlines(w, owner)
	deadline, set := deadlines[timer.Name]
	if !set || deadline.At > w.Now {
		return
	}
	delete(deadlines, timer.Name)
	handle := s.Timers[timer.Name]
	if handle == nil {
		w.Fault("the timer %q is due, and no extension has a hook for it", timer.Name)
		return
	}
	handle(w, owner, string(deadline.Data))
}
