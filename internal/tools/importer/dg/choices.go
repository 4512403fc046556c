package dg

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
)

// This file is the places where a script goes one of several ways.

// outcome is what follows if a term has one of some values.
type outcome struct {
	values []string
	state
}

func (r *run) switchOn(value string, s statement) {
	labels, from := []string{}, map[string][]statement{}
	for i, line := range s.body {
		label := line.text
		if line.kind == otherLine {
			label = anythingElse
		}
		if _, seen := from[label]; (line.kind == caseLine || line.kind == otherLine) && !seen {
			labels, from[label] = append(labels, label), s.body[i+1:]
		}
	}
	// The interpreter takes the first label that fits, and a default always does.
	bodyFor := func(value string) []statement {
		i := slices.IndexFunc(labels, func(label string) bool { return label == anythingElse || holds("==", value, label) })
		if i < 0 {
			return nil
		}
		return untilBreak(from[labels[i]])
	}
	t, ok := r.single(value)
	switch {
	case isConstant(value):
		r.block(bodyFor(value))
		return
	case !ok || t.kind != computed && t.kind != wording && t.kind != class && t.kind != sex:
		r.constant(value, "what it switches on")
		return
	case t.kind != computed || t.unit > levelUnit || t.unit == sideUnit:
		r.switchByTests(value, labels, bodyFor)
		return
	case t.sides == 0 || t.sides > len(labels)+3:
		t.choices, t.sides = append(slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return label == anythingElse }), anythingElse), 0
	}
	r.choose(t, lists.Map(t.choices, func(choice string) outcome {
		return outcome{[]string{choice}, r.branch(func() { r.block(bodyFor(choice)) })}
	}))
}

// switchByTests is for a value that only compare knows how to test.
func (r *run) switchByTests(value string, labels []string, bodyFor func(string) []statement) {
	r.vars[anythingElse] = value
	chain := bodyFor(anythingElse)
	for _, label := range slices.Backward(labels) {
		if label != anythingElse {
			chain = []statement{{number: r.line, kind: ifLine, text: "%" + anythingElse + "% == " + label, body: bodyFor(label), otherwise: chain}}
		}
	}
	r.block(chain)
}

// choose emits the outcomes of a term: at random if that is all it is, and otherwise under a test for each.
func (r *run) choose(t term, cases []outcome) {
	if r.err != nil {
		return
	}
	states := make([]*state, len(cases))
	for i := range cases {
		states[i] = &cases[i].state
	}
	if t.sides == len(cases) {
		r.merge(states...)
		if slices.ContainsFunc(cases, func(o outcome) bool { return len(o.actions) > 0 }) {
			r.emit(def.Action{OneOf: lists.Map(cases, func(o outcome) []def.Action { return o.actions })})
		}
		return
	}
	// The tests stand side by side, so what they ask must not change between them.
	subject, at := t.source, len(r.actions)
	r.merge(states...)
	cases = joinAlike(cases)
	stable := strings.HasPrefix(strings.TrimPrefix(subject, "word("), "$") && !slices.ContainsFunc(cases, func(o outcome) bool { return sets(o.actions, subject) })
	if !stable {
		name := fmt.Sprint("case_", r.depth+1)
		r.actions = slices.Insert(r.actions, at, def.Action{Let: def.Bindings{name: r.compile(subject)}})
		subject = "$" + name
	}
	var listed []string
	for _, o := range cases {
		if !slices.Contains(o.values, anythingElse) {
			listed = append(listed, o.values...)
		}
	}
	for _, o := range cases {
		if len(o.actions) == 0 {
			continue
		}
		truth := r.among(subject, o.values)
		if slices.Contains(o.values, anythingElse) {
			truth = r.not(r.among(subject, listed))
		}
		if truth == "1" {
			r.emit(o.actions...)
		} else {
			r.emit(def.Action{If: r.condition(truth), Then: o.actions})
		}
	}
}

func (r *run) among(subject string, values []string) string {
	values = lists.Map(values, func(v string) string { return r.expression(v, atomLevel) })
	switch len(values) {
	case 0:
		return "0"
	case 1:
		return r.test(compareLevel, "%s == %s", subject, values[0])
	default:
		return r.test(compareLevel, "%s in [%s]", subject, strings.Join(values, ", "))
	}
}

func joinAlike(cases []outcome) (joined []outcome) {
	places := map[string]int{}
	for _, o := range cases {
		key := Signature(o.actions)
		if i, seen := places[key]; seen {
			joined[i].values = append(joined[i].values, o.values...)
			continue
		}
		places[key], joined = len(joined), append(joined, o)
	}
	return joined
}
