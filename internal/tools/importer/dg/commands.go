package dg

import (
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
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
		if r.perPlayer = ok && t.kind == player; !r.perPlayer && atoi(r.constant(rest, "its context")) != 0 {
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
	case unlettered != "" && strings.Contains(" "+commands, " "+unlettered):
		r.fail("it uses %s", verb)
	}
}

// on has some actions done to a creature.
func (r *run) on(who term, actions []def.Action) []def.Action {
	each := func(who def.Company) []def.Action { return []def.Action{{For: &def.Crowd{Who: who}, Do: actions}} }
	switch {
	case len(actions) == 0, who.kind == player:
		return actions
	case who.kind == owner:
		return each(def.ForSelf)
	case who.kind == foe && who.about == owner:
		return []def.Action{{For: &def.Crowd{Who: def.ForSelf}, Do: each(def.ForFoe)}}
	case who.kind == foe:
		return each(def.ForFoe)
	case who.kind == anyone:
		return each(def.ForAnyone)
	default:
		r.fail("it acts on whoever a text names")
		return nil
	}
}

// creature finds whom a word names: one that the script knows, a kind of mob, or, as a nil mob, nobody.
func (r *run) creature(word string) (who term, mob *diku.Mob, isTerm bool) {
	who, isTerm = r.single(word)
	switch {
	case isTerm && who.kind == wording && who.about != computed:
		who.kind = who.about
	case isTerm:
	case r.owner.Mob != nil && (word == "self" || word == "me" || diku.Answers(r.owner.Mob.Keywords, word)):
		return term{kind: owner}, nil, true
	default:
		mob = r.namedMob(r.constant(word, "whom it acts on"))
	}
	return who, mob, isTerm
}

func (r *run) onNamed(word string, actions []def.Action) (all []def.Action) {
	who, mob, isTerm := r.creature(word)
	if isTerm {
		return r.on(who, actions)
	}
	if mob == nil || len(actions) == 0 {
		return nil
	}
	return lists.Map(r.names.NPCs(mob), func(id def.NPCID) def.Action { return def.Action{For: &def.Crowd{NPC: id}, Do: actions} })
}

// namedMob is the mob of the owner's zone that a word picks out, or nil.
func (r *run) namedMob(word string) *diku.Mob {
	return one(r, word, r.mobsIn[r.owner.zone()], func(m *diku.Mob) string { return m.Keywords })
}

func (r *run) namedObject(word string) *diku.Object {
	return one(r, word, r.objectsIn[r.owner.zone()], func(o *diku.Object) string { return o.Keywords })
}

func one[T any](r *run, word string, all []*T, keywords func(*T) string) *T {
	found := lists.Filter(all, func(t *T) bool { return slices.Contains(diku.Keywords(keywords(t)), word) })
	if len(found) > 1 {
		r.fail("several things answer to %q", word)
	}
	return lists.First(found)
}

// destination is the room that a word names, or nil if there is none.
func (r *run) destination(word string) *diku.Room {
	if t, ok := r.single(word); ok && t.room != nil {
		return t.room
	}
	word, _ = cutWord(r.constant(word, "a room"))
	if word != "" && !isNumber(word) {
		r.fail("it finds a room by whoever is in it")
	}
	return r.world.Rooms.Get(r.vnum(word, "a room"))
}

func (r *run) teleport(whom, where string) {
	to := r.destination(where)
	if to == nil {
		return
	}
	move := []def.Action{{Move: r.names.Room(to)}}
	who, mob, isTerm := r.creature(whom)
	switch {
	case whom == "all":
		r.emit(def.Action{For: &def.Crowd{Who: def.ForNPCs}, Do: move}, def.Action{For: &def.Crowd{Who: map[bool]def.Company{true: def.ForPlayers, false: def.ForOthers}[r.turn == 0]}, Do: move})
		if r.turn != 0 && !r.moved && !r.elsewhere {
			r.emit(move...)
		}
		if r.owner.Mob != nil && !r.elsewhere {
			r.emit(r.on(term{kind: owner}, move)...)
		}
	case who.kind == owner && r.event == def.OnDeath:
		r.fail("it moves its own corpse")
	case isTerm:
		r.emit(r.on(who, move)...)
	case mob != nil:
		r.fail("it fetches a mob from wherever that is")
	}
	if whom == "all" || who.kind == player {
		r.moved, r.shown = true, true
	}
}

