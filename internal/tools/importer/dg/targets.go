package dg

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

// This file finds whom and what a command names.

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
