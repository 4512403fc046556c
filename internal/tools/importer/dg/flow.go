package dg

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

const (
	// budget bounds the lines and expressions of one script, however often it is gone through.
	budget = 30_000
	// maxRounds is where the interpreter gives up on a loop.
	maxRounds = 100
	// firstTurn is that of the player who set the script off.
	firstTurn = 1
)

// errUndecided says that a line needs run.wanted to be known.
var errUndecided = errors.New("undecided")

// run is one translation of a script, for one owner and one event. After its first error it does nothing more.
type run struct {
	*Translator
	script *diku.Script
	owner  Owner
	event  def.TriggerEvent
	terms  []term
	state

	line, work, turns, depth int
	err                      error
	wanted                   term
	// last is set while nothing follows the block being translated.
	last bool
	// elsewhere is set while a command is done in another room.
	elsewhere bool

	// gift is the kind of item that is handled, if the script asks for it.
	gift        *diku.Object
	asked, loot []*diku.Object
	assumed     []string
	detaches    bool
	kept        map[string]bool
}

// state is what is known at one point of a script.
type state struct {
	actions []def.Action
	vars    map[string]string
	// known has the terms that a branch has settled, by their source.
	known map[string]string
	// turn is that of the trigger's player, or 0 for none.
	turn int
	// The script surely has ended, surely has waited, and may have returned 0.
	ended, waited, declined bool
	// perPlayer is set once the context is the player's.
	perPlayer bool
	// moved is set once the player may be elsewhere, and shown once a move may have shown them where.
	moved, shown bool
	// holding is what a mob has loaded or been given, and parted what it has since given away.
	holding, parted []*diku.Object
}

func (s state) fork() state {
	s.actions, s.vars, s.known = nil, maps.Clone(s.vars), maps.Clone(s.known)
	s.holding, s.parted = slices.Clone(s.holding), slices.Clone(s.parted)
	return s
}

func (r *run) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: "+format, append([]any{r.line}, args...)...)
	}
}

// assume notes where a script gets a fixed answer, for want of the real one.
func (r *run) assume(what string) { r.assumed = distinct(append(r.assumed, what)) }

func (r *run) spend() bool {
	if r.work++; r.work > budget {
		r.fail("it is too long, or loops too often")
	}
	return r.err == nil
}

func (r *run) emit(actions ...def.Action) { r.actions = append(r.actions, actions...) }

func (r *run) hasPlayer() bool { return r.turn != 0 || r.event == def.OnTimer }

// branch translates something on a copy of the state, and returns that.
func (r *run) branch(translate func()) state {
	before := r.state
	r.state = before.fork()
	r.depth++
	translate()
	after := r.state
	r.state = before
	r.depth--
	return after
}

func (r *run) block(body []statement) {
	last := r.last
	defer func() { r.last = last }()
	for i, s := range body {
		if r.ended || !r.spend() {
			return
		}
		r.line, r.last = s.number, last && i == len(body)-1
		tookRest := r.attempt(s, body[i+1:], last)
		if tookRest {
			return
		}
		if name := r.unchosen(); name != "" && r.err == nil {
			r.last = last
			r.each(def.ForAnyone, name, body[i+1:])
			return
		}
	}
}

// attempt translates a statement, once for each value of any term that it needs to know.
// If it sets a variable and little follows it in its block, that goes into each case as well, which reads better, and it reports so.
func (r *run) attempt(s statement, rest []statement, last bool) (tookRest bool) {
	before := r.state
	r.state = before.fork()
	r.statement(s)
	if !errors.Is(r.err, errUndecided) {
		r.actions = append(before.actions, r.actions...)
		return false
	}
	t := r.wanted
	r.state, r.err, r.line = before, nil, s.number
	if _, settled := r.known[t.source]; settled || len(t.choices) > maxChoices+1 {
		r.fail("too much of it is worked out in play")
		return false
	}
	const little = 3
	verb, _ := cutWord(s.text)
	tookRest = (verb == "set" || verb == "eval") && len(rest) <= little && !slices.ContainsFunc(rest, func(s statement) bool { return s.kind != plainLine })
	if !tookRest {
		rest = nil
	}
	r.choose(t, lists.Map(t.choices, func(choice string) outcome {
		return outcome{[]string{choice}, r.branch(func() {
			r.known[t.source] = choice
			r.attempt(s, nil, false)
			if t.source[0] != '$' {
				delete(r.known, t.source) // another roll of the same dice is its own
			}
			r.last = last
			r.block(rest)
		})}
	}))
	return tookRest
}