// at has a command done in another room.
func (r *run) at(where, line string) {
	t, _ := r.single(where)
	wrap := def.Action{InRoom: r.compile("where")}
	if t.kind != player && (t.kind != roomNumber && t.kind != room || t.about != player) {
		there := r.destination(where)
		if there == nil {
			return
		}
		wrap = def.Action{In: r.names.Room(there)}
	}
	before := r.actions
	r.actions, r.elsewhere = nil, true
	r.command(line)
	wrap.Do, r.actions, r.elsewhere = r.actions, before, false
	if len(wrap.Do) > 0 {
		r.emit(wrap)
	}
}

func (r *run) inZone(where string, actions []def.Action) []def.Action {
	if t, ok := r.single(where); ok && t.kind == roomNumber || len(actions) == 0 {
		return actions
	}
	switch there := r.destination(where); {
	case there == nil:
		return nil
	case r.owner.Room != nil && there.Zone == r.owner.Room.Zone:
		return actions
	default:
		return []def.Action{{In: r.names.Room(there), Do: actions}}
	}
}

func (r *run) force(whom, line string) {
	who, mob, isTerm := r.creature(whom)
	before := r.actions
	r.actions = nil
	if whom == "all" || isTerm && who.kind != owner {
		r.forcePlayer(line)
	} else if mob != nil {
		actual := r.owner
		r.owner = Owner{Mob: mob}
		r.command(line)
		r.owner = actual
	}
	forced := r.actions
	r.actions = before
	switch {
	case len(forced) == 0:
	case whom == "all":
		r.emit(def.Action{For: &def.Crowd{Who: def.ForPlayers}, Do: forced})
	case isTerm:
		r.emit(r.on(who, forced)...)
	default:
		r.emit(lists.Map(r.names.NPCs(mob), func(id def.NPCID) def.Action { return def.Action{As: id, Do: forced} })...)
	}
}

func (r *run) forcePlayer(line string) {
	verb, rest := cutWord(r.constant(line, "a forced command"))
	if same := map[string]string{"l": "look", "sit": "rest", "sleep": "rest", "wake": "stand", "take": "get", "wield": "wear", "hold": "wear", "rem": "remove", "hit": "kill"}[verb]; same != "" {
		verb = same
	}
	if verb == "rest" || verb == "stand" {
		rest = ""
	}
	switch {
	case verb == "", verb == "look" && rest == "" && r.shown: // a move shows the room by itself
	case r.rules.MayForce(verb):
		r.emit(def.Action{Force: text.Template(match.Literal(strings.TrimSpace(verb + " " + rest)))})
		_, walks := def.ParseDirection(verb)
		r.moved = r.moved || walks
	default:
		r.fail("it forces a player to %q", verb)
	}
}

func (r *run) load(kind, rest string) {
	number, target := cutWord(rest)
	v := r.vnum(number, "what it loads")
	m, o := r.world.Mobs.Get(v), r.world.Objects.Get(v)
	switch kind = r.constant(kind, "what it loads"); {
	case kind == "":
	case strings.HasPrefix("mob", kind) && m != nil && target == "":
		r.emit(def.Action{Spawn: r.names.NPCs(m)[0]})
	case strings.HasPrefix("mob", kind) && m != nil:
		r.at(target, r.owner.letter()+"load mob "+number)
	case strings.HasPrefix("obj", kind) && o != nil:
		r.loadObject(o, target)
	}
}

func (r *run) loadObject(o *diku.Object, target string) {
	whom, place := cutWord(target)
	id := r.names.Items(o)[0]
	who, _, isTerm := r.creature(whom)
	switch {
	case target == "" && (r.owner.Mob == nil || !o.Wear.Has(diku.Takeable)):
		r.emit(def.Action{Place: id})
	case target == "" || who.kind == owner:
		r.takeUp(o)
	case !isTerm || who.kind != player:
		r.fail("it loads an object into another, or on to a mob")
	default:
		r.emit(def.Action{Give: id})
		if match.Place(place) != "" && match.Slot(o) != "" {
			r.forcePlayer("wear " + text.Bare(r.names.Name(o)))
		}
	}
}

