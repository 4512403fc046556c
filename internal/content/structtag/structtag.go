// Package structtag reads the file format out of the struct tags of package def.
// The loader, the JSON Schema and the reference all go by it, so they agree.
package structtag

import (
	"cmp"
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// Kind is how a value is written.
type Kind uint8

// The kinds. Those before Struct are plain values.
const (
	Text Kind = iota
	Template
	Bool
	Int
	Float
	Time
	Dice
	Formula
	Condition
	Expression
	Choice
	ID
	Struct
	Map
	List
)

// Shape describes a Go type. A pointer has the shape of what it points to.
type Shape struct {
	Type reflect.Type
	Kind Kind
	// Choices are a Choice's words.
	Choices []string
	// Key and Elem describe what a Map or a List holds.
	Key, Elem *Shape
	// Fields are a Struct's keys. Short is the one that a plain value stands for, if any.
	Fields []*Field
	Short  *Field
	// Extra is the index of the member that holds extensions' keys, if the struct can have any.
	Extra []int

	byKey map[string]*Field
}

// Field is one key of a struct, with its tags.
type Field struct {
	*Shape
	Name string
	// Holder is the struct that has it.
	Holder reflect.Type
	// Index is for reflect.Value.FieldByIndex, and Number is the place in Fields.
	Index  []int
	Number int

	Doc, Default, Vars string
	// Min and Max are infinite where the tags set no bound.
	Min, Max float64

	Required, Inherited      bool
	OneLine, Lower, ExactKey bool
	// Values is set for text that can show the values of expressions.
	Values bool
	// Lapses is set for a built-in rule that is dropped when what it names is gone.
	Lapses bool
	// Passages is the shape of a list of def.Passage, if one can stand in place of the field's text.
	Passages *Shape
	// Words is how many of {1}, {2} and so on a template can have.
	Words int
	// Foe is set for a formula that is about two creatures.
	Foe bool

	// Added is set for an extension's key, whose Index is its struct's Extra. Hides is the engine's key of the same name, if any.
	Added bool
	Hides *Field
	// Shadows is set if it has taken the name of a stock feature's key, which the engine's files then give in vain.
	Shadows bool
}

// OfExtension reports whether an extension declared the key.
func (f *Field) OfExtension() bool { return f.Added || f.Holder != nil && foreign(f.Holder) }

// In returns the field's value in the struct v, which must not be an action.
func (f *Field) In(v reflect.Value) reflect.Value {
	member := v.FieldByIndex(f.Index)
	if !f.Added {
		return member
	}
	if given, ok := member.Interface().(def.Extra)[f.Name]; ok {
		return reflect.ValueOf(given).Elem()
	}
	return reflect.Zero(f.Type)
}

// Of describes T. It panics on a type or a tag that the format cannot express.
func Of[T any]() *Shape { return shapes{}.of(reflect.TypeFor[T]()) }

// OfValue is Of for a type that is known only as the program runs.
func OfValue(v reflect.Value) *Shape { return shapes{}.of(v.Type()) }

// ParentKey finds the one key of s under which a misplaced key belongs: "stats" for "health". It is empty if there is none, or several.
func (s *Shape) ParentKey(key string) (parent string) {
	for _, f := range s.Fields {
		if f.Kind == Struct && f.Field(key) != nil || f.Kind == Map && slices.Contains(f.Key.Choices, key) {
			if parent != "" {
				return ""
			}
			parent = f.Name
		}
	}
	return parent
}

// Field finds a struct's key, whatever its case and however its words are joined.
func (s *Shape) Field(key string) *Field {
	if f, ok := s.byKey[key]; ok {
		return f
	}
	return s.byKey[strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(key))]
}

// EngineField is like Field, but finds the engine's key even if an extension has one of the same name.
func (s *Shape) EngineField(key string) *Field {
	f := s.Field(key)
	if f != nil && f.Hides != nil {
		return f.Hides
	}
	return f
}

// Extends is the key that names a definition to copy, or nil.
func (s *Shape) Extends() *Field {
	if s.IsExtensionType() {
		return nil
	}
	return s.Field("extends")
}

// Names lists a struct's keys in order.
func (s *Shape) Names() (names []string) {
	for _, f := range s.Fields {
		if f.Hides == nil {
			names = append(names, f.Name)
		}
	}
	return names
}

// Open reports whether s is a Choice to which the rules can add.
func (s *Shape) Open() bool {
	return s.Type == reflect.TypeFor[def.SkillID]() || s.Type == reflect.TypeFor[def.StatID]() || s.Type == reflect.TypeFor[def.Slot]()
}

// Bare reports whether s is a struct with no keys, which says only that it is there.
func (s *Shape) Bare() bool { return s.Kind == Struct && len(s.Fields) == 0 }

// Switch reports whether true or false can stand for the struct, as in "door: true".
func (s *Shape) Switch() bool { return s.Bare() || s.Short != nil && !s.Short.Required }

// IsExtensionType reports whether the type is declared outside the engine.
func (s *Shape) IsExtensionType() bool { return foreign(s.Type) }

