package randomplay

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

// typist fills in a verb's form: mostly with what is to hand, and sometimes with nonsense.
type typist struct {
	*rand.Rand
	optional, required *regexp.Regexp
}

func newTypist(seed uint64) *typist {
	return &typist{
		Rand:     rand.New(rand.NewPCG(seed, 0)),
		optional: regexp.MustCompile(`\[[^][]*]`), required: regexp.MustCompile(`<[^<>]*>`),
	}
}

func (ty *typist) oneIn(n int) bool { return ty.IntN(n) == 0 }

func (ty *typist) oneOf(choices ...string) string { return pick(ty, choices) }

func pick[T any](ty *typist, choices []T) (choice T) {
	if len(choices) == 0 {
		return choice
	}
	return choices[ty.IntN(len(choices))]
}

func pickID[ID ~string, V any](ty *typist, m map[ID]V) string {
	return string(pick(ty, slices.Sorted(maps.Keys(m))))
}

func nonsense() []string {
	return []string{
		"", "all", "all.", "all.all", "it", "me", "self", "0", "-1", "0.rat", "2.", ".", "#", "#1", "#99999999999999999999", "99.all", "1e9", "NaN",
		"9223372036854775807", "-9223372036854775808", "9223372036854775807.coins", "2 all", "coins", "all coins", "corpse", "to", "from", "in", "at",
		`"`, `""`, `" "`, "'", ":", ";", ";;", "!", "$1", "$*", `\`, "%s%d%", "{", "{9}", "[", "<b>", "\x1b[31m", "\x00", "\xff\xfe", "İ", "é", "龍", "\u202e",
		"on", "off", "haven:", ":square", "../..", "3n2e", "999n", strings.Repeat("x", 3000), strings.Repeat("a ", 1500), strings.Repeat("n;", 300),
	}
}

// line types a form as me might.
func (ty *typist) line(me *entity.Creature, form string) string {
	form = ty.optional.ReplaceAllStringFunc(form, func(part string) string {
		part = pick(ty, strings.Split(part[1:len(part)-1], "|"))
		if ty.oneIn(2) {
			return ""
		}
		if word, known := ty.word(me, part); known && !strings.Contains(part, "<") {
			return word
		}
		return part
	})
	form = ty.required.ReplaceAllStringFunc(form, func(part string) string {
		word, known := ty.word(me, pick(ty, strings.Split(part[1:len(part)-1], "|")))
		if !known || ty.oneIn(20) {
			return ty.anything(me)
		}
		return word
	})
	words := strings.Fields(form)
	for i, word := range words {
		words[i] = pick(ty, strings.Split(word, "|"))
	}
	switch at := ty.IntN(len(words) + 1); ty.IntN(30) {
	case 0:
		words = words[:at]
	case 1:
		words = slices.Insert(words, at, ty.anything(me))
	case 2:
		words = slices.Concat(words, []string{";"}, words)
	}
	return strings.Join(words, " ")
}

func (ty *typist) anything(me *entity.Creature) string {
	kind := pick(ty, []string{"item", "someone", "player", "direction", "number", "kind", "area:id", "room", "stat", "command", "", "", "", ""})
	if word, known := ty.word(me, kind); known {
		return word
	}
	return pick(ty, nonsense())
}

// word finds something of the kind that a form's placeholder names.
func (ty *typist) word(me *entity.Creature, kind string) (word string, known bool) {
	w := me.World
	is := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(kind, name) })
	}
	switch {
	case kind == "lot":
		return fmt.Sprint(pick(ty, lotNumbers(w))), true
	case is("direction"):
		if exit := pick(ty, slices.Collect(me.Room.Ways())); exit != nil && !ty.oneIn(10) {
			return exit.Name(), true
		}
		return def.Direction(ty.IntN(int(def.Directions))).String(), true
	case is("number", "distance", "rooms", "value", "serial", "percent"):
		return fmt.Sprint(pick(ty, []int{1, 1, 2, 3, 7, 25, 100})), true
	case is("area:room") || kind == "room":
		return string(pick(ty, w.Defs.RoomOrder).ID), true
	case is("area:id") && ty.oneIn(5):
		return pickID(ty, w.Defs.NPCs), true
	case is("area:id"):
		return pickID(ty, w.Defs.Items), true
	case is("area"):
		return pickID(ty, w.Defs.Areas), true
	case is("container"):
		return ty.item(slices.DeleteFunc(slices.Concat(me.Pack, me.Room.Items), func(it *entity.Item) bool { return it.Def.Container == nil })), true
	case is("item", "thing", "bomb"):
		return ty.item(pick(ty, [][]*entity.Item{me.Pack, me.Pack, me.Pack, me.Worn, me.Room.Items, me.Player.Locker})), true
	case is("ware"):
		return ty.ware(me.Room), true
	case is("foe", "someone", "target", "npc"):
		return ty.creature(me), true
	case is("player", "who"), kind == "name" && ty.oneIn(2):
		return pick(ty, append(troopNames(), pick(ty, w.Residents()).Name)), true
	case is("kind"):
		return pickID(ty, w.Rules.Arrows), true
	case is("technique"):
		return pickID(ty, w.Rules.Techniques), true
	case is("ability"):
		return pick(ty, interp.MoveWords(me)), true
	case is("stat", "name"):
		return pick(ty, slices.Concat(def.Health.Choices(), []string{"coin", "gp", "sword", "rock"})), true
	case is("command"):
		return ty.line(me, pick(ty, habits())), true
	default:
		return "", false
	}
}

func (ty *typist) item(items []*entity.Item) string {
	it := pick(ty, items)
	if it == nil {
		return "all"
	}
	return pick(ty, []string{"", "", "", "", "", "", "2.", "all.", "2 "}) + pick(ty, it.Keywords())
}

// creature names someone here or next door.
func (ty *typist) creature(me *entity.Creature) string {
	room := me.Room
	if exit := pick(ty, slices.Collect(room.Ways())); exit != nil && len(exit.To.Creatures) > 0 && ty.oneIn(4) {
		room = exit.To
	}
	return pick(ty, pick(ty, room.Creatures).Keywords())
}

func (ty *typist) ware(room *entity.Room) string {
	var words []string
	for _, c := range room.Creatures {
		if c.NPC != nil && c.NPC.Shop != nil {
			for _, id := range c.NPC.Shop.Sells {
				words = append(words, room.World.Defs.Items[id].Keywords...)
			}
		}
	}
	return pick(ty, words)
}
