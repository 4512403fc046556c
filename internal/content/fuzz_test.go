package content_test

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"pgregory.net/rapid"

	"cragwood/internal/base/formula"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

const intricate = `area: a
x-base: &base { name: Base , ground: grass }
rooms:
  r: { <<: *base , npcs: [ n ] , exits: { n: g-1-1 , u: { to: haven:square , door: { key: i , locked: true } } } }
  s: { extends: r , cling: true , fall_to: r , triggers: [ { on: say , if: has("i") , do: [ { open: { direction: u , room: r } } ] } ] }
grids: { g: { map: ..x , legend: { .: { extends: s } , x: *base } } }
npcs: { n: { name: N , stats: { sap: 1 } , loot: i , topics: [ { do: [ { start: q } , { advance: q } ] } ] } }
items: { i: { name: I , container: { items: gear:acorn } } }
quests: { q: { name: Q , steps: [ { goal: G , give: i , to: n } ] } }
`

const tuned = `effects: { poison: { damage: 2 } , e: { name: E , duration: 1s } }
melee: { hit: skill , unarmed: 1d2 }
arrows: { a: { effect: e } }
`

// tryFiles checks what must hold whatever the files say.
func tryFiles(t rapid.TB, source content.Source, area, rules []byte) {
	t.Helper()
	source.Dir = fstest.MapFS{"areas/a.yaml": {Data: area}, "rules/r.yaml": {Data: rules}}
	world, problems := lint.Load(source)
	for _, p := range problems {
		if p.File == "" || p.Line < 1 || p.Column < 1 || strings.ContainsFunc(p.String(), unicode.IsControl) {
			t.Fatalf("a malformed problem: %q", p)
		}
	}
	if (world == nil) != (problems.Err() != nil) {
		t.Fatalf("the world is %v with these problems:\n%s", world, problems)
	}
	if world != nil {
		audit(t, world, structtag.Of[def.Rules](), reflect.ValueOf(world.Rules))
		for _, a := range world.Areas {
			audit(t, world, structtag.Of[def.Area](), reflect.ValueOf(a))
		}
	}
}

// audit checks that every id in v resolves, that every formula is there, and that all text is clean.
func audit(t rapid.TB, world *def.Content, s *structtag.Shape, v reflect.Value) {
	t.Helper()
	v = reflect.Indirect(v)
	switch {
	case !v.IsValid():
	case s.Kind == structtag.Struct:
		for _, f := range s.Fields {
			if field := v.FieldByIndex(f.Index); f.Required && field.IsZero() && field.Kind() != reflect.Uint8 {
				t.Fatalf("a %s has no %s", s.Noun(), f.Name)
			} else {
				audit(t, world, f.Shape, field)
			}
		}
	case s.Kind == structtag.Map, s.Kind == structtag.List:
		for _, elem := range v.Seq2() {
			audit(t, world, s.Elem, elem)
		}
	case !v.IsZero() && !sound(world, v.Interface()), v.IsZero() && v.Type() == reflect.TypeFor[formula.Formula]():
		t.Fatalf("the %s %q is unsound", s.Type, v)
	}
}

func sound(world *def.Content, value any) bool {
	switch v := value.(type) {
	case def.RoomID:
		return world.Rooms[v] != nil
	case def.NPCID:
		return world.NPCs[v] != nil
	case def.ItemID:
		return world.Items[v] != nil
	case def.QuestID:
		return world.Quests[v] != nil
	case def.EffectID:
		return world.Rules.Effects[v] != nil
	case def.ArrowID:
		return world.Rules.Arrows[v] != nil
	case def.AbilityID:
		return world.Rules.Abilities[v] != nil
	case string:
		return !strings.ContainsFunc(v, func(r rune) bool { return r != '\n' && unicode.IsControl(r) })
	default:
		return true
	}
}

func FuzzLoad(f *testing.F) {
	source := contenttest.Source(f, nil)
	f.Add(provingGround(f), []byte{})
	f.Add([]byte(intricate), []byte(tuned))
	f.Fuzz(func(t *testing.T, area, rules []byte) { tryFiles(t, source, area, rules) })
}

// Random bytes seldom get past the parser. Swapping whole words does.
func TestMuddledFilesLoadSoundlyOrNotAtAll(t *testing.T) {
	t.Parallel()
	mustLoad(t, files{"areas/a.yaml": intricate, "rules/r.yaml": tuned})
	source := contenttest.Source(t, nil)
	words := strings.Split(intricate+"|"+tuned, " ")
	var keys, values []string
	for _, word := range words {
		if strings.HasSuffix(word, ":") && !strings.Contains(word, "\n") {
			keys = append(keys, word)
		} else if !strings.ContainsAny(word, "{}[],\n") {
			values = append(values, word)
		}
	}
	values = append(values, "~", "", "{}", "[]", "[[]]", "{ a: ~ }", "false", `"\e"`, "-1")
	rapid.Check(t, func(t *rapid.T) {
		muddled := append([]string(nil), words...)
		for range rapid.IntRange(1, 4).Draw(t, "swaps") {
			i := int(rapid.Uint32().Draw(t, "word")*2654435761>>8) % len(muddled)
			switch word := muddled[i]; {
			case strings.ContainsAny(word, "{}[],\n"):
				// Handing the braces on to another key keeps them paired.
				if strings.HasPrefix(word, "{") && i > 0 && strings.HasSuffix(muddled[i-1], ":") {
					muddled[i] = rapid.SampledFrom(values).Draw(t, "value") + " , " + rapid.SampledFrom(keys).Draw(t, "key") + " " + word
				}
			case strings.HasSuffix(word, ":"):
				muddled[i] = rapid.SampledFrom(keys).Draw(t, "key")
			default:
				muddled[i] = rapid.SampledFrom(values).Draw(t, "value")
			}
		}
		area, rules, _ := strings.Cut(strings.Join(muddled, " "), "|")
		tryFiles(t, source, []byte(area), []byte(rules))
	})
}