func (r *run) purge(word string) {
	remove := func(who def.Purged) { r.emit(def.Action{Purge: &def.Purge{Who: who}}) }
	t, isTerm := r.single(word)
	switch {
	case word == "":
		remove(def.PurgeFloor)
		r.emit(def.Action{For: &def.Crowd{Who: def.ForNPCs}, Do: []def.Action{{Purge: &def.Purge{Who: def.PurgeActor}}}})
	case isTerm && (t.kind == player || t.kind == room): // neither can be purged
	case isTerm && r.isSelf(t), (word == "self" || word == "me") && r.owner.Room == nil, r.owner.Mob != nil && diku.Answers(r.owner.Mob.Keywords, word):
		remove(def.PurgeSelf)
		r.halt()
	case isTerm && t.kind == item && t.where == handled:
		if !r.letGo(t.object) || r.declined {
			remove(def.PurgeHandled)
		}
	case isTerm && t.kind == item && t.object != nil:
		for _, id := range r.names.Items(t.object) {
			r.emit(def.Action{If: match.Condition("has(%q)", id), Then: []def.Action{{Take: id, Quiet: true}}})
		}
	default:
		r.purgeNamed(r.constant(word, "what it purges"))
	}
}

func (r *run) purgeNamed(word string) {
	if r.letGo(r.held(word)) {
		return
	}
	if m := r.namedMob(word); m != nil {
		r.emit(lists.Map(r.names.NPCs(m), func(id def.NPCID) def.Action { return def.Action{Purge: &def.Purge{NPC: id}} })...)
	} else if o := r.namedObject(word); o != nil {
		r.emit(lists.Map(r.names.Items(o), func(id def.ItemID) def.Action { return def.Action{Purge: &def.Purge{Item: id}} })...)
	} else {
		r.fail("nothing in its zone answers to %q", word)
	}
}

func (r *run) cast(line string) {
	parts := strings.Split(line, "'")
	if len(parts) < 2 {
		return
	}
	name, target := strings.ToLower(r.constant(parts[1], "a spell")), strings.TrimSpace(strings.Join(parts[2:], ""))
	spell, known := match.FindSpell(name)
	if !known {
		r.fail("the spell %q has no counterpart", name)
		return
	}
	line = "{actor} [are] touched by a spell of " + name + "."
	if r.owner.Mob != nil {
		line = "{target} <cast> " + name + " on {actor}."
	}
	if who, _ := r.single(target); who.kind == owner {
		line = "{target} <cast> " + name + "."
	}
	actions := spell.Actions(r.names.Start())
	// An effect announces itself, and scripts use it for a bite or a draught as often as for a spell.
	if spell.Effect == "" || !spell.Damage.IsZero() {
		actions = slices.Insert(actions, 0, def.Action{Echo: text.Template(line)})
	}
	switch target, _ = cutWord(target); {
	case spell.Wide:
		r.emit(def.Action{For: &def.Crowd{Who: def.ForPlayers}, Do: actions})
	case target != "":
		r.emit(r.onNamed(target, actions)...)
	}
	r.moved = r.moved || spell.Recall
}

// affect takes the affects that a spell also brings. Each lasts as long as that spell does here.
func (r *run) affect(line string) {
	whom, rest := cutWord(line)
	property, rest := cutWord(r.constant(rest, "an affect"))
	value, _ := cutWord(rest)
	name := map[string]string{"blind": "blindness", "poison": "poison", "curse": "curse", "sanct": "sanctuary", "invis": "invisibility", "infra": "infravision", "fly": "fly", "sleep": "sleep"}[property]
	spell, known := match.FindSpell(name)
	switch {
	case !known:
		r.fail("the affect %q has no counterpart", property)
	case value == "off":
		r.emit(r.onNamed(whom, []def.Action{{Cure: spell.Effect}})...)
	default:
		r.emit(r.onNamed(whom, []def.Action{{Effect: spell.Effect}})...)
	}
}
