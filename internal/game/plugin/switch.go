package plugin

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// Switch makes all that s does depend on a section of the rules. Its facts still answer.
func (s *Set) Switch(section string) {
	on := func(w *entity.World) bool { return !slices.Contains(w.Rules.Idle, section) }
	hooks := s.Hooks
	s.Hooks = []Hook{func(w *entity.World, event entity.Event) {
		if on(w) {
			for _, hook := range hooks {
				hook(w, event)
			}
		}
	}}
	for name, handle := range s.Timers {
		s.Timers[name] = func(w *entity.World, owner *entity.Creature, data string) {
			if on(w) {
				handle(w, owner, data)
			}
		}
	}
	for name, do := range s.Scripting.Actions {
		s.Scripting.Actions[name] = func(who *entity.Creature, argument string) error {
			if on(who.World) {
				return do(who, argument)
			}
			return nil
		}
	}
	for i, term := range s.Vocabulary {
		if term.Survey != nil {
			s.Vocabulary[i].Survey = func(world *def.Content) def.Findings {
				if slices.Contains(world.Rules.Idle, section) {
					return def.Findings{}
				}
				return term.Survey(world)
			}
		}
	}
	term := &s.Vocabulary[slices.IndexFunc(s.Vocabulary, func(t def.Term) bool { return t.Kind == def.RuleKey && t.Name == section })]
	term.Switch = true
	for _, v := range s.Verbs {
		term.Verbs = append(term.Verbs, v.Name)
	}
}

// Retire leaves only as much of s as files need in order to load: its actions do nothing, and its facts are 0.
func (s *Set) Retire() {
	s.Verbs, s.Hooks, s.Timers = nil, nil, nil
	for i := range s.Vocabulary {
		s.Vocabulary[i].Switch, s.Vocabulary[i].Survey = false, nil
	}
	for name := range s.Scripting.Actions {
		s.Scripting.Actions[name] = func(*entity.Creature, string) error { return nil }
	}
	for name := range s.Scripting.Facts {
		s.Scripting.Facts[name] = func(*entity.Creature, string) float64 { return 0 }
	}
}
