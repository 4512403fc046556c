package dg

import (
	"errors"
	"fmt"
	"maps"
	"slices"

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
	r.work++
	if r.work > budget {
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
