package content

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// This file makes the checks on triggers and actions that involve several keys.

func (e definition) finishTrigger(t *def.Trigger) {
	switch t.On {
	case "":
		return
	case def.OnVerb:
		if !e.has("verb") || e.clean && (len(t.Verb) == 0 || slices.Contains(t.Verb, "")) {
			e.fail("verb", `a trigger on verb needs "verb": what the player types`)
		}
	case def.OnTimer, def.OnPulse:
		e.needs("a trigger on "+string(t.On), "every")
		if e.clean && e.has("every") && t.Every < def.Second {
			e.fail("every", "a %s runs at most once a second", t.On)
		}
	}
	e.onlyFor(t.On == def.OnSay, `"on: say"`, "words")
	e.onlyFor(t.On == def.OnVerb, `"on: verb"`, "verb")
	e.onlyFor(t.On == def.OnTimer || t.On == def.OnPulse, `"on: timer" or "on: pulse"`, "every")
	e.onlyFor(t.On == def.OnLeave || t.On == def.OnEnter, `"on: leave" or "on: enter"`, "direction", "by")
	e.onlyFor(t.On.HandlesItem(), "a trigger on give, get, use, drop, put, wear or remove", "item")
	e.onlyFor(t.On == def.OnHurt, `"on: hurt"`, "below")
	e.onlyFor(e.has("if"), `a trigger with "if"`, "else")

	given := t.On.Gives()
	for _, phrase := range t.Verb {
		for i, word := range strings.Fields(phrase) {
			if name, captures := strings.CutPrefix(word, "$"); captures && i == 0 {
				e.fail("verb", "a phrase must start with a verb, and not with %s", word)
			} else if captures {
				given = append(given, name)
			}
		}
	}
	e.checkLocals(given, t.If.Expression, t.Do, t.Else)
}

// neverHappens reports the triggers that wait for an event which their owner never has.
func (e definition) neverHappens(triggers []def.Trigger, owner string, events ...def.TriggerEvent) {
	for i := range triggers {
		if t := &triggers[i]; slices.Contains(events, t.On) {
			e.problems.Errorf(e.origins[t].key.position(), "%s cannot have a trigger on %s", owner, t.On)
		}
	}
}

func (e definition) finishAction(a *def.Action) {
	var keys []string
	for _, f := range e.shape.Fields {
		if e.gives(f) && (f.Added || !slices.Contains([]string{"then", "else", "do", "with", "quiet"}, f.Name)) {
			keys = append(keys, f.Name)
		}
	}
	if len(keys) > 1 {
		e.fail(keys[1], `an action does one thing, but this has %s; start each with "- "`, text.List(keys, "and"))
		return
	}
	blocks := e.among("repeat", "for", "in", "in_room", "as")
	e.onlyFor(e.has("if") || e.has("check"), `an action with "if" or "check"`, "then", "else")
	e.onlyFor(len(blocks) > 0, "an action with repeat, for, in, in_room or as", "do")
	e.onlyFor(e.has("call"), `an action with "call"`, "with")
	e.onlyFor(e.has("take") || e.has("charge"), "an action with take or charge", "quiet")
	switch {
	case !e.clean:
	case len(blocks) > 0:
		e.needs(fmt.Sprintf("an action with %q", blocks[0]), "do")
		if blocks[0] == "repeat" && a.Repeat.IsZero() {
			e.fail("repeat", "this action does nothing")
		}
	case e.has("if") && !e.has("else"):
		e.needs(`an action with "if"`, "then")
	case reflect.ValueOf(a).Elem().IsZero():
		e.fail("", "this action does nothing")
	case a.Call != "":
		e.calls = append(e.calls, a)
	}
	a.Let, a.With = withLocalNames(a.Let), withLocalNames(a.With)
}

// localName forgives a $ where a value is named.
func localName(name string) string { return strings.TrimPrefix(name, "$") }

func withLocalNames(bindings def.Bindings) def.Bindings {
	if bindings == nil {
		return nil
	}
	named := def.Bindings{}
	for name, e := range bindings {
		named[localName(name)] = e
	}
	return named
}

// checkLocals reports each $name in a script that is neither given to it nor set by it.
func (e definition) checkLocals(given []string, test formula.Expression, lists ...[]def.Action) {
	if !e.clean {
		return
	}
	check := func(at *node, expressions ...formula.Expression) {
		for _, expression := range expressions {
			for _, q := range expression.Queries() {
				if q.Fact == formula.Local && !slices.Contains(given, q.Name) {
					e.problems.Errorf(at.position(), "nothing here gives $%s a value%s", q.Name, cmp.Or(text.DidYouMean(q.Name, given), "; set it with let"))
					return
				}
			}
		}
	}
	check(e.at, test)
	for _, actions := range lists {
		for a := range def.AllActions(actions) {
			given = append(given, slices.Sorted(maps.Keys(a.Let))...)
			if !a.Repeat.IsZero() {
				given = append(given, "n")
			}
		}
	}
	for _, actions := range lists {
		for a := range def.AllActions(actions) {
			check(e.origins[a].key, a.Expressions()...)
		}
	}
}

// checkCalls checks that each call gives its routine the values that it takes.
func (l *loader) checkCalls() {
	for _, a := range l.calls {
		routine := l.world.Routines[a.Call]
		if routine == nil {
			continue // its area is broken
		}
		takes, gives := slices.Sorted(slices.Values(routine.Args)), slices.Sorted(maps.Keys(a.With))
		if !slices.Equal(takes, gives) {
			l.problems.Errorf(l.places.Of(a), `the routine %s takes %s, but "with" gives %s`,
				a.Call, cmp.Or(text.List(takes, "and"), "nothing"), cmp.Or(text.List(gives, "and"), "nothing"))
		}
	}
}
