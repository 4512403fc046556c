package structtag

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// Area describes an area file, with the keys and actions that extensions add.
func Area(added def.Vocabulary) *Shape { return extended(reflect.TypeFor[def.Area](), added) }

// Rules describes a rule file, with the keys that extensions add.
func Rules(added def.Vocabulary) *Shape { return extended(reflect.TypeFor[def.Rules](), added) }

// Argument describes what a fact takes in brackets.
func Argument(fact def.Term) *Field { return shapes{}.term(fact) }

func extended(root reflect.Type, added def.Vocabulary) *Shape {
	known := shapes{}
	s := known.of(root)
	for _, term := range added {
		if host := known[hostOf(term.Kind)]; host != nil {
			f := known.term(term)
			f.Index, f.Hides, f.Shadows = host.Extra, host.byKey[f.Name], term.Shadows
			host.add(f)
		}
	}
	return s
}

// hostOf is the struct that terms of a kind are keys of. Facts have none.
func hostOf(kind def.TermKind) reflect.Type {
	switch kind {
	case def.RoomKey:
		return reflect.TypeFor[def.Room]()
	case def.NPCKey:
		return reflect.TypeFor[def.NPC]()
	case def.ItemKey:
		return reflect.TypeFor[def.Item]()
	case def.AreaKey:
		return reflect.TypeFor[def.Area]()
	case def.RuleKey:
		return reflect.TypeFor[def.Rules]()
	case def.ActionTerm:
		return reflect.TypeFor[def.Action]()
	default:
		return nil
	}
}

func (known shapes) term(t def.Term) *Field {
	return &Field{
		Shape: known.of(t.Type), Name: t.Name, Added: true, Inherited: true, Min: math.Inf(-1), Max: math.Inf(1),
		Doc: fmt.Sprintf("From the extension %s.", t.Extension),
	}
}

var keyForm = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// Check says why the file format cannot take a term.
func Check(t def.Term) (err error) {
	// For the engine's own types, what cannot be expressed is a panic.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	known := shapes{}
	f := known.term(t)
	switch {
	case !keyForm.MatchString(t.Name):
		return errors.New("its name must be lower-case letters, digits and underscores")
	case t.Type.Kind() == reflect.Pointer:
		return fmt.Errorf("its type cannot be a pointer; use %s", t.Type.Elem())
	case t.Kind == def.RuleKey && f.Kind != Struct:
		return errors.New("its type must be a struct, whose tags give the defaults")
	case t.Kind == def.FactTerm && !formula.CanAdd(t.Name):
		return errors.New("conditions keep that word for their own syntax")
	case t.Kind == def.FactTerm && f.Kind >= Struct && !f.Bare():
		return errors.New("its argument must be text, a number, an id or a time, or struct{} for none")
	}
	if host := hostOf(t.Kind); host != nil && essential(host, t.Name) {
		return errors.New("no definition can do without the engine's key of that name")
	}
	for _, s := range known {
		if err := s.check(); err != nil {
			return err
		}
	}
	return nil
}

// essential reports whether a struct has a key that it cannot do without. It reads the tags itself, since the struct's shape takes in most of the format.
func essential(host reflect.Type, key string) bool {
	for member := range host.Fields() {
		switch member.Tag.Get("yaml") {
		case key:
			return key == "extends" || member.Tag.Get("required") == "true"
		case ",inline":
			if essential(member.Type, key) {
				return true
			}
		}
	}
	return false
}

// check finds the mistakes in a type that would otherwise show only as a key that builders cannot use.
func (s *Shape) check() error {
	if s.Kind == Map && s.Key.Kind >= Struct {
		return fmt.Errorf("the keys of %s are not plain values", s.Type)
	} else if s.Kind != Struct || !s.IsExtensionType() {
		return nil
	}
	for member := range s.Type.Fields() {
		if member.IsExported() && member.Tag.Get("yaml") == "" {
			return fmt.Errorf("%s.%s has no yaml tag", s.Type, member.Name)
		}
	}
	for _, f := range s.Fields {
		switch member := s.Type.FieldByIndex(f.Index); {
		case !member.IsExported():
			return fmt.Errorf("%s.%s is unexported, so it cannot be set", s.Type, member.Name)
		case !keyForm.MatchString(f.Name):
			return fmt.Errorf("the yaml tag of %s.%s must be lower-case letters, digits and underscores", s.Type, member.Name)
		case s.Field(f.Name) != f:
			return fmt.Errorf("%s has the key %q twice", s.Type, f.Name)
		}
	}
	return nil
}
