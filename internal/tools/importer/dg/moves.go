package dg

import (
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/match"
)

// This file is the commands that move someone, act elsewhere, or act through another.

func (r *run) teleport(whom, where string) {
	to := r.destination(where)
	if to == nil {
		return
	}
	move := []def.Action{{Move: r.names.Room(to)}}
	who, mob, isTerm := r.creature(whom)
	switch {
	case whom == "all":
		r.moveAll(move)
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

// moveAll moves the trigger's player apart from the crowd, so that the actions go on with them. If they have walked off, nobody is left by then.
func (r *run) moveAll(move []def.Action) {
	r.emit(def.Action{For: &def.Crowd{Who: def.ForNPCs}, Do: move})
	if r.turn == 0 || r.moved || r.elsewhere {
		r.emit(def.Action{For: &def.Crowd{Who: def.ForPlayers}, Do: move})
	} else {
		r.emit(def.Action{For: &def.Crowd{Who: def.ForOthers}, Do: move}, def.Action{If: match.Condition("players"), Then: move})
	}
	if r.owner.Mob != nil && !r.elsewhere {
		r.emit(r.on(term{kind: owner}, move)...)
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
