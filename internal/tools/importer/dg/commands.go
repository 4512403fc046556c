package dg

import (
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// command translates a line whose variables have been pasted in.
func (r *run) command(line string) {
	verb, rest := cutWord(line)
	if r.err != nil {
		return
	}
	switch name, value := cutWord(rest); verb {
	case "set":
		r.assign(name, value)
	case "eval":
		r.assign(name, r.evaluate(value))
	case "nop", "":
	case "unset":
		if _, local := r.vars[name]; r.isKept(name) && !local {
			r.keep(name, "0")
		}
		delete(r.vars, name)
	case "global":
		if value, local := r.vars[r.constant(name, "the name of a variable")]; local {
			r.keep(name, value)
			delete(r.vars, name)
		}
	case "context":
		t, ok := r.single(rest)
		r.perPlayer = ok && t.kind == player
		if !r.perPlayer && atoi(r.constant(rest, "its context")) != 0 {
			r.fail("its context is not its player")
		}
	case "remote", "rdelete":
		r.remote(rest, verb == "rdelete")
	case "halt":
		r.halt()
	case "return":
		r.answer(atoi(r.constant(rest, "what it returns")) != 0 || rest == "")
	case "wait":
		r.wait(strings.ToLower(r.constant(rest, "the length of a wait")))
	case "dg_cast":
		r.cast(rest)
	case "dg_affect":
		r.affect(rest)
	case "detach":
		r.detach(name, value)
	case "attach", "extract", "makeuid", "dg_letter":
		r.fail("it uses %s", verb)
	default:
		r.ownersCommand(verb, rest)
	}
}

func (r *run) halt() {
	r.emit(def.Action{Stop: true})
	r.ended = true
}

// answer is return, which counts only until the first wait. What 0 means depends on the event.
func (r *run) answer(yes bool) {
	switch {
	case r.waited:
	case yes && r.declined:
		r.fail("it changes what it returns")
	case yes:
	case r.event == def.OnVerb:
		r.emit(def.Action{Proceed: true})
		r.declined = true
	case r.event == def.OnLeave || r.event.HandlesItem():
		r.emit(def.Action{Prevent: true})
		r.declined = true
	case r.event == def.OnEnter || r.event == def.OnArrive:
		r.fail("it turns back someone who has come in")
	}
}

var waitUnit = regexp.MustCompile(`^\d+\s*(\pL?)`)

func (r *run) wait(length string) {
	m := waitUnit.FindStringSubmatch(length)
	switch {
	case length == "":
		return
	case m == nil:
		r.fail("it waits for a time of day")
		return
	case r.event == def.OnDeath:
		r.halt() // a dead mob's script goes with it
		return
	}
	each := map[string]def.Ticks{"s": def.Second, "t": match.Hours(1)}[m[1]]
	r.emit(def.Action{Wait: match.Clamp(def.Ticks(atoi(length))*max(each, def.Tick), def.Tick, 24*def.Hour)})
	r.waited = true
}

// detach is for a script that ends itself. A room would never get it back, as it does when the old game boots.
func (r *run) detach(which, from string) {
	t, ok := r.single(from)
	own := atoi(which) == int(r.script.Vnum) || which == "all" && len(r.owner.Scripts) == 1
	if !own || !ok || !r.isSelf(t) || r.owner.Room != nil || r.owner.Object != nil && !r.owner.Object.Wear.Has(diku.Takeable) {
		r.fail("it detaches a script for good")
		return
	}
	r.detaches = true
	r.emit(def.Action{SetOwn: &def.FlagChange{Flag: r.detachedFlag(), To: r.compile("1")}})
}

func (r *run) detachedFlag() def.FlagID { return r.flag("detached-" + numberOf(r.script.Vnum, "")) }

// ownersCommand takes those that begin with the owner's letter, such as mecho. All else a mob types as a player would.
func (r *run) ownersCommand(verb, rest string) {
	name, lettered := strings.CutPrefix(verb, r.owner.letter())
	first, others := cutWord(rest)
	if !lettered {
		name = ""
	}
	switch name {
	case "echo":
		r.echo(rest)
	case "send":
		r.emit(r.onNamed(first, r.message(others, aboutReader, func(t text.Template) def.Action { return def.Action{Tell: t} }))...)
	case "echoaround":
		r.echoAround(first, others)
	case "asound":
		r.emit(r.message(rest, aboutAbsent, func(t text.Template) def.Action { return def.Action{Nearby: t} })...)
	case "zoneecho":
		r.emit(r.inZone(first, r.message(others, aboutAbsent, func(t text.Template) def.Action { return def.Action{Announce: t} }))...)
	case "damage":
		r.emit(r.onNamed(first, r.wound(others))...)
	case "teleport":
		r.teleport(first, others)
	case "force":
		r.force(first, others)
	case "load":
		r.load(first, others)
	case "purge":
		r.purge(first)
	case "door":
		r.door(first, others)
	case "at":
		r.at(first, others)
	case "log":
	default:
		r.otherCommand(verb, name, rest)
	}
}

// otherCommand passes over what the interpreter would: a line that is no command of a room's or an object's.
func (r *run) otherCommand(verb, unlettered, rest string) {
	const commands = "asound at damage door echo echoaround force load move purge recho send setval teleport timer transform zoneecho"
	t, isTerm := r.single(verb)
	switch {
	case isTerm && t.kind != computed:
	case !isConstant(verb):
		r.ownersCommand(r.constant(verb, "a command"), rest)
	case r.owner.Mob != nil:
		r.mobCommand(diku.Plain(verb), rest)
	case slices.ContainsFunc(strings.Fields(commands), func(command string) bool { return abbreviates(unlettered, command) }):
		r.fail("it uses %s", verb)
	}
}
