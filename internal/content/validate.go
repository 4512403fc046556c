package content

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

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

// finish makes the checks that involve several keys, and fills in the defaults that depend on other keys.
func (e definition) finish(value any) {
	switch v := value.(type) {
	case *def.Room:
		e.finishRoom(v)
	case *def.Exit:
		if e.has("climb") {
			e.needs("a climb", "difficulty", "height")
		}
		e.onlyFor(e.has("climb"), `a climb; add "climb: rock", tree or rope`, "difficulty", "height", "descends", "no_float", "no_aids")
	case *def.Door:
		if v.Open && v.Locked {
			e.fail("locked", "a door cannot start both open and locked")
		}
	case *def.NPC:
		v.Keywords = keywords(v.Keywords, v.Name)
	case *def.Item:
		v.Keywords = keywords(v.Keywords, v.Name)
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
		if e.has("to") && e.has("add") {
			e.fail("add", `give "to" or "add", not both`)
		}
	case *def.Social:
		if !e.has("alone") && !e.has("at") && e.clean {
			e.warn(e.at, `this social shows nothing; give it "alone" or "at"`)
		}
	case *def.Topic:
		if !e.has("say") && !e.has("do") {
			e.fail("", `a topic needs "say" or "do"`)
		}
	case *def.QuestStep:
		if goals := e.among("kill", "visit", "get", "give", "talk", "deed"); len(goals) > 1 {
			e.fail(goals[1], "a step has one goal, but this has %s; make a step of each", text.List(goals, "and"))
		}
		if e.has("give") {
			e.needs(`a step with "give"`, "to")
		}
		e.onlyFor(e.has("give"), `a step with "give"`, "to")
	case *def.Effect:
		if e.clean && v.Duration == 0 {
			e.fail("duration", "an effect must last at least 0.1s")
		}
	}
}

func (e definition) finishRoom(room *def.Room) {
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
	if item.Slot == def.WeaponSlot && item.Skill > def.Unarmed {
		e.fail("skill", "a weapon's skill is sword, mace, dagger or unarmed, not %s", item.Skill)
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

func (e definition) finishAction(a *def.Action) {
	var keys []string
	for _, f := range e.shape.Fields {
		if e.gives(f) {
			keys = append(keys, f.Name)
		}
	}
	if len(keys) > 1 {
		e.fail(keys[1], `an action does one thing, but this has %s; start each with "- "`, text.List(keys, "and"))
	} else if e.clean && reflect.ValueOf(a).Elem().IsZero() {
		e.fail("", "this action does nothing")
	}
}

func (e definition) finishTrigger(t *def.Trigger) {
	switch t.On {
	case "":
		return
	case def.OnVerb:
		if !e.has("verb") || e.clean && (len(t.Verb) == 0 || slices.Contains(t.Verb, "")) {
			e.fail("verb", `a trigger on verb needs "verb": what the player types`)
		}
	case def.OnTimer:
		e.needs("a trigger on timer", "every")
		if e.clean && e.has("every") && t.Every < def.Second {
			e.fail("every", "a timer runs at most once a second")
		}
	}
	e.onlyFor(t.On == def.OnSay, `"on: say"`, "words")
	e.onlyFor(t.On == def.OnVerb, `"on: verb"`, "verb")
	e.onlyFor(t.On == def.OnTimer, `"on: timer"`, "every")
	e.onlyFor(t.On == def.OnLeave, `"on: leave"`, "direction")
	e.onlyFor(t.On == def.OnGive || t.On == def.OnGet || t.On == def.OnUse, "a trigger on give, get or use", "item")
	e.onlyFor(e.has("if"), `a trigger with "if"`, "else")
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
