package dg

import (
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
)

// loop is for one whose rounds can be counted now, or that goes through the people in the room.
func (r *run) loop(s statement) {
	for range maxRounds {
		value := r.evaluate(s.text)
		if t, ok := r.single(value); ok && t.kind == crowd {
			r.each(def.ForPlayers, strings.ToLower(strings.Trim(s.text, "()% ")), s.body)
			return
		}
		truth := r.truth(value)
		r.line = s.number
		if !isConstant(truth) {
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
