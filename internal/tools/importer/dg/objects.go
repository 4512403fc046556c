package dg

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// This file is the fields of objects and rooms.

func (r *run) itemField(self string, t term, field, argument string) (_ string, known bool) {
	o := t.object
	switch {
	case field == "id":
		return self, true
	case o == nil && t.where == withPlayer && field == "vnum":
		return r.add(term{kind: itemNumber, where: withPlayer, turn: t.turn}), argument == ""
	case o == nil && t.where == withPlayer:
		return r.measure(textUnit, t.source), field == "shortdesc" && strings.HasPrefix(t.source, "slot")
	case o == nil:
		return r.handledField(field, argument)
	}
	switch field {
	case "vnum":
		return numberOf(o.Vnum, r.constant(argument, "an object")), true
	case "shortdesc":
		return diku.OneLine(o.Name), argument == ""
	case "name":
		return diku.OneLine(o.Keywords), argument == ""
	case "cost":
		return strconv.Itoa(match.Coin(o.Cost)), argument == ""
	case "room":
		return r.add(term{kind: room, about: player}), t.where == itself && r.hasPlayer()
	case "worn_by", "carried_by":
		test := term{kind: player, source: "worn", level: atomLevel}
		if field == "carried_by" {
			test.source, test.level = "carried and not worn", andLevel
		}
		r.turn = max(r.turn, firstTurn)
		test.turn = firstTurn
		return r.add(test), t.where == itself
	default:
		return "", false
	}
}

// handledField is about an item that is handled, and of none of the kinds that the script asks for.
func (r *run) handledField(field, argument string) (_ string, known bool) {
	switch field {
	case "vnum":
		if argument != "" {
			r.askedFor(r.vnum(argument, "an object"))
			return "0", true
		}
		return r.add(term{kind: itemNumber}), true
	case "shortdesc":
		return r.measure(textUnit, "$item"), true
	case "name":
		return handledName, true
	case "cost":
		return r.measure(coinUnit, "$worth"), argument == ""
	default:
		return "", false
	}
}

// handledName stands for the keywords of such an item, by which a mob gives it back.
const handledName = "it"

// askedFor notes a kind of item that needs a trigger of its own.
func (r *run) askedFor(v diku.Vnum) {
	if o := r.world.Objects.Get(v); o != nil && !slices.Contains(r.asked, o) {
		r.asked = append(r.asked, o)
	}
}

func (r *run) roomField(self string, t term, field, argument string) (_ string, known bool) {
	switch {
	case field == "id":
		return self, true
	case field == "people":
		return r.add(term{kind: crowd}), t.room == nil || t.room == r.owner.Room
	case field == "vnum" && t.room != nil:
		return numberOf(t.room.Vnum, r.constant(argument, "a room")), true
	case field == "vnum" && argument != "":
		t.kind = roomNumber
		return r.identify("==", t, argument), true
	case field == "vnum":
		t.kind = roomNumber
		return r.add(t), true
	case field == "name" && t.room != nil:
		return diku.OneLine(t.room.Name), true
	case r.isSelf(t) && field == "varexists":
		return r.fact("own(%q)", r.flag(argument)), true
	default:
		return "", false
	}
}
