package content

import (
	"slices"
	"strings"
	"unicode"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

const quiverCapacity = 20

// definition is a struct that has just been decoded, with the keys that it was given.
type definition struct {
	*decoder
	shape    *structtag.Shape
	at       *node
	given    [][]pair
	misspelt []string
	// clean is set if every value was decoded with no problem, so a zero field is not a failed one.
	clean bool
}

// has reports whether key was given, even if its value could not be read.
func (e definition) has(key string) bool { return e.gives(e.shape.EngineField(key)) }

func (e definition) gives(f *structtag.Field) bool {
	return len(effectiveLayers(e.given[f.Number], f.Shape)) > 0 || f.Hides == nil && slices.Contains(e.misspelt, f.Name)
}

// among lists those of keys that were given.
func (e definition) among(keys ...string) []string {
	return slices.DeleteFunc(keys, func(key string) bool { return !e.has(key) })
}

// fail reports an error at key, or else at the definition.
func (e definition) fail(key, format string, args ...any) {
	at := e.at
	if key != "" {
		if layers := e.given[e.shape.EngineField(key).Number]; len(layers) > 0 {
			at = layers[len(layers)-1].key
		}
	}
	e.problems.Errorf(at.position(), format, args...)
}

// needs reports an error for each of keys that is missing. what is the subject of the message: "a climb".
func (e definition) needs(what string, keys ...string) {
	for _, key := range keys {
		if !e.has(key) {
			e.fail("", "%s needs %q", what, key)
		}
	}
}

// onlyFor reports an error for each of keys that is given though it does not apply.
func (e definition) onlyFor(applies bool, what string, keys ...string) {
	if applies {
		return
	}
	for _, key := range e.among(keys...) {
		e.fail(key, "%q is only for %s", key, what)
	}
}

// atMostOne reports an error if several of keys are given.
func (e definition) atMostOne(keys ...string) {
	if given := e.among(keys...); len(given) > 1 {
		e.fail(given[1], "give %q or %q, not both", given[0], given[1])
	}
}

// exactlyOne is atMostOne, but one must be given.
func (e definition) exactlyOne(keys ...string) {
	if len(e.among(slices.Clone(keys)...)) == 0 {
		e.fail("", "this needs %s", text.List(keys, "or"))
	}
	e.atMostOne(keys...)
}

// finish makes the checks that involve several keys, and fills in the defaults that depend on other keys.
func (e definition) finish(value any) {
	switch v := value.(type) {
	case *def.Room:
		e.finishRoom(v)
	case *def.Exit:
		v.Hidden = v.Hidden || v.Secret
		if e.has("climb") {
			e.needs("a climb", "difficulty", "height")
		}
		e.onlyFor(e.has("climb"), `a climb; add "climb: rock", tree or rope`, "difficulty", "height", "descends", "no_float", "no_aids")
	case *def.Passage:
		e.onlyFor(e.has("if"), `a passage with "if"`, "else")
		e.checkLocals(nil, v.If.Expression)
	case *def.Door:
		if v.Open && v.Locked {
			e.fail("locked", "a door cannot start both open and locked")
		}
	case *def.NPC:
		v.Keywords = keywords(v.Keywords, v.Name)
		e.neverHappens(v.Triggers, "an NPC", def.OnExpire, def.OnPulse)
	case *def.Area:
		e.neverHappens(v.Triggers, "an area", def.OnExpire, def.OnSpawn, def.OnArrive, def.OnPay, def.OnPulse)
	case *def.Item:
		v.Keywords = keywords(v.Keywords, v.Name)
		e.neverHappens(v.Triggers, "an item", def.OnArrive, def.OnPay, def.OnPulse)
		if def.Awaits(v.Triggers, def.OnExpire) && !e.has("burns") {
			e.needs("an item with a trigger on expire", "lasts")
		}
		e.onlyFor(v.Light || !e.clean, `an item with "light: true"`, "burns")
		e.finishItem(v)
	case *def.Trigger:
		e.finishTrigger(v)
	case *def.Action:
		e.finishAction(v)
	case *def.ExitRef:
		if e.clean && v.Room != "" {
			e.exitRefs = append(e.exitRefs, v)
		}
	case *def.FlagChange:
		e.atMostOne("to", "add", "text")
	case *def.Question:
		if e.clean && v.Choices[v.Default] == nil {
			e.fail("default", "%q is not one of the choices; use %s", v.Default, text.List(lists.SortedKeys(v.Choices), "or"))
		}
	case *def.Check:
		e.exactlyOne("skill", "stat")
		e.needs("a check", "difficulty")
	case *def.Purge:
		e.exactlyOne("who", "npc", "item")
	case *def.Crowd:
		e.exactlyOne("who", "npc")
	case *def.Routine:
		v.Args = lists.Map(v.Args, localName)
		e.checkLocals(v.Args, formula.Expression{}, v.Do)
	case *def.Ability:
		e.checkAbility(v)
	case *def.Technique:
		e.checkAbility(&v.Ability)
	case *def.Stroke:
		e.checkLocals(nil, v.Power)
	case *def.Foil:
		e.checkLocals(nil, v.If.Expression)
	case *def.Use:
		e.checkLocals(nil, formula.Expression{}, v.Do)
	case *def.Bomb:
		e.checkLocals(nil, formula.Expression{}, v.Do)
	case *def.Trap:
		e.checkLocals(nil, formula.Expression{}, v.Do)
	case *def.Social:
		if !e.has("alone") && !e.has("at") && e.clean {
			e.warn(e.at, `this social shows nothing; give it "alone" or "at"`)
		}
	case *def.Topic:
		if !e.has("say") && !e.has("do") {
			e.fail("", `a topic needs "say" or "do"`)
		}
		e.checkLocals(nil, v.If.Expression, v.Do)
	case *def.Quest:
		e.onlyFor(e.has("needs"), `a quest with "needs"`, "unready")
		e.checkLocals(nil, v.Needs.Expression)
		if slices.ContainsFunc(v.Needs.Queries(), func(q formula.Query) bool { return q.Fact == formula.CanStart }) {
			e.fail("needs", "needs cannot ask can_start; ask done instead")
		}
	case *def.QuestStep:
		if goals := e.among("kill", "visit", "get", "give", "talk", "deed"); len(goals) > 1 {
			e.fail(goals[1], "a step has one goal, but this has %s; make a step of each", text.List(goals, "and"))
		}
		if e.has("give") {
			e.needs(`a step with "give"`, "to")
		}
		e.onlyFor(e.has("give"), `a step with "give"`, "to")
		e.checkLocals(nil, formula.Expression{}, v.Do)
	case *def.Effect:
		if e.clean && v.Duration == 0 {
			e.fail("duration", "an effect must last at least 0.1s")
		}
	}
}

func (e definition) finishRoom(room *def.Room) {
	e.neverHappens(room.Triggers, "a room", def.OnExpire, def.OnSpawn, def.OnArrive, def.OnPay)
	if room.Dark && e.has("dark_if") {
		e.fail("dark_if", `with "dark: true" the room is always dark, so leave out one or the other`)
	}
	for _, q := range room.DarkIf.Queries() {
		if q.Fact.Personal() || slices.Contains([]formula.Fact{formula.Dark, formula.Chance, formula.Roll, formula.Luck, formula.AnyRoom, formula.Local}, q.Fact) {
			e.fail("dark_if", "a room is dark or not for everyone at once, so dark_if cannot ask about a creature, luck or darkness itself")
			break
		}
	}
	if room.Cling && room.Haven {
		e.fail("cling", "a haven needs footing, so it cannot be a cling room")
	}
	for way, exit := range room.Exits {
		if !way.Level() {
			exit.Descends = exit.Climb != "" && way == def.Down
		}
	}
}

func (e definition) finishItem(item *def.Item) {
	if item.Slot == "" && e.has("slot") {
		return
	}
	armed := item.Slot == def.WeaponSlot || item.Slot == def.BowSlot
	if armed {
		e.needs("a "+string(item.Slot), "damage")
	}
	if skill, stock := item.Skill.Stock(); item.Slot == def.WeaponSlot && stock && skill > def.Unarmed {
		e.fail("skill", "a weapon's skill is sword, mace, dagger or unarmed, not %s, or else one that the rules add", item.Skill)
	}
	if item.Slot == def.QuiverSlot {
		e.needs("a quiver", "arrows")
		if item.Capacity == 0 {
			item.Capacity = quiverCapacity
		}
	}
	e.onlyFor(armed, `"slot: weapon" or "slot: bow"`, "damage")
	e.onlyFor(item.Slot == def.BowSlot, `"slot: bow"`, "imbue")
	e.onlyFor(item.Slot == def.QuiverSlot, `"slot: quiver"`, "arrows", "capacity")
	if kinds := e.among("use", "bomb", "trap", "anchor"); len(kinds) > 1 {
		e.fail(kinds[1], "an item cannot have both %q and %q", kinds[0], kinds[1])
	}
}

// keywords are the single words of given, or else those of name without its articles.
func keywords(given []string, name string) []string {
	words := strings.FieldsFunc(strings.Join(given, " "), func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	if len(words) > 0 {
		return words
	}
	all := strings.Fields(strings.ToLower(name))
	for _, word := range all {
		word = strings.TrimFunc(word, unicode.IsPunct)
		switch word {
		case "", "a", "an", "the", "some", "of":
		default:
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return all
	}
	return words
}