func foreign(t reflect.Type) bool {
	return !strings.HasPrefix(t.PkgPath(), "cragwood/internal/model/") && !strings.HasPrefix(t.PkgPath(), "cragwood/internal/base/")
}

// Noun is what builders call the type: "room" for Room and RoomID, "quest step" for QuestStep.
func (s *Shape) Noun() string {
	name, _, _ := strings.Cut(cmp.Or(s.Type.Name(), "Value"), "[")
	name = strings.TrimSuffix(name, "ID")
	var out strings.Builder
	for i, r := range strings.Replace(name, "NPC", "Npc", 1) {
		if i > 0 && r >= 'A' && r <= 'Z' {
			out.WriteByte(' ')
		}
		out.WriteRune(r)
	}
	return strings.Replace(strings.ToLower(out.String()), "npc", "NPC", 1)
}

// shapes caches shapes by type, which lets a type contain itself.
type shapes map[reflect.Type]*Shape

func (known shapes) of(t reflect.Type) *Shape {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if s, ok := known[t]; ok {
		return s
	}
	s := &Shape{Type: t, Kind: kindOf(t)}
	known[t] = s
	switch s.Kind {
	case Choice:
		s.Choices = reflect.Zero(t).Interface().(chooser).Choices()
	case Map:
		s.Key, s.Elem = known.of(t.Key()), known.of(t.Elem())
	case List:
		s.Elem = known.of(t.Elem())
	case Struct:
		s.byKey = map[string]*Field{}
		known.addFields(s, t, nil)
	}
	return s
}

type chooser interface{ Choices() []string }

func kindOf(t reflect.Type) Kind {
	switch reflect.Zero(t).Interface().(type) {
	case text.Template:
		return Template
	case def.Ticks, time.Duration:
		return Time
	case dice.Dice:
		return Dice
	case formula.Formula:
		return Formula
	case formula.Condition:
		return Condition
	case formula.Expression:
		return Expression
	case chooser:
		if t.Kind() == reflect.String || reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
			return Choice
		}
	}
	switch t.Kind() {
	case reflect.String:
		if strings.HasSuffix(t.Name(), "ID") && !foreign(t) {
			return ID
		}
		return Text
	case reflect.Bool:
		return Bool
	case reflect.Int, reflect.Int64:
		return Int
	case reflect.Float64:
		return Float
	case reflect.Struct:
		return Struct
	case reflect.Map:
		return Map
	case reflect.Slice:
		return List
	default:
		panic(fmt.Sprintf("the file format has no way to write %s", t))
	}
}

func (known shapes) addFields(s *Shape, t reflect.Type, outer []int) {
	for member := range t.Fields() {
		index := slices.Concat(outer, member.Index)
		tag := member.Tag.Get
		switch tag("yaml") {
		case "", "-":
			continue
		case ",extra":
			s.Extra = index
			continue
		case ",inline":
			known.addFields(s, member.Type, index)
			continue
		}
		f := &Field{
			Shape: known.of(member.Type), Name: tag("yaml"), Index: index,
			Doc: tag("doc"), Default: tag("default"), Vars: tag("vars"),
			Min: bound(cmp.Or(tag("min"), "-inf")), Max: bound(cmp.Or(tag("max"), "inf")),
			Required: tag("required") == "true", Inherited: tag("inherit") != "false",
			OneLine: tag("text") != "", Lower: tag("text") == "words", ExactKey: tag("keys") == "exact", Values: tag("values") == "true", Lapses: tag("lapses") == "true",
			Words: int(bound(cmp.Or(tag("words"), "0"))),
			Foe:   tag("foe") == "true",
		}
		if holdsText := f.Kind == Text || f.Kind == Map && f.Elem.Kind == Text; f.Values && holdsText && t != reflect.TypeFor[def.Passage]() && !foreign(t) {
			f.Passages = known.of(reflect.TypeFor[[]def.Passage]())
		}
		s.add(f)
		if tag("short") == "true" {
			s.Short = f
		}
	}
}

func (s *Shape) add(f *Field) {
	f.Holder, f.Number = s.Type, len(s.Fields)
	s.Fields, s.byKey[f.Name] = append(s.Fields, f), f
}

func bound(tag string) float64 {
	v, err := strconv.ParseFloat(tag, 64)
	if err != nil {
		panic(fmt.Sprintf("the bound %q is not a number", tag))
	}
	return v
}

// Range describes the field's bounds: "from 0 to 100", "at least 1", or "" if it has none.
func (f *Field) Range() string {
	low, high := formula.Number(f.Min), formula.Number(f.Max)
	if f.Kind == Time {
		low, high = low+"s", high+"s"
	}
	switch {
	case math.IsInf(f.Min, 0) && math.IsInf(f.Max, 0):
		return ""
	case math.IsInf(f.Max, 0):
		return "at least " + low
	case math.IsInf(f.Min, 0):
		return "at most " + high
	default:
		return "from " + low + " to " + high
	}
}
