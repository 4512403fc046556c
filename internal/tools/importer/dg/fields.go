package dg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// maxChoices is the most values for which a line is translated once each.
const maxChoices = 200

// builtIn answers the variables that exist only with a field, such as %random.6%.
func (r *run) builtIn(name, field, argument string) (value string, ok bool) {
	there := r.world.Rooms.Get(diku.Vnum(atoi(field)))
	switch {
	case name == "random" && field == "char":
		return r.add(term{kind: anyone}), true
	case name == "random" && field != "dir":
		return r.random(atoi(field)), true
	case name == "time" && slices.Contains([]string{"hour", "day", "year"}, field):
		return r.fact("%s", field), true
	case (name == "people" || name == "findmob" || name == "findobj") && there == nil:
		return "0", true
	case name == "people":
		r.assume("that only players are counted in a room")
		return r.fact("players(%q)", r.names.Room(there)), true
	case name == "findmob":
		return anyOf(r, "here", " + ", r.npcIDs(r.vnum(argument, "a mob")), r.names.Room(there)), true
	case name == "findobj":
		return anyOf(r, "lying", " + ", r.itemIDs(r.vnum(argument, "an object")), r.names.Room(there)), true
	case slices.Contains([]string{"random", "time", "global", "happyhour"}, name):
		return r.unusable("it uses %%%s.%s%%", name, field), true
	default:
		return "", false
	}
}

func (r *run) random(sides int) string {
	if sides <= 1 {
		return digit(sides == 1)
	}
	t := term{source: fmt.Sprintf("random(%d)", sides), level: atomLevel, sides: sides}
	for n := 1; n <= sides && sides <= maxChoices; n++ {
		t.choices = append(t.choices, strconv.Itoa(n))
	}
	return r.add(t)
}

func (r *run) npcIDs(v diku.Vnum) []def.NPCID {
	if m := r.world.Mobs.Get(v); m != nil {
		return r.names.NPCs(m)
	}
	return nil
}

func (r *run) itemIDs(v diku.Vnum) []def.ItemID {
	if o := r.world.Objects.Get(v); o != nil {
		return r.names.Items(o)
	}
	return nil
}

// field is a field of a value. One with no counterpart fails only if it is used.
func (r *run) field(value, field, argument string) string {
	if value == "" {
		return ""
	}
	t, ok := r.single(value)
	answer, known := "", false
	switch {
	case !ok || t.kind == computed || t.kind == wording:
		answer, known = r.textField(value, field, argument)
	case t.kind == player:
		answer, known = r.playerField(value, field, argument)
	case t.kind == owner:
		answer, known = r.mobField(value, field, argument)
	case t.kind == foe && field == "align":
		answer, known = r.ordinary(field, argument)
	case t.kind == item:
		answer, known = r.itemField(value, t, field, argument)
	case t.kind == room:
		answer, known = r.roomField(value, t, field, argument)
	}
	if known {
		return answer
	}
	// With an argument, most fields change something.
	answer = r.unusable("it uses the field %s", field+describe(t, ok))
	if argument != "" {
		r.single(answer)
	}
	return answer
}

func describe(t term, isTerm bool) string {
	if !isTerm {
		t.kind = computed
	}
	return map[termKind]string{
		computed: " of what a text names", wording: " of what a text names", foe: " of a foe", item: " of an object", room: " of a room", anyone: " of someone at random", crowd: " of a list of people",
	}[t.kind]
}

func (r *run) textField(value, field, argument string) (_ string, known bool) {
	switch field {
	case "contains":
		return r.contains(value, argument), true
	case "trim", "mudcommand":
		return value, field == "trim" || isConstant(value)
	case "car", "cdr", "strlen":
	default:
		return "", false
	}
	if t, ok := r.single(value); ok && field == "car" && len(t.choices) == 0 {
		return r.measure(textUnit, fmt.Sprintf("word(%s, 1)", r.expression(value, orLevel))), true
	}
	value = r.constant(value, "a text that it takes apart")
	first, rest, _ := strings.Cut(value, " ")
	return map[string]string{"car": first, "cdr": strings.TrimSpace(rest), "strlen": strconv.Itoa(len(value))}[field], true
}