func (r *run) statement(s statement) {
	switch s.kind {
	case ifLine:
		r.decide(r.truth(r.evaluate(s.text)), s)
	case switchLine:
		r.switchOn(r.evaluate(s.text), s)
	case whileLine:
		r.loop(s)
	case breakLine:
		r.fail("it breaks out of a loop")
	case plainLine:
		r.command(r.substitute(s.text))
	default:
	}
}

func (r *run) decide(truth string, s statement) {
	switch {
	case r.err != nil:
	case truth == "1":
		r.block(s.body)
	case truth == "0":
		r.block(s.otherwise)
	default:
		test := r.condition(truth)
		yes, no := r.branch(func() { r.block(s.body) }), r.branch(func() { r.block(s.otherwise) })
		r.merge(&yes, &no)
		if len(yes.actions) == 0 {
			test, yes, no = r.condition(r.not(truth)), no, yes
		}
		if len(yes.actions) > 0 {
			r.emit(def.Action{If: test, Then: yes.actions, Else: no.actions})
		}
	}
}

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

// merge goes on from wherever some branches leave off. A variable on which they disagree is named with let.
func (r *run) merge(branches ...*state) {
	live := lists.Filter(branches, func(s *state) bool { return !s.ended })
	if r.ended = len(live) == 0; r.ended || r.err != nil {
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
		if r.vars[name] = values[0]; !isSet {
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

// loop is for one whose rounds can be counted now, or that goes through the people in the room.
func (r *run) loop(s statement) {
	for range maxRounds {
		value := r.evaluate(s.text)
		if t, ok := r.single(value); ok && t.kind == crowd {
			r.each(def.ForPlayers, strings.ToLower(strings.Trim(s.text, "()% ")), s.body)
			return
		}
		truth := r.truth(value)
		if r.line = s.number; !isConstant(truth) {
			r.constant(value, "the length of a loop")
		}
		if truth != "1" || r.ended || r.err != nil {
			return
		}
		last := r.last
		r.last = false
		r.block(s.body)
		r.last = last
	}
	r.fail("it loops without end")
}

// unchosen names a variable that has just been set to someone at random.
func (r *run) unchosen() string {
	for _, name := range lists.SortedKeys(r.vars) {
		if r.kindOf(r.vars[name]) == anyone {
			return name
		}
	}
	return ""
}

// each translates a body with a variable standing for each of some players in turn.
func (r *run) each(who def.Company, name string, body []statement) {
	line := r.line
	inner := r.branch(func() {
		r.turns++
		r.turn, r.moved = firstTurn+r.turns, false
		r.vars[name] = r.add(term{kind: player, turn: r.turn})
		r.block(body)
	})
	if r.err != nil {
		return
	}
	r.line = line
	if who == def.ForPlayers && r.kindOf(inner.vars[name]) != crowd {
		r.fail("its loop does not go from one person to the next")
	}
	// A for runs by itself, so a wait or a halt in it would not hold up what follows.
	for a := range def.AllActions(inner.actions) {
		if (a.Wait > 0 || a.Stop) && (!r.last || who == def.ForPlayers) {
			r.fail("it waits or halts while it is about someone else")
		}
	}
	for changed, value := range inner.vars {
		if changed == name || value != r.vars[changed] {
			r.vars[changed] = r.unusable("it carries the variable %s from one person to another", changed)
		}
	}
	if len(inner.actions) > 0 {
		r.emit(def.Action{For: &def.Crowd{Who: who}, Do: inner.actions})
	}
}
