package dg

import (
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// This file is the commands that make and remove mobs and objects.

func (r *run) load(kind, rest string) {
	number, target := cutWord(rest)
	v := r.vnum(number, "what it loads")
	m, o := r.world.Mobs.Get(v), r.world.Objects.Get(v)
	kind = r.constant(kind, "what it loads")
	switch {
	case abbreviates(kind, "mob") && m != nil && target == "":
		r.emit(def.Action{Spawn: r.names.NPCs(m)[0]})
	case abbreviates(kind, "mob") && m != nil:
		r.at(target, r.owner.letter()+"load mob "+number)
	case abbreviates(kind, "obj") && o != nil:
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
		taken := r.letGo(t.object)
		if !taken || r.declined {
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
	if own := r.held(word); own != nil {
		r.letGo(own)
	} else if m := r.namedMob(word); m != nil {
		r.emit(lists.Map(r.names.NPCs(m), func(id def.NPCID) def.Action { return def.Action{Purge: &def.Purge{NPC: id}} })...)
	} else if o := r.namedObject(word); o != nil {
		r.emit(lists.Map(r.names.Items(o), func(id def.ItemID) def.Action { return def.Action{Purge: &def.Purge{Item: id}} })...)
	} else {
		r.fail("nothing in its zone answers to %q", word)
	}
}