// ordinary answers for what nobody has here, as a neutral character of middling gifts would.
func (r *run) ordinary(field, argument string) (_ string, known bool) {
	value, known := map[string]string{"align": "0", "is_killer": "0", "is_thief": "0", "cha": "13", "int": "13", "wis": "13", "con": "13", "drunk": "0"}[field]
	if known && argument == "" {
		r.assume("an ordinary " + field)
	}
	return value, known && argument == ""
}

// creatureField has the fields that players and mobs share.
func (r *run) creatureField(self string, who term, field, argument string) (_ string, known bool) {
	of, name := subject(who.kind), map[termKind]string{player: "actor", owner: "target"}[who.kind]
	word := func(form, source string) string {
		return r.add(term{kind: wording, about: who.kind, turn: who.turn, template: "{" + name + form + "}", source: source})
	}
	byPronoun := func(he, she, other string) string {
		return fmt.Sprintf(`(%spronoun == "he" ? %q : %[1]spronoun == "she" ? %[3]q : %q)`, of, he, she, other)
	}
	switch field {
	case "id":
		return self, true
	case "name":
		return word("", of+"name"), true
	case "hisher":
		return word(".their", byPronoun("his", "her", "their")), true
	case "himher":
		return word(".them", byPronoun("him", "her", "them")), true
	case "heshe":
		return r.add(term{kind: wording, turn: who.turn, source: of + "pronoun"}), true
	case "room":
		return r.add(term{kind: room, about: who.kind, turn: who.turn}), true
	case "hitp":
		if argument != "" {
			r.emit(r.on(who, r.wound(r.arithmetic("-", "0", argument)))...)
		}
		return r.measure(allHealthUnit, of+"health"), true
	case "maxhitp":
		return r.measure(healthUnit, of+"max_health"), argument == ""
	case "varexists":
		if who.kind == owner {
			return r.fact("own(%q)", r.flag(argument)), true
		}
		return r.fact("flag(%q)", r.flag(argument)), true
	default:
		return r.ordinary(field, argument)
	}
}

func (r *run) playerField(self, field, argument string) (_ string, known bool) {
	who, _ := r.single(self)
	switch field {
	case "is_pc", "canbeseen":
		return "1", true
	case "vnum":
		return numberOf(diku.None, r.constant(argument, "a mob")), true
	case "next_in_room":
		return r.add(term{kind: crowd}), who.turn > firstTurn
	case "alias":
		return r.creatureField(self, who, "name", "")
	case "level":
		return r.measure(levelUnit, levelSource), argument == ""
	case "class":
		return r.add(term{kind: class, turn: who.turn}), argument == ""
	case "sex":
		return r.add(term{kind: sex, turn: who.turn}), true
	case "str", "dex":
		return r.measure(attributeUnit, map[string]string{"str": `stat("strength")`, "dex": `stat("dexterity")`}[field]), argument == ""
	case "fighting":
		return r.add(term{kind: foe, source: "fighting", level: atomLevel, turn: who.turn}), true
	case "gold":
		r.pay(argument)
		return r.measure(coinUnit, "coin"), true
	case "exp":
		r.teach(argument)
		return "", argument != ""
	case "questpoints":
		if argument != "" {
			r.emit(def.Action{Set: &def.FlagChange{Flag: r.flag(field), Add: r.compile(r.expression(argument, orLevel))}})
		}
		return r.fact("flag(%q)", r.flag(field)), true
	case "pos":
		if abbreviates(argument, "standing") {
			r.forcePlayer("stand")
		} else {
			r.forcePlayer("rest")
		}
		return "", argument != ""
	case "wait":
		r.emit(def.Action{Lag: match.Clamp(def.Ticks(atoi(r.constant(argument, "a delay")))*2*def.Second, def.Tick, def.Minute)})
		return "", true
	case "has_item", "inventory":
		argument = r.constant(argument, "an object")
		if field == "has_item" && isWord(argument) && !isNumber(argument) {
			named := lists.Filter(r.world.Objects.All, func(o *diku.Object) bool { return diku.Answers(o.Keywords, argument) })
			return anyOf(r, "has", " or ", slices.Concat(lists.Map(named, r.names.Items)...)), true
		}
		return r.carried(argument), isNumber(argument)
	case "eq":
		return r.worn(strings.ToLower(r.constant(argument, "a place on the body")))
	}
	if value, known := r.creatureField(self, who, field, argument); known || !r.remotes[field] {
		return value, known
	}
	return r.fact("flag(%q)", r.flag(field)), true
}

