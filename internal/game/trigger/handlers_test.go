package trigger

import (
	"reflect"
	"slices"
	"testing"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

func TestEveryActionHasAHandler(t *testing.T) {
	t.Parallel()
	for field := range reflect.TypeFor[def.Action]().Fields() {
		if slices.Contains([]string{"Then", "Else", "Do", "With", "Quiet"}, field.Name) {
			continue // each goes with another
		}
		var action def.Action
		fill(reflect.ValueOf(&action).Elem().FieldByIndex(field.Index))
		if h, known := handlerOf(&action); !known {
			t.Errorf("the action %s has no case in handlerOf", field.Name)
		} else if h.cost < 1 {
			t.Errorf("the action %s costs nothing, so a loop of it would never be stopped", field.Name)
		}
		if field.Tag.Get("json") == "" || field.Tag.Get("json") == "-" {
			t.Errorf("the action %s needs a json tag, under which a wait saves it", field.Name)
		}
	}
}

// fill gives v a value that is not zero.
func fill(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case v.Type() == reflect.TypeFor[formula.Expression]():
		v.Set(reflect.ValueOf(formula.Constant(1)))
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
	case kind == reflect.String:
		v.SetString("x")
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field)
		}
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}

// Answers reports whether lookUp has a case for a fact.
func Answers(who *entity.Creature, fact formula.Fact) bool {
	_, known := factsFor(who, entity.Owner{}).lookUp(formula.Query{Fact: fact})
	return known
}
