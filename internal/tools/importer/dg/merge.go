package dg

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

// merge goes on from wherever some branches leave off. A variable on which they disagree is named with let.
func (r *run) merge(branches ...*state) {
	live := lists.Filter(branches, func(s *state) bool { return !s.ended })
	r.ended = len(live) == 0
	if r.ended || r.err != nil {
		return
	}
	all := func(holds func(*state) bool) bool {
		return !slices.ContainsFunc(live, func(s *state) bool { return !holds(s) })
	}
	r.waited, r.shown = all(func(s *state) bool { return s.waited }), !all(func(s *state) bool { return !s.shown })
	r.declined, r.moved = !all(func(s *state) bool { return !s.declined }), !all(func(s *state) bool { return !s.moved })
	r.perPlayer, r.turn, r.holding, r.parted = live[0].perPlayer, live[0].turn, live[0].holding, live[0].parted
	names := map[string]bool{}
	for _, s := range live {
		if s.perPlayer != r.perPlayer && !r.last {
			r.fail("its context depends on a branch")
		}
		// What is held on some paths only cannot be given.
		r.parted = append(r.parted, s.parted...)
		r.holding = lists.Filter(r.holding, func(o *diku.Object) bool { return slices.Contains(s.holding, o) })
		for name := range s.vars {
			names[name] = true
		}
	}
	for name := range r.vars {
		names[name] = true
	}
	for _, name := range lists.SortedKeys(names) {
		r.mergeVariable(name, live)
	}
}

func (r *run) mergeVariable(name string, live []*state) {
	values := distinct(lists.Map(live, func(s *state) string { return s.vars[name] }))
	if _, isSet := live[0].vars[name]; len(values) == 1 {
		r.vars[name] = values[0]
		if !isSet {
			delete(r.vars, name)
		}
		return
	}
	if slices.ContainsFunc(values, func(v string) bool { return !r.nameable(v) }) || slices.Contains(values, "") && r.isKept(name) {
		r.vars[name] = r.unusable("the variable %s depends on a branch, and is more than a number or a short text", name)
		return
	}
	merged, listed := term{source: "$" + r.local(name), level: atomLevel}, true
	for _, value := range values {
		t, isTerm := r.single(value)
		if !isTerm {
			t.choices = []string{value}
		}
		merged.choices, listed = distinct(append(merged.choices, t.choices...)), listed && len(t.choices) > 0
		merged.unit = max(merged.unit, map[unit]unit{textUnit: textUnit, coinUnit: coinUnit, healthUnit: healthUnit, allHealthUnit: healthUnit}[t.unit])
	}
	if !listed {
		merged.choices = nil
	}
	let := func(s *state, value string) {
		if source := r.expression(inUnit(merged.unit, value), orLevel); source != merged.source {
			s.actions = append(s.actions, def.Action{Let: def.Bindings{r.local(name): r.compile(source)}})
		}
	}
	before := r.vars[name]
	if slices.Contains(values, before) {
		let(&r.state, before)
	}
	for _, s := range live {
		if s.vars[name] != before {
			let(s, s.vars[name])
		}
	}
	delete(r.known, merged.source)
	r.vars[name] = r.add(merged)
}