func (r *run) carried(vnum string) string {
	o := r.world.Objects.Get(r.vnum(vnum, "an object"))
	if o == nil {
		return ""
	}
	has, _ := r.single(anyOf(r, "has", " or ", r.names.Items(o)))
	return r.add(term{kind: item, where: withPlayer, object: o, source: has.source, level: has.level, turn: r.turn})
}

func (r *run) worn(place string) (_ string, known bool) {
	test := fmt.Sprintf("slot(%q)", match.Place(place))
	switch {
	case place == "light":
		test = "light"
	case place == "*":
		test = `(slot("armour") or slot("weapon"))`
	case match.Place(place) == "":
		return "", false
	}
	return r.add(term{kind: item, where: withPlayer, source: test, level: atomLevel, turn: r.turn}), true
}

// pay gives the player gold or, below 0, takes what they have of it.
func (r *run) pay(amount string) {
	amount, taking := strings.CutPrefix(amount, "-")
	switch source := r.expression(inUnit(coinUnit, amount), orLevel); {
	case isConstant(amount) && atoi(amount) == 0:
	case taking:
		r.emit(def.Action{Charge: r.compile("min(" + source + ", coin)"), Quiet: true})
	default:
		r.emit(def.Action{Pay: r.compile(source)})
	}
}

func (r *run) teach(experience string) {
	if t, ok := r.single(experience); ok && len(t.choices) == 0 {
		r.assume("a small sum of experience")
		experience = "25"
	}
	switch n := atoi(r.constant(experience, "an amount of experience")); {
	case n < 0:
		r.fail("it takes experience away")
	case n > 0:
		r.emit(def.Action{Train: &def.Training{Skill: def.Tactics.ID(), Practice: match.Practice(n)}})
	}
}

// wound takes hit points or, below 0, gives them.
func (r *run) wound(amount string) []def.Action {
	amount, _ = cutWord(amount)
	amount, healing := strings.CutPrefix(amount, "-")
	if isConstant(amount) {
		amount = strconv.Itoa(match.Wound(atoi(amount)))
	}
	var source formula.Expression
	switch t, _ := r.single(amount); {
	case amount == "0":
		return nil
	case t.unit == allHealthUnit && !healing:
		source = r.compile(t.source + " - 1") // at 0 a Diku character is only stunned
	case t.unit == healthUnit || t.unit == allHealthUnit || isConstant(amount):
		source = r.compile(r.expression(amount, orLevel))
	default:
		source = r.compile(fmt.Sprintf("min(%s, 2 * abs(%[1]s) ^ 0.7)", r.expression(amount, orLevel)))
	}
	if healing {
		return []def.Action{{Heal: source}}
	}
	return []def.Action{{Damage: source}}
}

func (r *run) mobField(self, field, argument string) (_ string, known bool) {
	m := r.owner.Mob
	switch field {
	case "is_pc":
		return "0", true
	case "vnum":
		return numberOf(m.Vnum, r.constant(argument, "a mob")), true
	case "alias":
		return diku.OneLine(m.Keywords), true
	case "level":
		return strconv.Itoa(m.Level), argument == ""
	case "gold":
		r.assume("that a mob's purse never changes")
		return strconv.Itoa(m.Gold), true
	case "fighting":
		if r.event == def.OnFight && r.turn == firstTurn {
			return r.add(term{kind: player, turn: r.turn}), true
		}
		return r.add(term{kind: foe, about: owner, source: "self.fighting", level: atomLevel}), true
	case "has_item":
		r.assume("that a mob still has what it was placed with")
		v := r.vnum(argument, "an object")
		return digit(slices.ContainsFunc(r.owner.Carries, func(o *diku.Object) bool { return o.Vnum == v })), v != diku.None
	case "shortdesc":
		return "", true // only objects have one
	}
	if value, known := r.creatureField(self, term{kind: owner}, field, argument); known || !r.isKept(field) {
		return value, known
	}
	return r.fact("own(%q)", r.flag(field)), true
}

// numberOf is the field vnum, which with an argument tests for that number.
func numberOf(v diku.Vnum, argument string) string {
	if argument != "" {
		return digit(atoi(argument) == int(v))
	}
	return strconv.Itoa(int(v))
}
